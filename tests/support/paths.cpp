#include "support/paths.hpp"

#include <random>
#include <string>

namespace meatslicer::test {

std::filesystem::path source_dir() {
    return u8"" MEATSLICER_SOURCE_DIR;
}

std::filesystem::path build_dir() {
    return u8"" MEATSLICER_BUILD_DIR;
}

ScratchDir::ScratchDir() {
    std::random_device entropy;
    do {
        // As a player's own folder may be named.
        path_ = std::filesystem::temp_directory_path() / u8"meatslicer δοκιμή ";
        path_ += std::to_string(entropy());
    } while (!std::filesystem::create_directory(path_));
}

ScratchDir::~ScratchDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace meatslicer::test
