#pragma once

#include "meatslicer/storage/run_summary.hpp"

#include <filesystem>
#include <future>
#include <memory>
#include <string>
#include <vector>

namespace meatslicer::sim {
struct Content;
class Events;
struct World;
} // namespace meatslicer::sim

namespace meatslicer::storage {

/// The last three are of a job: a step toward its goal, a loss of temper, and a small mishap.
MEATSLICER_ENUM(MarkKind, floor, boss, hit, joined, left, milestone, incident, setback)

/// A moment on a replay's timeline.
struct Mark {
    int tick = 0;
    MarkKind kind = MarkKind::floor;
    int floor = 1;
    /// On the clock of play, which stops for drafts. Release 1.0 did not keep it.
    std::optional<int> play_tick;
    /// Who joined or left.
    int player = 0;
    MEATSLICER_FIELDS(tick, kind, floor, play_tick, player)
};

/// A run from its first tick to some later one: what replay files and saves hold. Its ticks count calls of
/// `sim::step`. Copies are cheap, and each may go to a thread of its own.
struct Recording {
    /// A stretch of the file. Compressing it is put off until a writer, usually off the main thread, asks for it.
    using Bytes = std::shared_future<std::string>;

    /// A snapshot and the inputs that follow it. The last segment of a whole recording has no inputs.
    struct Segment {
        int tick = 0;
        int length = 0;
        Bytes layout;
        Bytes snapshot;
        Bytes inputs;
    };

    RunSummary summary;
    /// The tables the run was played on.
    std::shared_ptr<const sim::Content> content;
    Bytes tables;
    std::vector<Mark> marks;
    std::vector<Segment> segments;
    /// Only in a save that was not closed: the ticks after the last snapshot, in small pieces.
    std::vector<Bytes> tail;
    /// The rules version of the release that wrote it.
    int rules = 0;
    /// The file ended early or was damaged, and this is as much of it as could be read.
    bool cut_short = false;
    /// The file ends in the middle of a chunk.
    bool ragged = false;
    /// The file that it came from, for messages.
    std::string source = "this run";

    int length() const { return segments.back().tick + segments.back().length; }
};

inline constexpr const char* replay_extension = ".msreplay";

/// These throw Error. A save is a replay too. It brings its own tables; `today` gives only the keys that have been
/// added since it was written.
Recording read_replay(const std::filesystem::path& file, const sim::Content& today);
/// Leaves the tail as it is stored.
Recording parse_replay(std::string_view bytes, const std::string& source, const sim::Content& today);
/// Returns the file's size. `order` is its place among those that the library has kept.
std::size_t write_replay(const std::filesystem::path& file, const Recording& recording, std::int64_t order = 0);
std::string replay_bytes(const Recording& recording);
/// Does the compressing that was put off, which frees the recording's copies of the world.
void compress_recording(const Recording& recording);

} // namespace meatslicer::storage
