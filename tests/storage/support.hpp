#pragma once

#include "meatslicer/sim/step.hpp"
#include "meatslicer/storage/recorder.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/user_dir.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::test {

namespace fs = std::filesystem;

/// Catch2's own matcher for this changed its name between versions 2 and 3.
#define CHECK_SAYS(text, part)                                                                                         \
    [](const std::string& said, const std::string& wanted) {                                                           \
        INFO(said);                                                                                                    \
        CHECK(said.find(wanted) != std::string::npos);                                                                 \
    }(text, part)

const std::shared_ptr<const sim::Content>& stock_tables();
/// The stock tables under mods. Each text is one mod, which holds only this table.
sim::Content with_mods(const std::string& table, const std::vector<std::string>& texts);

std::string slurp(const fs::path& file);
/// Makes the folder too.
void spill(const fs::path& file, std::string_view bytes);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A replay that came as the file "gift".
storage::Recording opened(std::string_view bytes);

/// The message of the storage::Error that `attempt` throws, or "no error".
std::string error_of(const std::function<void()>& attempt);
/// All that a player would have been told, in one text.
std::string notices_of(storage::UserDir& user);

/// As the game does at the end of a run.
bool record_run(storage::UserDir& user, storage::Records& records, const storage::RunSummary& run);

/// The same JSON as different editors and people save it, each with a name.
std::vector<std::pair<std::string, std::string>> as_people_save_it(const std::string& clean);

/// A clumsy player: shoots the nearest enemy, sidesteps, takes drafts and walks on to unseen rooms and stairs.
sim::Input rough_input(const sim::World& world);

/// A run that is being played and recorded.
struct RecordedRun {
    explicit RecordedRun(const sim::RunSetup& setup,
                         const std::shared_ptr<const sim::Content>& tables = stock_tables());
    RecordedRun(sim::World start, std::shared_ptr<const sim::Content> tables);

    /// Says what the last tick made due.
    storage::Recorder::Due play(int ticks);
    storage::Recording recording() const { return recorder.recording(world); }
    std::string bytes() const { return storage::replay_bytes(recording()); }

    std::shared_ptr<const sim::Content> content;
    sim::World world;
    storage::Recorder recorder;
    /// Of the world at each tick, the first included.
    std::vector<std::uint64_t> hashes;
};

/// A replay file taken apart by the description in docs/formats.md, with no help from the code under test.
struct ReplayParts {
    struct Part {
        std::string tag;
        std::uint32_t ticks = 0;
        std::string payload;
        /// If not zero, the unpacked size to claim in place of the true one.
        std::uint32_t claimed_size = 0;
    };

    explicit ReplayParts(std::string_view bytes);
    /// The part with this tag, after skipping so many of them.
    Part& find(std::string_view tag, int skipped = 0);
    std::string bytes() const;

    std::vector<Part> parts;
};

} // namespace meatslicer::test
