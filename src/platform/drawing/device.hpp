#pragma once

#include "meatslicer/core/geometry.hpp"
#include "platform/drawing/bitmap.hpp"

#include <array>
#include <memory>
#include <string_view>

struct SDL_Window;

namespace meatslicer::platform {

class Texture {
public:
    Texture(int columns, int rows, bool is_smooth) : width(columns), height(rows), smooth(is_smooth) {}
    virtual ~Texture() = default;

    core::Rect area() const { return core::Rect::sized(0, 0, width, height); }

    const int width;
    const int height;
    const bool smooth;
};

/// How a source meets what is under it. Additive drawing is `over` with no alpha.
enum class Mixing { over, multiply };

/// A rectangle of a texture laid on a parallelogram, in real pixels.
struct Stamp {
    Texture* texture = nullptr;
    core::Rect source;
    core::Vec2 corner;
    core::Vec2 across;
    core::Vec2 down;
    Pixel tint = opaque_white;
    Mixing mixing = Mixing::over;
    bool silhouette = false;
};

struct Vertex {
    core::Vec2 at;
    Pixel color = 0;
};

/// The few operations that all drawing comes down to. One device uses the GPU and one the processor.
class Device {
public:
    virtual ~Device() = default;

    virtual std::string_view name() const = 0;
    /// These two throw std::runtime_error when the device refuses.
    virtual std::unique_ptr<Texture> upload(Bitmap bitmap, bool smooth) = 0;
    virtual std::unique_ptr<Texture> make_target(int width, int height, bool opaque, bool smooth) = 0;

    /// Replaces a part of an uploaded texture that nothing has been drawn from yet.
    virtual void overwrite(Texture& texture, int x, int y, const Bitmap& part) = 0;

    /// `clip` is in whole pixels and inside the target.
    virtual void aim(Texture& target, const core::Rect& clip) = 0;
    virtual void clear(Pixel color) = 0;
    virtual void stamp(const Stamp& stamp) = 0;
    virtual void fill(const core::Rect& area, Pixel color, Mixing mixing) = 0;
    virtual void triangle(const std::array<Vertex, 3>& corners, Mixing mixing) = 0;

    virtual Bitmap read(Texture& target) = 0;
    /// The window's size in real pixels.
    virtual core::Vec2 output_size() const = 0;
    /// Shows `canvas` in the `viewport` of a black window.
    virtual void present(Texture& canvas, const core::Rect& viewport) = 0;
    virtual void set_vsync(bool /*on*/) {}
    /// The contents of every render target are gone.
    virtual void forget_targets() {}

    int batches = 0;
};

/// With no window it can do everything but present.
std::unique_ptr<Device> make_cpu_device(SDL_Window* window);
/// Null when SDL has no accelerated renderer that can blend as we need.
std::unique_ptr<Device> make_gpu_device(SDL_Window* window);

} // namespace meatslicer::platform
