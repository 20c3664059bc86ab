#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/view/ui/layout.hpp"

#include <cmath>
#include <span>
#include <vector>

// Small things that all of the arena's drawing needs.
namespace meatslicer::view {

using core::Rect;
using core::Vec2;
using platform::Blend;
using platform::Color;
using platform::Painter;
using platform::rgb;
using platform::Sprite;
using platform::Sprites;

constexpr double saturate(double share) {
    return std::clamp(share, 0.0, 1.0);
}

constexpr double eased_out(double share) {
    const double left = 1 - saturate(share);
    return 1 - left * left * left;
}

/// Slow at both ends.
constexpr double smoothed(double share) {
    const double within = saturate(share);
    return within * within * (3 - 2 * within);
}

constexpr Vec2 both(double scale) {
    return {scale, scale};
}

/// Spreads counts evenly from 0 to 1, however many there are and wherever they start.
inline double scattered(double count) {
    constexpr double golden_ratio = 0.6180339887498949;
    return count * golden_ratio - std::floor(count * golden_ratio);
}

/// From 0 to 1 and back, `rate` times a second.
inline double pulse(double seconds, double rate) {
    return 0.5 - 0.5 * core::cos(seconds * rate * core::tau);
}

template <class Thing>
std::span<const Thing> at_most(std::size_t count, const std::vector<Thing>& things) {
    return std::span(things).first(std::min(count, things.size()));
}

/// The frame of an animation that is `share` of the way through.
template <class Frames>
const auto& staged(const Frames& frames, double share) {
    const auto place = static_cast<std::size_t>(saturate(share) * static_cast<double>(frames.size()));
    return frames[std::min(place, frames.size() - 1)];
}

/// The frame of a loop that has played `turns` times.
template <class Frames>
const auto& looped(const Frames& frames, double turns) {
    return staged(frames, turns - std::floor(turns));
}

/// 1 for right and -1 for left. Near the vertical a figure keeps the side that it had, or it would flutter.
constexpr double side_facing(double side, Vec2 facing, double slack) {
    return facing.x * side < -slack ? -side : side;
}

/// One tint through another.
constexpr Color filtered(Color colour, Color filter) {
    const auto channel = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    return {channel(colour.red, filter.red), channel(colour.green, filter.green), channel(colour.blue, filter.blue),
            channel(colour.alpha, filter.alpha)};
}

/// A circle's line, feathered because triangles have hard edges.
inline void draw_hoop(Painter& painter, Vec2 centre, double radius, double width, Color colour, double start_angle = 0,
                      double sweep = core::tau) {
    const double feather = 1 / painter.resolution();
    const double inner = radius - (width - feather) / 2;
    const double outer = radius + (width - feather) / 2;
    const Color clear = colour.faded(0);
    painter.ring(centre, inner - feather, inner, clear, colour, Blend::alpha, start_angle, sweep);
    painter.ring(centre, inner, outer, colour, colour, Blend::alpha, start_angle, sweep);
    painter.ring(centre, outer, outer + feather, colour, clear, Blend::alpha, start_angle, sweep);
}

/// A band that is `middle` along its line and `edge` at both sides.
inline void draw_ribbon(Painter& painter, Vec2 from, Vec2 to, double half_width, Color middle, Color edge,
                        Blend blend = Blend::alpha) {
    const Vec2 side = core::right_of(core::normalized(to - from)) * half_width;
    for (const Vec2 out : {side, -side}) {
        painter.quad({from, middle}, {to, middle}, {to + out, edge}, {from + out, edge}, blend);
    }
}

/// Fills what lies between two rectangles, one inside the other.
inline void draw_surround(Painter& painter, const Rect& outer, const Rect& inner, Color colour) {
    painter.fill({outer.left, outer.top, outer.right, inner.top}, colour);
    painter.fill({outer.left, inner.bottom, outer.right, outer.bottom}, colour);
    painter.fill({outer.left, inner.top, inner.left, inner.bottom}, colour);
    painter.fill({inner.right, inner.top, outer.right, inner.bottom}, colour);
}

/// Shades the band inside a rectangle's edge, from `colour` at the edge to nothing at `depth`.
inline void draw_inner_shade(Painter& painter, const Rect& area, double depth, Color colour) {
    const auto corner = [](const Rect& of, int index) {
        return Vec2{index % 4 == 1 || index == 2 ? of.right : of.left, index == 2 || index == 3 ? of.bottom : of.top};
    };
    const Rect inner = area.inset(depth);
    for (int side = 0; side < 4; ++side) {
        painter.quad({corner(area, side), colour}, {corner(area, side + 1), colour},
                     {corner(inner, side + 1), colour.faded(0)}, {corner(inner, side), colour.faded(0)});
    }
}

/// The outline of whatever hurts the player.
inline constexpr Color hostile_ink = rgb(0x14000f, 0.85);
/// How much less tall than wide a round patch of light on the floor looks.
inline constexpr double floor_squash = 0.62;

} // namespace meatslicer::view
