#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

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

private:
    OpenFile file_;
};

} // namespace meatslicer::storage
