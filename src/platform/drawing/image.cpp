#include "meatslicer/platform/image.hpp"

#include "platform/drawing/bitmap.hpp"
#include "platform/sdl_handle.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <stdexcept>

namespace meatslicer::platform {
namespace {

[[noreturn]] void fail(const std::filesystem::path& file) {
    throw std::runtime_error(to_utf8(file) + ": " + SDL_GetError());
}

SdlHandle<SDL_Surface> load_surface(const std::filesystem::path& file) {
    SdlHandle<SDL_Surface> surface(IMG_Load(to_utf8(file).c_str()));
    if (surface && surface->format->format != SDL_PIXELFORMAT_RGBA32) {
        surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0));
    }
    if (!surface) {
        fail(file);
    }
    return surface;
}

const Color* row_of(const SDL_Surface& surface, int y) {
    return static_cast<const Color*>(surface.pixels) + static_cast<std::ptrdiff_t>(y) * (surface.pitch / 4);
}

} // namespace

Image load_image(const std::filesystem::path& file) {
    const auto surface = load_surface(file);
    Image image{surface->w, surface->h};
    for (int y = 0; y < image.height; ++y) {
        image.pixels.insert(image.pixels.end(), row_of(*surface, y), row_of(*surface, y) + image.width);
    }
    return image;
}

void save_png(const Image& image, const std::filesystem::path& file) {
    // SDL only reads the pixels, but has no constant surface.
    const SdlHandle<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Color*>(image.pixels.data()),
                                                                            image.width, image.height, 32,
                                                                            image.width * 4, SDL_PIXELFORMAT_RGBA32));
    if (!surface || IMG_SavePNG(surface.get(), to_utf8(file).c_str()) != 0) {
        fail(file);
    }
}

void start_image_decoders() {
    IMG_Init(IMG_INIT_PNG | IMG_INIT_WEBP);
}

Bitmap load_bitmap(const std::filesystem::path& file) {
    const auto surface = load_surface(file);
    Bitmap bitmap(surface->w, surface->h);
    for (int y = 0; y < bitmap.height; ++y) {
        const Color* colors = row_of(*surface, y);
        std::transform(colors, colors + bitmap.width, bitmap.row(y), [](Color color) { return to_pixel(color); });
    }
    return bitmap;
}

Bitmap halved(const Bitmap& bitmap) {
    Bitmap half((bitmap.width + 1) / 2, (bitmap.height + 1) / 2);
    for (int y = 0; y < half.height; ++y) {
        const Pixel* upper = bitmap.row(2 * y);
        const Pixel* lower = bitmap.row(std::min(2 * y + 1, bitmap.height - 1));
        Pixel* out = half.row(y);
        for (int x = 0; x < half.width; ++x) {
            const int left = 2 * x;
            const int right = std::min(left + 1, bitmap.width - 1);
            out[x] = blended(blended(upper[left], upper[right], 128), blended(lower[left], lower[right], 128), 128);
        }
    }
    return half;
}

Image to_opaque_image(const Bitmap& bitmap) {
    Image image{bitmap.width, bitmap.height, std::vector<Color>(bitmap.pixels.size() - Bitmap::slack)};
    std::transform(bitmap.row(0), bitmap.row(bitmap.height), image.pixels.begin(),
                   [](Pixel pixel) { return channels_of(pixel | alpha_bits); });
    return image;
}

} // namespace meatslicer::platform
