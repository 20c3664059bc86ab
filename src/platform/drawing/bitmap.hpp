#pragma once

#include "meatslicer/platform/image.hpp"
#include "platform/drawing/pixel.hpp"

#include <cstddef>
#include <filesystem>
#include <vector>

namespace meatslicer::platform {

/// A picture in the form that both devices draw from.
struct Bitmap {
    /// Spare pixels after the last row, so that any row can be worked eight at a time.
    static constexpr int slack = 7;

    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Bitmap() = default;
    Bitmap(int columns, int rows, Pixel fill = 0)
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows + slack, fill) {}

    Pixel* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
    const Pixel* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
};

/// Call on the main thread before `load_bitmap` runs on another.
void start_image_decoders();
/// Throws std::runtime_error naming the file and the cause.
Bitmap load_bitmap(const std::filesystem::path& file);
/// Averages each square of four pixels.
Bitmap halved(const Bitmap& bitmap);
/// Ignores alpha.
Image to_opaque_image(const Bitmap& bitmap);

} // namespace meatslicer::platform
