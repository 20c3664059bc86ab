#pragma once

#include "meatslicer/storage/recording.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>

namespace meatslicer::storage {

/// The file of a run that is still being played. It is added to, so an hour's save costs no more than a minute's.
class GrowingFile {
public:
    GrowingFile() = default;
    explicit GrowingFile(std::filesystem::path path) : path_(std::move(path)) {}
    /// Takes over a file of `size` bytes that was read as `stored`.
    GrowingFile(std::filesystem::path path, const Recording& stored, std::uintmax_t size);

    const std::filesystem::path& path() const { return path_; }
    /// Whether the file is there, and nobody else has written to it since we last did.
    bool is_as_left() const;

    // These throw Error, and are then safe to call again.

    /// Appends what the file lacks or, if it is not the beginning of this recording, replaces it.
    void write(const Recording& recording);
    /// Appends ticks that follow the last snapshot written. They survive a kill at once, and a power cut soon.
    void write_ticks(const Recording::Bytes& ticks);
    void rename(const std::filesystem::path& to);

private:
    bool leads_to(const Recording& recording) const;
    void append(std::string_view bytes, bool reach_disk);

    std::filesystem::path path_;
    /// What the file holds, up to its last snapshot.
    std::optional<Recording> held_;
    std::uintmax_t size_ = 0;
    /// A failed append may have left some of its bytes after `size_`.
    bool torn_ = false;
    int unflushed_ = 0;
};

} // namespace meatslicer::storage
