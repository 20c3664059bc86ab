#pragma once

#include "meatslicer/sim/step.hpp"
#include "meatslicer/storage/recording.hpp"
#include "storage/json/node.hpp"
#include "storage/reflect/catalogue.hpp"
#include "storage/reflect/packed.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What the chunks of a replay hold. docs/formats.md describes the file.
namespace meatslicer::storage {

inline constexpr int replay_format = 2;
/// Like PNG's, it shows at once if a transfer has changed line ends or dropped the top bit.
inline constexpr std::string_view replay_signature = "\x89MEAT\r\n\x1a";

namespace tags {
inline constexpr std::string_view head = "HEAD";
inline constexpr std::string_view tables = "TABL";
inline constexpr std::string_view marks = "MARK";
inline constexpr std::string_view layout = "LAYO";
inline constexpr std::string_view snapshot = "SNAP";
/// A snapshot that the inputs before it do not lead to.
inline constexpr std::string_view edit = "EDIT";
inline constexpr std::string_view inputs = "INPT";
/// Inputs that stand in until their segment is closed.
inline constexpr std::string_view tail = "TAIL";
} // namespace tags

struct ReplayHead {
    int format = replay_format;
    int rules = sim::rules_version;
    int length = 0;
    RunSummary run;
    /// Counts up as the library keeps replays, which the clock need not. Zero outside it.
    std::int64_t order = 0;
    MEATSLICER_FIELDS(format, rules, length, run, order)
};

struct InputBlock {
    /// For each tick, one for each player.
    std::vector<sim::Input> inputs;
    /// The `check_byte` after each tick.
    std::vector<std::uint8_t> checks;
    MEATSLICER_FIELDS(inputs, checks)

    std::size_t ticks() const { return checks.size(); }
    void add(const sim::Inputs& played, const sim::World& world);
    sim::Inputs at(std::size_t tick) const;
    /// From that tick on.
    InputBlock since(std::size_t tick) const;
};

/// A cheap digest of what moves, which finds the very tick where two plays part. It is part of the format.
std::uint8_t check_byte(const sim::World& world);

/// These read only the ends of the file, and throw Error. A save gets a new head with each snapshot.
ReplayHead read_first_head(const std::filesystem::path& file);
ReplayHead read_latest_head(const std::filesystem::path& file);

/// What to append to the file of `earlier` to make it the file of `later`.
std::string bytes_after(const Recording& earlier, const Recording& later);

/// Plays the ticks after the last snapshot for as long as they go as recorded, and ends on a new snapshot. Throws
/// Error.
Recording played_out(Recording recording);

// These take copies now and compress them when the bytes are first asked for.
Recording::Bytes defer_tables(std::shared_ptr<const sim::Content> content);
Recording::Bytes defer_layout();
Recording::Bytes defer_snapshot(std::string_view tag, std::shared_ptr<const sim::Content> content, sim::World world);
Recording::Bytes defer_inputs(std::string_view tag, InputBlock block);

/// Opens the segments of a recording, which must outlive it. Everything throws Error for a damaged segment.
class SegmentReader {
public:
    explicit SegmentReader(const Recording& recording);

    /// Checked, and so safe to step and draw.
    sim::World world(std::size_t segment);
    InputBlock inputs(std::size_t segment);
    /// A chunk of inputs that is in this segment's layout.
    InputBlock inputs_in(const Recording::Bytes& chunk, std::size_t segment);
    /// Looks only at the fields that the snapshot recorded.
    std::optional<Difference> compare(std::size_t segment, const sim::World& played);
    bool is_edit(std::size_t segment) const;

private:
    std::string place(std::size_t segment, std::string_view part) const;
    void open_layout(std::size_t segment);
    const Node& layout(std::size_t segment, std::string_view part);
    bool is_format_1(std::size_t segment);
    /// In today's shape.
    Node world_node(std::size_t segment, std::string_view bytes);

    const Recording& recording_;
    Catalogue catalogue_;
    Recording::Bytes layout_chunk_;
    Node layout_;
    bool layout_is_ours_ = false;
    std::optional<bool> began_in_format_1_;
};

} // namespace meatslicer::storage
