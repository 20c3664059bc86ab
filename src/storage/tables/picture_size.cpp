#include "storage/tables/picture_size.hpp"

#include <algorithm>
#include <memory>
#include <png.h>
#include <turbojpeg.h>

namespace meatslicer::storage {

std::optional<int> longest_side_of(std::string_view picture) {
    png_image png{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, picture.data(), picture.size()) != 0) {
        png_image_free(&png);
        return static_cast<int>(std::max(png.width, png.height));
    }
    const std::unique_ptr<void, decltype(&tjDestroy)> jpeg(tjInitDecompress(), tjDestroy);
    int width = 0;
    int height = 0;
    int unused = 0;
    // Its verdict also fails a picture with a rare sampling or a harmless flaw, so the size is what counts.
    tjDecompressHeader3(jpeg.get(), reinterpret_cast<const unsigned char*>(picture.data()),
                        static_cast<unsigned long>(picture.size()), &width, &height, &unused, &unused);
    return width > 0 ? std::optional(std::max(width, height)) : std::nullopt;
}

} // namespace meatslicer::storage
