#pragma once

#include "meatslicer/core/geometry.hpp"

// Layout by cutting: each `cut_` takes a strip off one side of an area, with a gap after it, and returns the strip.
namespace meatslicer::view {

inline constexpr core::Rect whole_canvas{0, 0, core::canvas_size.x, core::canvas_size.y};

constexpr core::Rect cut_top(core::Rect& area, double height, double gap = 0) {
    const core::Rect strip{area.left, area.top, area.right, area.top + height};
    area.top += height + gap;
    return strip;
}

constexpr core::Rect cut_bottom(core::Rect& area, double height, double gap = 0) {
    const core::Rect strip{area.left, area.bottom - height, area.right, area.bottom};
    area.bottom -= height + gap;
    return strip;
}

constexpr core::Rect cut_left(core::Rect& area, double width, double gap = 0) {
    const core::Rect strip{area.left, area.top, area.left + width, area.bottom};
    area.left += width + gap;
    return strip;
}

constexpr core::Rect cut_right(core::Rect& area, double width, double gap = 0) {
    const core::Rect strip{area.right - width, area.top, area.right, area.bottom};
    area.right -= width + gap;
    return strip;
}

constexpr core::Rect padded(const core::Rect& area, double sides, double ends = 0) {
    return {area.left + sides, area.top + ends, area.right - sides, area.bottom - ends};
}

constexpr core::Rect moved(const core::Rect& area, core::Vec2 by) {
    return {area.left + by.x, area.top + by.y, area.right + by.x, area.bottom + by.y};
}

/// The nearest place to `area` that lies wholly inside `bounds`.
constexpr core::Rect kept_inside(const core::Rect& area, const core::Rect& bounds) {
    const core::Rect corners{bounds.left, bounds.top, bounds.right - area.width(), bounds.bottom - area.height()};
    const core::Vec2 corner{area.left, area.top};
    return moved(area, corners.clamp(corner) - corner);
}

constexpr double shared_area(const core::Rect& a, const core::Rect& b) {
    return std::max(0.0, std::min(a.right, b.right) - std::max(a.left, b.left)) *
           std::max(0.0, std::min(a.bottom, b.bottom) - std::max(a.top, b.top));
}

/// Cell `index` of an even grid, counting along the rows.
constexpr core::Rect grid_cell(const core::Rect& area, int columns, int rows, int index, double gap = 0) {
    const double across = (area.width() + gap) / columns;
    const double down = (area.height() + gap) / rows;
    const int row = index / columns;
    return core::Rect::sized(area.left + index % columns * across, area.top + row * down, across - gap, down - gap);
}

/// From 0 to 1, fast at first, as `seconds` goes from 0 to `duration`.
constexpr double eased(double seconds, double duration) {
    const double left = 1 - std::clamp(seconds / duration, 0.0, 1.0);
    return 1 - left * left * left;
}

/// `value` moved toward `goal` by no more than `step`.
constexpr double approach(double value, double goal, double step) {
    return value + std::clamp(goal - value, -step, step);
}

} // namespace meatslicer::view
