#include "platform/drawing/device.hpp"
#include "platform/drawing/raster.hpp"
#include "platform/sdl_handle.hpp"

#include <algorithm>
#include <utility>

namespace meatslicer::platform {
namespace {

struct CpuTexture final : Texture {
    CpuTexture(Bitmap pixels, bool is_smooth, bool is_opaque)
        : Texture(pixels.width, pixels.height, is_smooth), bitmap(std::move(pixels)), opaque(is_opaque) {}

    Bitmap bitmap;
    bool opaque;
};

CpuTexture& own(Texture& texture) {
    return static_cast<CpuTexture&>(texture);
}

/// With no GPU this is much quicker than drawing through Mesa (docs/rendering.md).
class CpuDevice final : public Device {
public:
    explicit CpuDevice(SDL_Window* window) : window_(window) {}

    std::string_view name() const override { return "cpu"; }

    std::unique_ptr<Texture> upload(Bitmap bitmap, bool smooth) override {
        return std::make_unique<CpuTexture>(std::move(bitmap), smooth, false);
    }

    std::unique_ptr<Texture> make_target(int width, int height, bool opaque, bool smooth) override {
        return std::make_unique<CpuTexture>(Bitmap(width, height, opaque ? alpha_bits : 0), smooth, opaque);
    }

    void overwrite(Texture& texture, int x, int y, const Bitmap& part) override {
        for (int row = 0; row < part.height; ++row) {
            std::copy_n(part.row(row), part.width, own(texture).bitmap.row(y + row) + x);
        }
    }

    void aim(Texture& target, const core::Rect& clip) override {
        target_ = &own(target);
        raster_.aim(target_->bitmap, clip);
    }

    void clear(Pixel color) override {
        std::ranges::fill(target_->bitmap.pixels, target_->opaque ? color | alpha_bits : color);
    }

    void stamp(const Stamp& stamp) override {
        count_batch(stamp.texture);
        raster_.stamp(stamp, own(*stamp.texture).bitmap, own(*stamp.texture).opaque);
    }

    void fill(const core::Rect& area, Pixel color, Mixing mixing) override {
        count_batch(nullptr);
        raster_.fill(area, color, mixing);
    }

    void triangle(const std::array<Vertex, 3>& corners, Mixing mixing) override {
        count_batch(nullptr);
        raster_.triangle(corners, mixing);
    }

    Bitmap read(Texture& target) override { return own(target).bitmap; }

    core::Vec2 output_size() const override {
        const SDL_Surface* surface = SDL_GetWindowSurface(window_);
        return surface != nullptr ? core::Vec2{1.0 * surface->w, 1.0 * surface->h} : core::canvas_size;
    }

    void present(Texture& canvas, const core::Rect& viewport) override {
        SDL_Surface* screen = SDL_GetWindowSurface(window_);
        if (screen == nullptr) {
            return;
        }
        SDL_Rect place{static_cast<int>(viewport.left), static_cast<int>(viewport.top),
                       static_cast<int>(viewport.width()), static_cast<int>(viewport.height())};
        Bitmap& picture = sized_to(own(canvas).bitmap, place.w, place.h);
        const SDL_Rect bars[] = {{0, 0, screen->w, place.y},
                                 {0, place.y + place.h, screen->w, screen->h},
                                 {0, 0, place.x, screen->h},
                                 {place.x + place.w, 0, screen->w, screen->h}};
        SDL_FillRects(screen, bars, 4, SDL_MapRGB(screen->format, 0, 0, 0));
        const SdlHandle<SDL_Surface> source(SDL_CreateRGBSurfaceWithFormatFrom(
            picture.pixels.data(), picture.width, picture.height, 32, picture.width * 4, SDL_PIXELFORMAT_RGB888));
        SDL_BlitSurface(source.get(), nullptr, screen, &place);
        SDL_UpdateWindowSurface(window_);
    }

private:
    /// Nothing is batched here, but the count tells an artist what the same frame would cost a GPU.
    void count_batch(const Texture* texture) {
        if (std::exchange(last_texture_, texture) != texture || batches == 0) {
            ++batches;
        }
    }

    Bitmap& sized_to(Bitmap& canvas, int width, int height) {
        if (canvas.width == width && canvas.height == height) {
            return canvas;
        }
        if (scaled_.width != width || scaled_.height != height) {
            scaled_ = Bitmap(width, height);
        }
        scale_sharply(canvas, scaled_);
        return scaled_;
    }

    SDL_Window* window_;
    Raster raster_;
    CpuTexture* target_ = nullptr;
    const Texture* last_texture_ = nullptr;
    Bitmap scaled_;
};

} // namespace

std::unique_ptr<Device> make_cpu_device(SDL_Window* window) {
    return std::make_unique<CpuDevice>(window);
}

} // namespace meatslicer::platform
