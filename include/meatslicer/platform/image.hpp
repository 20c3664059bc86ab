#pragma once

#include "meatslicer/platform/color.hpp"

#include <cstddef>
#include <filesystem>
#include <vector>

namespace meatslicer::platform {

/// Pixels in main memory, row by row.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;

    friend bool operator==(const Image&, const Image&) = default;
    Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

/// Reads a PNG or WebP file. Throws std::runtime_error naming the file and the cause.
Image load_image(const std::filesystem::path& file);
/// Throws std::runtime_error naming the file and the cause.
void save_png(const Image& image, const std::filesystem::path& file);

} // namespace meatslicer::platform
