#pragma once

#include "meatslicer/core/geometry.hpp"
#include "meatslicer/platform/color.hpp"
#include "meatslicer/platform/sprites.hpp"

#include <memory>

namespace meatslicer::platform {

class Device;
class GlyphAtlas;
class Pages;
class Texture;

enum class Blend {
    alpha,
    add,
    /// Darkens what is there by the source's colour, as far as the source is opaque.
    multiply,
};

struct SpriteStyle {
    /// Radians, clockwise on screen, about the sprite's origin.
    double angle = 0;
    /// Along the sprite's own axes. Negative mirrors.
    core::Vec2 scale{1, 1};
    Color tint = white;
    Blend blend = Blend::alpha;
    /// From 0 to 1: how far the sprite is replaced by its white silhouette. Ignores the tint's colour.
    double flash = 0;
};

struct Corner {
    core::Vec2 at;
    Color color;
};

/// A picture that is kept between frames, at the canvas's present resolution.
class Layer {
public:
    /// An opaque layer starts black and is much cheaper to draw; a see-through one starts empty.
    enum class Kind { opaque, see_through };

    explicit Layer(Kind kind = Kind::opaque, core::Vec2 size = core::canvas_size) : kind_(kind), size_(size) {}

private:
    friend class Painter;

    Kind kind_;
    core::Vec2 size_;
    std::shared_ptr<Texture> texture_;
    int generation_ = 0;
};

/// Draws in canvas coordinates, in the order of the calls. Neighbouring calls with one page and blend share a batch.
class Painter {
    struct State {
        core::Vec2 offset;
        double scale = 1;
        double opacity = 1;
        core::Rect clip;
        Texture* target = nullptr;
    };

public:
    /// Undoes a change of state when it ends: `const auto shaken = painter.shift(shake);`
    class [[nodiscard]] Scope {
    public:
        ~Scope() { painter_.set_state(before_); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        friend class Painter;
        Scope(Painter& painter, const State& state) : painter_(painter), before_(painter.state_) {
            painter.set_state(state);
        }

        Painter& painter_;
        State before_;
    };

    Painter(Device& device, Pages& pages, GlyphAtlas& glyphs, const Sprites& sprites);

    const Sprites& sprites() const { return sprites_; }
    /// Real pixels to a canvas pixel: 1 in SD, up to 4 in HD.
    double resolution() const { return resolution_; }

    /// Counts as a use of a sprite that is loaded on demand, so that drawing it soon will not wait.
    void preload(Sprite sprite);
    /// For a change of scene: whatever is loaded on demand goes, unless this frame or the next uses it.
    void let_go_unused();
    /// Puts the sprite's origin at `at`.
    void sprite(Sprite sprite, core::Vec2 at, const SpriteStyle& style = {});
    /// `pen` is on the baseline.
    void glyph(const Glyph& glyph, core::Vec2 pen, Color color);
    /// Fills `area` with the sprite's trimmed box.
    void stretch(Sprite sprite, const core::Rect& area, Color tint = white, Blend blend = Blend::alpha);
    /// Fills `area` with a part of the sprite, given like `Sprites::bounds`: in canvas pixels about its origin.
    void part(Sprite sprite, const core::Rect& part, const core::Rect& area, Color tint = white,
              Blend blend = Blend::alpha);

    void fill(const core::Rect& area, Color color, Blend blend = Blend::alpha);
    void triangle(const Corner& a, const Corner& b, const Corner& c, Blend blend = Blend::alpha);
    /// The corners go round the edge.
    void quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d, Blend blend = Blend::alpha);
    void line(const Corner& from, const Corner& to, double width, Blend blend = Blend::alpha);
    void line(core::Vec2 from, core::Vec2 to, double width, Color color, Blend blend = Blend::alpha);
    /// A disc (`inner` 0), a ring or a slice of either, shaded from its inner edge to its outer one.
    void ring(core::Vec2 centre, double inner, double outer, Color inner_color, Color outer_color,
              Blend blend = Blend::alpha, double start_angle = 0, double sweep = core::tau);

    Scope shift(core::Vec2 offset);
    Scope zoom(core::Vec2 centre, double factor);
    Scope fade(double opacity);
    Scope clip(const core::Rect& area);

    /// Call before each frame's use of a layer. True when it is blank and must be painted again: the first time,
    /// after the device lost it, and after the resolution or the tier changed.
    [[nodiscard]] bool prepare(Layer& layer);
    /// Sends drawing to a prepared layer, with no shift, zoom, fade or clip.
    Scope draw_into(Layer& layer);
    /// Replaces every pixel of the present target, alpha included.
    void clear(Color color = transparent);
    void layer(const Layer& layer, core::Vec2 top_left = {}, Color tint = white, Blend blend = Blend::alpha);

    /// For the owner of the canvas. A new `generation` makes every layer blank.
    void begin_frame(Texture& canvas, double resolution, int generation);

private:
    void set_state(const State& state);
    core::Vec2 to_pixels(core::Vec2 point) const { return point * state_.scale + state_.offset; }
    Color with_opacity(Color color) const { return state_.opacity < 1 ? color.faded(state_.opacity) : color; }

    Device& device_;
    Pages& pages_;
    GlyphAtlas& glyphs_;
    const Sprites& sprites_;
    State state_;
    double resolution_ = 1;
    int generation_ = 0;
};

} // namespace meatslicer::platform
