#include "platform/drawing/device.hpp"
#include "platform/drawing/renderer.hpp"
#include "platform/sdl_handle.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace meatslicer::platform {
namespace {

using core::Rect;
using core::Vec2;

SDL_BlendMode blend_mode(SDL_BlendFactor source, SDL_BlendFactor under, SDL_BlendFactor source_alpha,
                         SDL_BlendFactor under_alpha) {
    return SDL_ComposeCustomBlendMode(source, under, SDL_BLENDOPERATION_ADD, source_alpha, under_alpha,
                                      SDL_BLENDOPERATION_ADD);
}

SDL_BlendMode blend_mode(Mixing mixing) {
    constexpr SDL_BlendFactor uncovered = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    return mixing == Mixing::over
               ? blend_mode(SDL_BLENDFACTOR_ONE, uncovered, SDL_BLENDFACTOR_ONE, uncovered)
               : blend_mode(SDL_BLENDFACTOR_DST_COLOR, uncovered, SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE);
}

SDL_Rect to_sdl(const Rect& area) {
    return {static_cast<int>(area.left), static_cast<int>(area.top), static_cast<int>(area.width()),
            static_cast<int>(area.height())};
}

SDL_Vertex to_sdl(Vec2 at, Pixel pixel, Vec2 texture_share = {}) {
    const Color color = channels_of(pixel);
    return {{static_cast<float>(at.x), static_cast<float>(at.y)},
            {color.red, color.green, color.blue, color.alpha},
            {static_cast<float>(texture_share.x), static_cast<float>(texture_share.y)}};
}

class GpuDevice;

struct GpuTexture final : Texture {
    GpuTexture(GpuDevice& owner, SdlHandle<SDL_Texture> texture, int columns, int rows, bool is_smooth, bool is_opaque)
        : Texture(columns, rows, is_smooth), device(owner), handle(std::move(texture)), opaque(is_opaque) {}
    ~GpuTexture() override;

    GpuDevice& device;
    SdlHandle<SDL_Texture> handle;
    bool opaque;
    /// Made on the GPU at the first flash.
    SdlHandle<SDL_Texture> silhouette;
    int silhouette_era = 0;
};

GpuTexture& own(Texture& texture) {
    return static_cast<GpuTexture&>(texture);
}

class GpuDevice final : public Device {
public:
    explicit GpuDevice(SdlHandle<SDL_Renderer> renderer) : renderer_(std::move(renderer)) {}

    std::string_view name() const override { return "gpu"; }

    std::unique_ptr<Texture> upload(Bitmap bitmap, bool smooth) override {
        auto texture = create(SDL_TEXTUREACCESS_STATIC, bitmap.width, bitmap.height, smooth);
        SDL_UpdateTexture(texture.get(), nullptr, bitmap.pixels.data(), bitmap.width * 4);
        return std::make_unique<GpuTexture>(*this, std::move(texture), bitmap.width, bitmap.height, smooth, false);
    }

    std::unique_ptr<Texture> make_target(int width, int height, bool opaque, bool smooth) override {
        auto texture = create(SDL_TEXTUREACCESS_TARGET, width, height, smooth);
        divert_to(texture.get());
        wipe(opaque ? alpha_bits : 0);
        return std::make_unique<GpuTexture>(*this, std::move(texture), width, height, smooth, opaque);
    }

    void overwrite(Texture& texture, int x, int y, const Bitmap& part) override {
        const SDL_Rect place{x, y, part.width, part.height};
        SDL_UpdateTexture(own(texture).handle.get(), &place, part.pixels.data(), part.width * 4);
    }

    void aim(Texture& target, const Rect& clip) override {
        if (&target != target_ || clip != clip_) {
            flush();
            target_ = &own(target);
            clip_ = clip;
            aimed_ = false;
        }
    }

    void clear(Pixel color) override {
        divert_to(target_->handle.get());
        wipe(target_->opaque ? color | alpha_bits : color);
    }

    void stamp(const Stamp& stamp) override {
        GpuTexture& texture = own(*stamp.texture);
        join_batch(stamp.silhouette ? silhouette_of(texture) : texture.handle.get(), stamp.mixing);
        // A share above 1 would fail the whole batch.
        const auto share = [&texture](double x, double y) {
            return Rect{0, 0, 1, 1}.clamp({x / texture.width, y / texture.height});
        };
        const Rect& source = stamp.source;
        add_polygon({to_sdl(stamp.corner, stamp.tint, share(source.left, source.top)),
                     to_sdl(stamp.corner + stamp.across, stamp.tint, share(source.right, source.top)),
                     to_sdl(stamp.corner + stamp.across + stamp.down, stamp.tint, share(source.right, source.bottom)),
                     to_sdl(stamp.corner + stamp.down, stamp.tint, share(source.left, source.bottom))});
    }

    void fill(const Rect& area, Pixel color, Mixing mixing) override {
        join_batch(nullptr, mixing);
        add_polygon({to_sdl({area.left, area.top}, color), to_sdl({area.right, area.top}, color),
                     to_sdl({area.right, area.bottom}, color), to_sdl({area.left, area.bottom}, color)});
    }

    void triangle(const std::array<Vertex, 3>& corners, Mixing mixing) override {
        join_batch(nullptr, mixing);
        const auto& [a, b, c] = corners;
        add_polygon({to_sdl(a.at, a.color), to_sdl(b.at, b.color), to_sdl(c.at, c.color)});
    }

    Bitmap read(Texture& target) override {
        divert_to(own(target).handle.get());
        Bitmap bitmap(target.width, target.height);
        SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_ARGB8888, bitmap.pixels.data(),
                             bitmap.width * 4);
        return bitmap;
    }

    Vec2 output_size() const override {
        int width = 1;
        int height = 1;
        SDL_GetWindowSizeInPixels(SDL_RenderGetWindow(renderer_.get()), &width, &height);
        return {1.0 * width, 1.0 * height};
    }

    void present(Texture& canvas, const Rect& viewport) override {
        SDL_Texture* picture = enlarged(own(canvas), viewport.width() / canvas.width);
        divert_to(nullptr);
        wipe(alpha_bits);
        const SDL_Rect place = to_sdl(viewport);
        copy(picture, SDL_ScaleModeLinear, SDL_BLENDMODE_NONE, &place);
        SDL_RenderPresent(renderer_.get());
    }

    void set_vsync(bool on) override { SDL_RenderSetVSync(renderer_.get(), on ? 1 : 0); }

    void forget_targets() override {
        flush();
        ++era_;
        enlarged_.reset();
    }

    /// The waiting batch may draw from or on a texture that is about to go.
    void release(const GpuTexture& texture) {
        flush();
        if (&texture == target_) {
            target_ = nullptr;
        }
    }

private:
    SdlHandle<SDL_Texture> create(SDL_TextureAccess access, int width, int height, bool smooth) {
        SdlHandle<SDL_Texture> texture(
            SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888, access, width, height));
        if (!texture) {
            throw std::runtime_error(std::string("the graphics driver refused a texture: ") + SDL_GetError());
        }
        SDL_SetTextureScaleMode(texture.get(), smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        return texture;
    }

    void divert_to(SDL_Texture* target) {
        flush();
        SDL_SetRenderTarget(renderer_.get(), target);
        SDL_RenderSetClipRect(renderer_.get(), nullptr);
        aimed_ = false;
    }

    void wipe(Pixel pixel) {
        const Color color = channels_of(pixel);
        SDL_SetRenderDrawColor(renderer_.get(), color.red, color.green, color.blue, color.alpha);
        SDL_RenderClear(renderer_.get());
    }

    void copy(SDL_Texture* texture, SDL_ScaleMode scaling, SDL_BlendMode blend, const SDL_Rect* place = nullptr) {
        SDL_ScaleMode usual = scaling;
        SDL_GetTextureScaleMode(texture, &usual);
        SDL_SetTextureScaleMode(texture, scaling);
        SDL_SetTextureBlendMode(texture, blend);
        SDL_RenderCopy(renderer_.get(), texture, nullptr, place);
        // The scale mode is not queued with the copy.
        SDL_RenderFlush(renderer_.get());
        SDL_SetTextureScaleMode(texture, usual);
    }

    /// Hard pixels at the next whole factor; smoothing that down keeps them hard and all one size.
    SDL_Texture* enlarged(GpuTexture& canvas, double scale) {
        const int factor = static_cast<int>(std::ceil(scale));
        if (canvas.smooth || factor <= 1) {
            return canvas.handle.get();
        }
        if (!enlarged_ || factor != enlarged_factor_) {
            enlarged_ = create(SDL_TEXTUREACCESS_TARGET, canvas.width * factor, canvas.height * factor, true);
            enlarged_factor_ = factor;
        }
        divert_to(enlarged_.get());
        copy(canvas.handle.get(), SDL_ScaleModeNearest, SDL_BLENDMODE_NONE);
        return enlarged_.get();
    }

    SDL_Texture* silhouette_of(GpuTexture& texture) {
        if (!texture.silhouette || texture.silhouette_era != era_) {
            const int shrink = texture.smooth ? 2 : 1;
            flush();
            texture.silhouette = create(SDL_TEXTUREACCESS_TARGET, std::max(1, texture.width / shrink),
                                        std::max(1, texture.height / shrink), texture.smooth);
            texture.silhouette_era = era_;
            divert_to(texture.silhouette.get());
            wipe(opaque_white);
            copy(texture.handle.get(), SDL_ScaleModeLinear,
                 blend_mode(SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_SRC_ALPHA, SDL_BLENDFACTOR_ZERO,
                            SDL_BLENDFACTOR_SRC_ALPHA));
        }
        return texture.silhouette.get();
    }

    void join_batch(SDL_Texture* texture, Mixing mixing) {
        if (texture != batch_texture_ || mixing != batch_mixing_) {
            flush();
            batch_texture_ = texture;
            batch_mixing_ = mixing;
        }
        if (vertices_.empty()) {
            ++batches;
        }
    }

    void add_polygon(std::initializer_list<SDL_Vertex> corners) {
        const int first = static_cast<int>(vertices_.size());
        vertices_.insert(vertices_.end(), corners);
        for (int last = first + 2; last < static_cast<int>(vertices_.size()); ++last) {
            indices_.insert(indices_.end(), {first, last - 1, last});
        }
    }

    void flush() {
        // SDL reads an empty clip as no clip.
        if (!vertices_.empty() && clip_.shorter_side() > 0) {
            if (!std::exchange(aimed_, true)) {
                const SDL_Rect clip = to_sdl(clip_);
                SDL_SetRenderTarget(renderer_.get(), target_->handle.get());
                SDL_RenderSetClipRect(renderer_.get(), &clip);
            }
            if (batch_texture_ != nullptr) {
                SDL_SetTextureBlendMode(batch_texture_, blend_mode(batch_mixing_));
            } else {
                SDL_SetRenderDrawBlendMode(renderer_.get(), blend_mode(batch_mixing_));
            }
            SDL_RenderGeometry(renderer_.get(), batch_texture_, vertices_.data(), static_cast<int>(vertices_.size()),
                               indices_.data(), static_cast<int>(indices_.size()));
        }
        vertices_.clear();
        indices_.clear();
    }

    SdlHandle<SDL_Renderer> renderer_;
    GpuTexture* target_ = nullptr;
    Rect clip_;
    /// Whether SDL's target and clip are `target_` and `clip_`.
    bool aimed_ = false;
    SDL_Texture* batch_texture_ = nullptr;
    Mixing batch_mixing_ = Mixing::over;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    SdlHandle<SDL_Texture> enlarged_;
    int enlarged_factor_ = 0;
    int era_ = 0;
};

GpuTexture::~GpuTexture() {
    device.release(*this);
}

} // namespace

std::unique_ptr<Device> make_gpu_device(SDL_Window* window) {
    SdlHandle<SDL_Renderer> renderer = open_renderer(window);
    if (!renderer || SDL_SetRenderDrawBlendMode(renderer.get(), blend_mode(Mixing::over)) != 0) {
        return nullptr;
    }
    return std::make_unique<GpuDevice>(std::move(renderer));
}

} // namespace meatslicer::platform
