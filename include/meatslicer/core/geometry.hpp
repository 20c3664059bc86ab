#pragma once

#include "meatslicer/core/fields.hpp"
#include "meatslicer/core/trig.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::core {

/// A point or a direction in pixels; y grows downward.
struct Vec2 {
    double x = 0;
    double y = 0;
    MEATSLICER_FIELDS(x, y)

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(double scale) { return *this = *this * scale; }
};

constexpr double squared(double value) {
    return value * value;
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr double length_squared(Vec2 v) {
    return dot(v, v);
}
inline double length(Vec2 v) {
    return std::sqrt(length_squared(v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}
constexpr bool within(Vec2 a, Vec2 b, double reach) {
    return length_squared(b - a) <= reach * reach;
}
constexpr double lerp(double from, double to, double share) {
    return from + (to - from) * share;
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}

/// A quarter turn clockwise on screen: the right hand of something that faces `v`.
constexpr Vec2 right_of(Vec2 v) {
    return {-v.y, v.x};
}

/// The unit vector at an angle.
Vec2 heading(double angle);
inline double angle_of(Vec2 v) {
    return atan2(v.y, v.x);
}

/// Turns `v` by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 v, Vec2 turn) {
    return v * turn.x + right_of(v) * turn.y;
}
inline Vec2 rotated(Vec2 v, double angle) {
    return rotated(v, heading(angle));
}

inline Vec2 normalized(Vec2 v, Vec2 if_zero = {1, 0}) {
    const double size = length(v);
    return size > 1e-9 ? v * (1 / size) : if_zero;
}

constexpr Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point) {
    const double span = length_squared(to - from);
    return span > 0 ? lerp(from, to, std::clamp(dot(point - from, to - from) / span, 0.0, 1.0)) : from;
}

struct Rect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    MEATSLICER_FIELDS(left, top, right, bottom)

    static constexpr Rect sized(double x, double y, double width, double height) {
        return {x, y, x + width, y + height};
    }
    static constexpr Rect around(Vec2 middle, Vec2 half) {
        return {middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y};
    }

    /// The smallest that holds both points.
    static constexpr Rect spanning(Vec2 a, Vec2 b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
    constexpr double width() const { return right - left; }
    constexpr double height() const { return bottom - top; }
    constexpr double shorter_side() const { return std::min(width(), height()); }
    constexpr Vec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    constexpr Rect inset(double by) const { return {left + by, top + by, right - by, bottom - by}; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom;
    }
    constexpr bool encloses(const Rect& other) const {
        return contains({other.left, other.top}) && contains({other.right, other.bottom});
    }

    constexpr bool overlaps(const Rect& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
    constexpr Vec2 clamp(Vec2 point) const {
        return {std::max(left, std::min(point.x, right)), std::max(top, std::min(point.y, bottom))};
    }
};

inline constexpr Vec2 canvas_size{960, 640};

} // namespace meatslicer::core
