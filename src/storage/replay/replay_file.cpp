#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/json.hpp"
#include "storage/limits.hpp"
#include "storage/reflect/convert.hpp"
#include "storage/replay/chunk.hpp"
#include "storage/replay/parts.hpp"
#include "storage/tables/tables.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace meatslicer::storage {
namespace {

constexpr std::size_t longest_head = 64 * 1024;
constexpr std::size_t longest_label = 200;

Recording::Bytes keep(const Chunk& chunk) {
    std::promise<std::string> bytes;
    bytes.set_value(std::string(chunk.whole));
    return bytes.get_future();
}

Node json_in(const Chunk& chunk, const std::string& source) {
    return parse_json(unpack_chunk(chunk.whole, source), source);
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
    const Node root = json_in(*chunk, source + ": head");
    if (const Node* format = root.find("format"); format != nullptr && format->real > replay_format) {
        throw NewerFormat(fmt::format("{}: from a newer version of the game (format {}; this one reads {})", source,
                                      describe(*format), replay_format));
    }
    ReplayHead head;
    read_value(root, value_of(head), {.skip_unknown_keys = true});
    RunSummary& run = head.run;
    for (std::string* label : {&run.id, &run.date, &run.mode, &run.butcher, &run.seed, &run.killed_by, &run.rank}) {
        *label = printable(label->substr(0, longest_label));
    }
    return head;
}

/// Gathers the chunks after the head. Snapshots and inputs stay compressed until they are played.
class Assembler {
public:
    Assembler(Recording& recording, const sim::Content& today) : recording_(recording), today_(today) {}

    void add(const Chunk& chunk) {
        unpacked_ += std::min(chunk.unpacked_size, limits::chunk_bytes);
        require_at_most(++count_, limits::chunks, "chunks");
        require_at_most(chunk.unpacked_size, limits::chunk_bytes, "unpacked bytes in one chunk");
        require_at_most(unpacked_, limits::unpacked_replay_bytes, "unpacked bytes");
        if (chunk.tag == tags::tables) {
            require(!recording_.content, "two sets of tables");
            Node tables = json_in(chunk, recording_.source + ": tables");
            complete_tables(tables, today_);
            recording_.content = std::make_shared<const sim::Content>(read_tables(tables, true));
            recording_.tables = keep(chunk);
        } else if (chunk.tag == tags::marks) {
            require(!std::exchange(has_marks_, true), "two timelines");
            const Node marks = json_in(chunk, recording_.source + ": marks");
            read_value(marks, value_of(recording_.marks), {.skip_unknown_keys = true});
        } else if (chunk.tag == tags::layout) {
            layout_ = keep(chunk);
        } else if (chunk.tag == tags::snapshot || chunk.tag == tags::edit) {
            require(recording_.content && layout_.valid(), "a snapshot comes before its tables or its layout");
            const int tick = recording_.segments.empty() ? 0 : recording_.length();
            recording_.segments.push_back({tick, 0, layout_, keep(chunk), {}});
        } else if (chunk.tag == tags::inputs) {
            add_inputs(chunk);
        } // Any other tag is an addition of a later release that we can do without.
    }

private:
    void add_inputs(const Chunk& chunk) {
        require(!recording_.segments.empty() && !recording_.segments.back().inputs.valid(),
                "inputs follow no snapshot");
        require_at_most(chunk.ticks, limits::segment_ticks, "ticks between snapshots");
        Recording::Segment& segment = recording_.segments.back();
        segment.length = static_cast<int>(chunk.ticks);
        segment.inputs = keep(chunk);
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
    const sim::Content& today_;
    Recording::Bytes layout_;
    bool has_marks_ = false;
    std::size_t count_ = 0;
    std::size_t unpacked_ = 0;
};

/// Hands `use` the file as views, in order, so that an autosave makes no second copy of a long run.
template <typename Use>
auto with_pieces(const Recording& recording, Use use) {
    const ReplayHead head{.rules = recording.rules, .length = recording.length(), .run = recording.summary};
    const std::string head_chunk = make_chunk(tags::head, json_line(to_node(value_of(head))));
    const std::string marks_chunk = make_chunk(tags::marks, json_line(to_node(value_of(recording.marks))));
    std::vector<std::string_view> pieces{replay_signature, head_chunk, recording.tables.get(), marks_chunk};
    std::string_view layout;
    for (const Recording::Segment& segment : recording.segments) {
        if (layout != segment.layout.get()) {
            layout = segment.layout.get();
            pieces.push_back(layout);
        }
        pieces.emplace_back(segment.snapshot.get());
        if (segment.length > 0) {
            pieces.emplace_back(segment.inputs.get());
        }
    }
    return use(pieces);
}

} // namespace

ReplayHead read_replay_head(const std::filesystem::path& file) {
    const std::string start = read_start(file, replay_signature.size() + longest_head);
    std::string_view bytes = start;
    return take_head(bytes, shown(file));
}

Recording parse_replay(std::string_view bytes, const std::string& source, const sim::Content& today) {
    const ReplayHead head = take_head(bytes, source);
    Recording recording{.summary = head.run, .rules = head.rules, .source = source};
    Assembler assembler(recording, today);
    try {
        while (const std::optional<Chunk> chunk = first_chunk(bytes)) {
            assembler.add(*chunk);
            bytes.remove_prefix(chunk->whole.size());
        }
    } catch (const Error& error) {
        if (head.rules > sim::rules_version) {
            throw NewerFormat(fmt::format("{} (it is from a newer version of the game)", error.what()));
        }
        throw;
    }
    if (recording.segments.empty()) {
        throw Error(source + ": cut short or damaged before its first tick");
    }
    recording.cut_short = recording.length() < head.length || recording.segments.back().inputs.valid();
    std::erase_if(recording.marks, [&](const Mark& mark) { return mark.tick > recording.length(); });
    return recording;
}

Recording read_replay(const std::filesystem::path& file, const sim::Content& today) {
    return parse_replay(read_file(file, limits::replay_bytes), shown(file), today);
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
    return with_pieces(recording, [](const auto& pieces) { return fmt::to_string(fmt::join(pieces, "")); });
}

void write_replay(const std::filesystem::path& file, const Recording& recording) {
    with_pieces(recording, [&](const auto& pieces) { replace_file(file, pieces); });
}

} // namespace meatslicer::storage
