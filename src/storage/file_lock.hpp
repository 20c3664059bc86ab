#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

namespace meatslicer::storage {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// Makes other threads and other copies of the game wait their turn with a file. The system lets go if we die.
class FileLock {
public:
    /// Throws Error if the folder cannot be written or the holder does not let go.
    explicit FileLock(const std::filesystem::path& guarded);

    /// None if it is held. Throws Error if the folder cannot be written.
    static std::optional<FileLock> if_free(const std::filesystem::path& guarded);

private:
    explicit FileLock(OpenFile file) : file_(std::move(file)) {}

    OpenFile file_;
};

} // namespace meatslicer::storage
