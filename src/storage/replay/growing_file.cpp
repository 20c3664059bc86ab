#include "meatslicer/storage/growing_file.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/replay/parts.hpp"

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

/// Five seconds of them.
constexpr int most_unflushed_appends = 25;

} // namespace

GrowingFile::GrowingFile(fs::path path, const Recording& stored, std::uintmax_t size)
    : path_(std::move(path)), held_(stored), size_(size) {}

bool GrowingFile::is_as_left() const {
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(path_, absent);
    if (!held_ || absent || size < size_ || (size > size_ && !torn_)) {
        return false;
    }
    try {
        return read_first_head(path_).run.id == held_->summary.id;
    } catch (const SystemError&) {
        throw;
    } catch (const Error&) {
        return false;
    }
}

bool GrowingFile::leads_to(const Recording& recording) const {
    if (!held_ || held_->cut_short || held_->ragged || held_->summary.id != recording.summary.id ||
        held_->rules != recording.rules || held_->segments.size() > recording.segments.size() ||
        held_->marks.size() > recording.marks.size()) {
        return false;
    }
    const Recording::Segment& last = held_->segments.back();
    const Recording::Segment& same = recording.segments[held_->segments.size() - 1];
    return held_->tables.get() == recording.tables.get() && last.layout.get() == same.layout.get() &&
           last.snapshot.get() == same.snapshot.get();
}

void GrowingFile::append(std::string_view bytes, bool reach_disk) {
    torn_ = true;
    write_from(path_, size_, bytes, reach_disk);
    torn_ = false;
    size_ += bytes.size();
    unflushed_ = reach_disk ? 0 : unflushed_ + 1;
}

void GrowingFile::write(const Recording& recording) {
    if (held_ && leads_to(recording) && is_as_left()) {
        append(bytes_after(*held_, recording), true);
    } else {
        size_ = write_replay(path_, recording);
        torn_ = false;
    }
    held_ = recording;
}

void GrowingFile::write_ticks(const Recording::Bytes& ticks) {
    append(ticks.get(), unflushed_ >= most_unflushed_appends);
}

void GrowingFile::rename(const fs::path& to) {
    rename_file(path_, to);
    path_ = to;
}

} // namespace meatslicer::storage
