#include "meatslicer/platform/painter.hpp"

#include "platform/drawing/device.hpp"
#include "platform/drawing/glyph_atlas.hpp"
#include "platform/drawing/pages.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::platform {
namespace {

using core::Rect;
using core::Vec2;

/// A ring's chords stray at most this many real pixels from the true circle.
constexpr double ring_tolerance = 0.3;
constexpr double most_ring_segments = 128;

Pixel source_pixel(Color color, Blend blend) {
    return blend == Blend::add ? to_pixel(color) & ~alpha_bits : to_pixel(color);
}

Mixing mixing_of(Blend blend) {
    return blend == Blend::multiply ? Mixing::multiply : Mixing::over;
}

Vec2 top_left_of(const Rect& area) {
    return {area.left, area.top};
}

Vec2 bottom_right_of(const Rect& area) {
    return {area.right, area.bottom};
}

/// The pixel edge that a rasteriser would choose.
Vec2 snapped(Vec2 point) {
    return {std::ceil(point.x - 0.5), std::ceil(point.y - 0.5)};
}

Rect between(Vec2 top_left, Vec2 bottom_right) {
    return {top_left.x, top_left.y, bottom_right.x, bottom_right.y};
}

/// Carries a point from one rectangle to the same place in another.
Vec2 carried(Vec2 point, const Rect& from, const Rect& to) {
    return {to.left + (point.x - from.left) * to.width() / from.width(),
            to.top + (point.y - from.top) * to.height() / from.height()};
}

Stamp upright_stamp(Texture& texture, const Rect& source, const Rect& area, Color tint, Blend blend) {
    return {
        &texture,        source, top_left_of(area), {area.width(), 0}, {0, area.height()}, source_pixel(tint, blend),
        mixing_of(blend)};
}

} // namespace

Painter::Painter(Device& device, Pages& pages, GlyphAtlas& glyphs, const Sprites& sprites)
    : device_(device), pages_(pages), glyphs_(glyphs), sprites_(sprites) {}

void Painter::begin_frame(Texture& canvas, double resolution, int generation) {
    resolution_ = resolution;
    generation_ = generation;
    set_state({.scale = resolution, .clip = canvas.area(), .target = &canvas});
}

void Painter::set_state(const State& state) {
    state_ = state;
    device_.aim(*state.target, state.clip);
}

void Painter::preload(Sprite sprite) {
    pages_.preload(sprite);
}

void Painter::let_go_unused() {
    pages_.let_go_unused();
}

void Painter::sprite(Sprite sprite, Vec2 at, const SpriteStyle& style) {
    const Color tint = with_opacity(style.tint);
    const std::optional<Picture> picture = tint.alpha > 0 ? pages_.picture(sprite) : std::nullopt;
    if (!picture) {
        return;
    }
    const Vec2 facing = style.angle == 0 ? Vec2{1, 0} : core::heading(style.angle);
    const Vec2 x_axis = facing * (style.scale.x * state_.scale);
    const Vec2 y_axis = core::right_of(facing) * (style.scale.y * state_.scale);
    const Rect& box = picture->bounds;
    // Hard pixels would crawl if the origin slid between them.
    const bool hard = !picture->texture->smooth;
    const Vec2 origin = hard ? snapped(to_pixels(at)) : to_pixels(at);
    const Vec2 corner = origin + x_axis * box.left + y_axis * box.top;
    Stamp stamp{picture->texture,      picture->source,       hard && style.angle == 0 ? snapped(corner) : corner,
                x_axis * box.width(),  y_axis * box.height(), source_pixel(tint, style.blend),
                mixing_of(style.blend)};
    if (style.flash < 1) {
        device_.stamp(stamp);
    }
    if (style.flash > 0) {
        stamp.silhouette = true;
        stamp.tint = source_pixel(Color{.alpha = tint.alpha}.faded(std::min(style.flash, 1.0)), style.blend);
        device_.stamp(stamp);
    }
}

void Painter::glyph(const Glyph& glyph, Vec2 pen, Color color) {
    const Color tint = with_opacity(color);
    const Picture picture = tint.alpha > 0 ? glyphs_.picture(sprites_.fonts(), glyph) : Picture{};
    if (picture.texture != nullptr) {
        // Its rows were hinted to whole pixels. Smooth sampling can place it between columns.
        const Vec2 exact = to_pixels(pen);
        const Vec2 origin{picture.texture->smooth && resolution_ > 1 ? exact.x : snapped(exact).x, snapped(exact).y};
        const Rect area = between(origin + top_left_of(picture.bounds) * state_.scale,
                                  origin + bottom_right_of(picture.bounds) * state_.scale);
        device_.stamp(upright_stamp(*picture.texture, picture.source, area, tint, Blend::alpha));
    }
}

void Painter::stretch(Sprite sprite, const Rect& area, Color tint, Blend blend) {
    if (const std::optional<Picture> picture = pages_.picture(sprite)) {
        const Rect pixels = between(to_pixels(top_left_of(area)), to_pixels(bottom_right_of(area)));
        device_.stamp(upright_stamp(*picture->texture, picture->source, pixels, with_opacity(tint), blend));
    }
}

void Painter::part(Sprite sprite, const Rect& part, const Rect& area, Color tint, Blend blend) {
    const std::optional<Picture> picture = pages_.picture(sprite);
    if (!picture || part.shorter_side() <= 0 || !part.overlaps(picture->bounds)) {
        return;
    }
    // Trimming may have cut away some of the part; what is left keeps its place.
    const Vec2 first = picture->bounds.clamp(top_left_of(part));
    const Vec2 last = picture->bounds.clamp(bottom_right_of(part));
    const auto texel = [&](Vec2 point) {
        return picture->source.clamp(carried(point, picture->bounds, picture->source));
    };
    const auto pixel = [&](Vec2 point) { return snapped(to_pixels(carried(point, part, area))); };
    device_.stamp(upright_stamp(*picture->texture, between(texel(first), texel(last)),
                                between(pixel(first), pixel(last)), with_opacity(tint), blend));
}

void Painter::fill(const Rect& area, Color color, Blend blend) {
    const Pixel pixel = source_pixel(with_opacity(color), blend);
    if (pixel != 0 && area.shorter_side() > 0) {
        device_.fill(between(snapped(to_pixels(top_left_of(area))), snapped(to_pixels(bottom_right_of(area)))), pixel,
                     mixing_of(blend));
    }
}

void Painter::triangle(const Corner& a, const Corner& b, const Corner& c, Blend blend) {
    const auto vertex = [&](const Corner& corner) {
        return Vertex{to_pixels(corner.at), source_pixel(with_opacity(corner.color), blend)};
    };
    const std::array corners{vertex(a), vertex(b), vertex(c)};
    if ((corners[0].color | corners[1].color | corners[2].color) != 0) {
        device_.triangle(corners, mixing_of(blend));
    }
}

void Painter::quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d, Blend blend) {
    triangle(a, b, c, blend);
    triangle(a, c, d, blend);
}

void Painter::line(const Corner& from, const Corner& to, double width, Blend blend) {
    const Vec2 side = core::right_of(core::normalized(to.at - from.at)) * (width / 2);
    quad({from.at - side, from.color}, {to.at - side, to.color}, {to.at + side, to.color}, {from.at + side, from.color},
         blend);
}

void Painter::line(Vec2 from, Vec2 to, double width, Color color, Blend blend) {
    line(Corner{from, color}, Corner{to, color}, width, blend);
}

void Painter::ring(Vec2 centre, double inner, double outer, Color inner_color, Color outer_color, Blend blend,
                   double start_angle, double sweep) {
    const double needed = std::abs(sweep) * std::sqrt(outer * state_.scale / (8 * ring_tolerance));
    if (!(needed > 0)) {
        return;
    }
    const int segments = static_cast<int>(std::clamp(std::ceil(needed), 6.0, most_ring_segments));
    const Vec2 turn = core::heading(sweep / segments);
    Vec2 from = core::heading(start_angle);
    for (int segment = 0; segment < segments; ++segment) {
        const Vec2 to = core::rotated(from, turn);
        const Corner inner_from{centre + from * std::max(inner, 0.0), inner_color};
        const Corner outer_to{centre + to * outer, outer_color};
        triangle(inner_from, {centre + from * outer, outer_color}, outer_to, blend);
        if (inner > 0) {
            triangle(inner_from, outer_to, {centre + to * inner, inner_color}, blend);
        }
        from = to;
    }
}

Painter::Scope Painter::shift(Vec2 offset) {
    State state = state_;
    state.offset += snapped(offset * state.scale);
    return {*this, state};
}

Painter::Scope Painter::zoom(Vec2 centre, double factor) {
    State state = state_;
    state.scale *= factor;
    state.offset = to_pixels(centre) - centre * state.scale;
    return {*this, state};
}

Painter::Scope Painter::fade(double opacity) {
    State state = state_;
    state.opacity *= std::clamp(opacity, 0.0, 1.0);
    return {*this, state};
}

Painter::Scope Painter::clip(const Rect& area) {
    State state = state_;
    const Vec2 first = state.clip.clamp(snapped(to_pixels(top_left_of(area))));
    state.clip =
        between(first, between(first, bottom_right_of(state.clip)).clamp(snapped(to_pixels(bottom_right_of(area)))));
    return {*this, state};
}

bool Painter::prepare(Layer& layer) {
    if (layer.texture_ && layer.generation_ == generation_) {
        return false;
    }
    const Vec2 size = snapped(layer.size_ * resolution_);
    layer.texture_.reset();
    layer.texture_ = device_.make_target(std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y)),
                                         layer.kind_ == Layer::Kind::opaque, pages_.tier() == Tier::hd);
    layer.generation_ = generation_;
    return true;
}

Painter::Scope Painter::draw_into(Layer& layer) {
    return {*this, {.scale = resolution_, .clip = layer.texture_->area(), .target = layer.texture_.get()}};
}

void Painter::clear(Color color) {
    device_.clear(to_pixel(color));
}

void Painter::layer(const Layer& layer, Vec2 top_left, Color tint, Blend blend) {
    if (!layer.texture_ || layer.generation_ != generation_) {
        return;
    }
    Texture& texture = *layer.texture_;
    const Vec2 corner = snapped(to_pixels(top_left));
    const Vec2 size = bottom_right_of(texture.area()) * (state_.scale / resolution_);
    device_.stamp(upright_stamp(texture, texture.area(), between(corner, corner + size), with_opacity(tint), blend));
}

} // namespace meatslicer::platform
