#pragma once

#include <filesystem>

namespace meatslicer::test {

std::filesystem::path source_dir();
std::filesystem::path build_dir();

/// An empty folder that is removed with everything in it.
class ScratchDir {
public:
    ScratchDir();
    ~ScratchDir();
    ScratchDir(const ScratchDir&) = delete;
    ScratchDir& operator=(const ScratchDir&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace meatslicer::test
