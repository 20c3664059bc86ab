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

inline constexpr int replay_format = 1;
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
} // namespace tags

struct ReplayHead {
    int format = replay_format;
    int rules = sim::rules_version;
    int length = 0;
    RunSummary run;
    MEATSLICER_FIELDS(format, rules, length, run)
};

struct InputBlock {
    std::vector<sim::Input> inputs;
    /// The `check_byte` after each input.
    std::vector<std::uint8_t> checks;
    MEATSLICER_FIELDS(inputs, checks)
};

/// A cheap digest of what moves, which finds the very tick where two plays part. It is part of the format.
std::uint8_t check_byte(const sim::World& world);

/// Reads no more of the file than its head. Throws Error.
ReplayHead read_replay_head(const std::filesystem::path& file);

// These take copies now and compress them when the bytes are first asked for.
Recording::Bytes defer_tables(std::shared_ptr<const sim::Content> content);
Recording::Bytes defer_layout();
Recording::Bytes defer_snapshot(std::string_view tag, std::shared_ptr<const sim::Content> content, sim::World world);
Recording::Bytes defer_inputs(InputBlock block);

/// Opens the segments of a recording, which must outlive it. Everything throws Error for a damaged segment.
class SegmentReader {
public:
    explicit SegmentReader(const Recording& recording);

    /// Checked, and so safe to step and draw.
    sim::World world(std::size_t segment);
    InputBlock inputs(std::size_t segment);
    /// Looks only at the fields that the snapshot recorded.
    std::optional<Difference> compare(std::size_t segment, const sim::World& played);
    bool is_edit(std::size_t segment) const;

private:
    std::string place(std::size_t segment, std::string_view part) const;
    const Node& layout(std::size_t segment, std::string_view part);

    const Recording& recording_;
    Catalogue catalogue_;
    Recording::Bytes layout_chunk_;
    Node layout_;
    bool layout_is_ours_ = false;
};

} // namespace meatslicer::storage
