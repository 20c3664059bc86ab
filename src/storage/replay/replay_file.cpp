#include "meatslicer/core/text.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/json.hpp"
#include "storage/limits.hpp"
#include "storage/migration/format_1.hpp"
#include "storage/reflect/convert.hpp"
#include "storage/replay/chunk.hpp"
#include "storage/replay/parts.hpp"
#include "storage/tables/tables.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numeric>
#include <utility>

namespace meatslicer::storage {
namespace {

constexpr std::size_t longest_head = 64 * 1024;
constexpr std::size_t longest_label = 200;
/// A kill can tear a few ticks, which is no news. More than this is damage.
constexpr std::size_t longest_harmless_tear = 512;
constexpr int most_false_starts = 16;

Recording::Bytes keep(std::string_view chunk) {
    std::promise<std::string> bytes;
    bytes.set_value(std::string(chunk));
    return bytes.get_future();
}

Node json_in(const Chunk& chunk, const std::string& source) {
    return parse_json(unpack_chunk(chunk.whole, source), source);
}

ReplayHead head_in(const Chunk& chunk, const std::string& source) {
    const Node root = json_in(chunk, source + ": head");
    if (const Node* format = root.find("format"); format != nullptr && format->real > replay_format) {
        throw NewerFormat(fmt::format("{}: from a newer version of the game (format {}; this one reads {})", source,
                                      describe(*format), replay_format));
    }
    ReplayHead head;
    read_value(root, value_of(head), {.skip_unknown_keys = true});
    RunSummary& run = head.run;
    format_1::migrate_summary(run);
    std::vector labels{&run.id, &run.date, &run.mode, &run.butcher, &run.seed, &run.killed_by, &run.rank};
    if (run.job) {
        labels.push_back(&run.job->site);
    }
    for (Partner& partner : run.partners) {
        labels.push_back(&partner.butcher);
    }
    for (std::string* label : labels) {
        *label = core::printable(core::clipped(*label, longest_label));
    }
    return head;
}

/// Takes the signature and the head off the front of `bytes`.
ReplayHead take_head(std::string_view& bytes, const std::string& source) {
    if (!bytes.starts_with(replay_signature)) {
        throw Error(source + (bytes.empty() ? ": the file is empty" : ": not a MeatSlicer replay or save"));
    }
    bytes.remove_prefix(replay_signature.size());
    const std::optional<Chunk> chunk = first_chunk(bytes.substr(0, longest_head));
    if (!chunk || chunk->tag != tags::head) {
        throw Error(source + ": its head is cut short or damaged");
    }
    bytes.remove_prefix(chunk->whole.size());
    return head_in(*chunk, source);
}

/// Gathers the chunks after the head. Snapshots and inputs stay compressed until they are played.
class Assembler {
public:
    Assembler(Recording& recording, ReplayHead& head, const sim::Content& today)
        : recording_(recording), head_(head), today_(today) {}

    /// Leaves in `bytes` what could not be read at the end.
    void add_all(std::string_view& bytes) {
        do {
            while (const std::optional<Chunk> chunk = first_chunk(bytes)) {
                add(*chunk);
                bytes.remove_prefix(chunk->whole.size());
            }
        } while (!recording_.segments.empty() && skip_to_snapshot(bytes));
        std::ranges::transform(tail_, std::back_inserter(recording_.tail), keep);
        head_ = later_head_ ? head_in(*later_head_, recording_.source) : head_;
    }

private:
    /// One bad byte must not cost all that follows it. The snapshot after the gap becomes a jump, as an edit is.
    bool skip_to_snapshot(std::string_view& bytes) {
        for (std::size_t at = bytes.find(tags::snapshot);
             at != std::string_view::npos && false_starts_ < most_false_starts;
             at = bytes.find(tags::snapshot, at + 1)) {
            if (const std::optional<Chunk> chunk = first_chunk(bytes.substr(at, limits::chunk_bytes))) {
                add(*chunk);
                recording_.segments.back().snapshot = keep(retagged(*chunk, tags::edit));
                recording_.cut_short = true;
                bytes.remove_prefix(at + chunk->whole.size());
                return true;
            }
            ++false_starts_;
        }
        return false;
    }

    void add(const Chunk& chunk) {
        unpacked_ += std::min(chunk.unpacked_size, limits::chunk_bytes);
        require_at_most(++count_, limits::chunks, "chunks");
        require_at_most(chunk.unpacked_size, limits::chunk_bytes, "unpacked bytes in one chunk");
        require_at_most(unpacked_, limits::unpacked_replay_bytes, "unpacked bytes");
        if (chunk.tag == tags::tables) {
            require(!recording_.content, "two sets of tables");
            Node tables = json_in(chunk, recording_.source + ": tables");
            format_1::migrate_tables(tables, head_.run.mode);
            complete_tables(tables, today_);
            recording_.content = std::make_shared<const sim::Content>(read_tables(tables, true));
            recording_.tables = keep(chunk.whole);
        } else if (chunk.tag == tags::marks) {
            std::vector<Mark> marks;
            read_value(json_in(chunk, recording_.source + ": marks"), value_of(marks), {.skip_unknown_keys = true});
            recording_.marks.insert(recording_.marks.end(), marks.begin(), marks.end());
            require_at_most(recording_.marks.size(), limits::list_length, "marks");
        } else if (chunk.tag == tags::head) {
            later_head_ = chunk;
            drop_tail();
        } else if (chunk.tag == tags::tail) {
            tail_.push_back(chunk.whole);
            tail_ticks_ += chunk.ticks;
            require_at_most(std::max(tail_ticks_, tail_.size()), limits::segment_ticks, "ticks between snapshots");
        } else if (chunk.tag == tags::layout) {
            layout_ = keep(chunk.whole);
        } else if (chunk.tag == tags::snapshot || chunk.tag == tags::edit) {
            require(recording_.content && layout_.valid(), "a snapshot comes before its tables or its layout");
            const int tick = recording_.segments.empty() ? 0 : recording_.length();
            recording_.segments.push_back({tick, 0, layout_, keep(chunk.whole), {}});
            drop_tail();
        } else if (chunk.tag == tags::inputs) {
            add_inputs(chunk);
        } // Any other tag is an addition of a later release that we can do without.
    }

    void drop_tail() {
        tail_.clear();
        tail_ticks_ = 0;
    }

    void add_inputs(const Chunk& chunk) {
        drop_tail();
        require(!recording_.segments.empty() && !recording_.segments.back().inputs.valid(),
                "inputs follow no snapshot");
        require_at_most(chunk.ticks, limits::segment_ticks, "ticks between snapshots");
        Recording::Segment& segment = recording_.segments.back();
        segment.length = static_cast<int>(chunk.ticks);
        segment.inputs = keep(chunk.whole);
        require_at_most(recording_.length(), limits::replay_ticks, "ticks");
    }

    void require(bool sound, std::string_view cause) const {
        if (!sound) {
            throw Error(fmt::format("{}: {}", recording_.source, cause));
        }
    }

    void require_at_most(std::size_t found, std::size_t most, std::string_view what) const {
        if (found > most) {
            require(false, fmt::format("more than the limit of {} {}", most, what));
        }
    }

    Recording& recording_;
    ReplayHead& head_;
    const sim::Content& today_;
    Recording::Bytes layout_;
    std::optional<Chunk> later_head_;
    std::vector<std::string_view> tail_;
    std::size_t tail_ticks_ = 0;
    int false_starts_ = 0;
    std::size_t count_ = 0;
    std::size_t unpacked_ = 0;
};

std::string head_chunk(const Recording& recording, std::int64_t order = 0) {
    const ReplayHead head{
        .rules = recording.rules, .length = recording.length(), .run = recording.summary, .order = order};
    return make_chunk(tags::head, json_line(to_node(value_of(head))));
}

std::string marks_chunk(const std::vector<Mark>& marks) {
    return make_chunk(tags::marks, json_line(to_node(value_of(marks))));
}

/// Adds the segments from `first` on, to a file that ends in that segment's snapshot.
void add_segments(std::vector<std::string_view>& pieces, const Recording& recording, std::size_t first) {
    for (std::size_t index = first; index < recording.segments.size(); ++index) {
        const Recording::Segment& segment = recording.segments[index];
        if (index > first) {
            if (segment.layout.get() != recording.segments[index - 1].layout.get()) {
                pieces.emplace_back(segment.layout.get());
            }
            pieces.emplace_back(segment.snapshot.get());
        }
        if (segment.length > 0) {
            pieces.emplace_back(segment.inputs.get());
        }
    }
}

/// Hands `use` the file as views, in order, so that writing makes no second copy of a long run.
template <typename Use>
auto with_pieces(const Recording& recording, std::int64_t order, Use use) {
    const std::string head = head_chunk(recording, order);
    const std::string marks = marks_chunk(recording.marks);
    const Recording::Segment& first = recording.segments.front();
    std::vector<std::string_view> pieces{replay_signature,    head, recording.tables.get(), marks, first.layout.get(),
                                         first.snapshot.get()};
    add_segments(pieces, recording, 0);
    return use(pieces);
}

std::string joined(const std::vector<std::string_view>& pieces) {
    return fmt::to_string(fmt::join(pieces, ""));
}

} // namespace

ReplayHead read_first_head(const std::filesystem::path& file) {
    const std::string start = read_start(file, replay_signature.size() + longest_head);
    std::string_view bytes = start;
    return take_head(bytes, shown(file));
}

ReplayHead read_latest_head(const std::filesystem::path& file) {
    const std::string end = read_end(file, longest_head);
    for (std::size_t at = end.rfind(tags::head); at != std::string::npos && at > 0;
         at = end.rfind(tags::head, at - 1)) {
        if (const std::optional<Chunk> chunk = first_chunk(std::string_view(end).substr(at))) {
            return head_in(*chunk, shown(file));
        }
    }
    return read_first_head(file);
}

Recording parse_replay(std::string_view bytes, const std::string& source, const sim::Content& today) {
    ReplayHead head = take_head(bytes, source);
    Recording recording{.source = source};
    try {
        Assembler(recording, head, today).add_all(bytes);
    } catch (const Error& error) {
        if (head.rules > sim::rules_version) {
            throw NewerFormat(fmt::format("{} (it is from a newer version of the game)", error.what()));
        }
        throw;
    }
    if (recording.segments.empty()) {
        throw Error(source + ": cut short or damaged before its first tick");
    }
    recording.summary = head.run;
    recording.rules = head.rules;
    recording.ragged = !bytes.empty();
    recording.cut_short = recording.cut_short || recording.length() < head.length ||
                          recording.segments.back().inputs.valid() || bytes.size() > longest_harmless_tear;
    std::erase_if(recording.marks, [&](const Mark& mark) { return mark.tick > recording.length(); });
    return recording;
}

Recording read_replay(const std::filesystem::path& file, const sim::Content& today) {
    Recording recording = parse_replay(read_file(file, limits::replay_bytes), shown(file), today);
    try {
        return recording.tail.empty() ? std::move(recording) : played_out(recording);
    } catch (const Error&) {
        recording.cut_short = true;
        return recording;
    }
}

void compress_recording(const Recording& recording) {
    recording.tables.get();
    for (const Recording::Segment& segment : recording.segments) {
        segment.layout.get();
        segment.snapshot.get();
        if (segment.length > 0) {
            segment.inputs.get();
        }
    }
}

std::string replay_bytes(const Recording& recording) {
    return with_pieces(recording, 0, joined);
}

std::string bytes_after(const Recording& earlier, const Recording& later) {
    std::vector<std::string_view> pieces;
    add_segments(pieces, later, earlier.segments.size() - 1);
    const std::vector<Mark> marks(later.marks.begin() + std::ssize(earlier.marks), later.marks.end());
    return joined(pieces) + (marks.empty() ? "" : marks_chunk(marks)) + head_chunk(later);
}

std::size_t write_replay(const std::filesystem::path& file, const Recording& recording, std::int64_t order) {
    return with_pieces(recording, order, [&](const std::vector<std::string_view>& pieces) {
        replace_file(file, pieces);
        return std::accumulate(pieces.begin(), pieces.end(), std::size_t{0},
                               [](std::size_t size, std::string_view piece) { return size + piece.size(); });
    });
}

} // namespace meatslicer::storage
