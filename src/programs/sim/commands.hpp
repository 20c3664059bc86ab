#pragma once

#include "meatslicer/sim/content.hpp"

#include <filesystem>
#include <optional>
#include <string>

// The subcommands of meatslicer-sim. Each prints its answer, and throws storage::Error for bad input.
namespace meatslicer::commands {

enum class Status { fine = 0, check_failed = 1, bad_input = 2 };

/// One line on standard error.
void complain(const std::string& message);

/// The seed of one run in a series: the first as given, then counting on if it is a number, else "seed-2", "seed-3".
/// Throws storage::Error if that is no seed.
std::string seed_of_run(const std::string& first, int index);

void scenario(const sim::Content& content, const std::filesystem::path& file);

struct AutoplayOptions {
    std::string seed = "1";
    int runs = 1;
    std::string mode = "descent";
    std::optional<std::string> butcher;
    std::optional<std::string> site;
    int players = 1;
    int dial = 0;
    std::string skill = "average";
    int max_floor = 15;
    bool overtime = false;
    bool detail = false;
    std::optional<std::string> record;
};
/// The check fails if any run is stuck.
Status autoplay(const sim::Content& content, const AutoplayOptions& options);

struct FloorOptions {
    std::string seed = "1";
    std::string mode = "descent";
    int floor = 1;
    int count = 1;
};
void floor(const sim::Content& content, const FloorOptions& options);

struct ProbeOptions {
    std::string seed = "1";
    int count = 1;
};
/// A line for each site. The check fails if anything in one overlaps or moves.
Status probe(const sim::Content& content, const ProbeOptions& options);

/// With the id of a mode, only what can be met in it.
void list_content(const sim::Content& content, const std::string& mode);

/// `stock` is what the replay's own tables are compared with.
Status verify(const sim::Content& stock, const std::filesystem::path& file);

/// With `lasting` the enemies are healed between ticks, so that none dies.
void bench(const sim::Content& content, const std::string& benchmark, bool lasting);

/// docs/reference.md.
std::string reference_page(const sim::Content& content);

} // namespace meatslicer::commands
