#include "meatslicer/platform/letterbox.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::platform {

using core::Vec2;

Letterbox Letterbox::fit(Vec2 window_pixels, double density, bool whole_numbers_only) {
    constexpr Vec2 ratio{3, 2};
    constexpr double units_in_canvas = core::canvas_size.x / ratio.x;
    double units = std::max(1.0, std::floor(std::min(window_pixels.x / ratio.x, window_pixels.y / ratio.y)));
    if (whole_numbers_only && units > units_in_canvas) {
        units -= std::fmod(units, units_in_canvas);
    }
    const Vec2 size = ratio * units;
    const Vec2 margin = (window_pixels - size) / 2;
    return {core::Rect::sized(std::floor(margin.x), std::floor(margin.y), size.x, size.y), density};
}

Vec2 Letterbox::to_canvas(Vec2 window_point) const {
    return (window_point * density - Vec2{viewport.left, viewport.top}) / scale();
}

Vec2 Letterbox::to_window(Vec2 canvas_point) const {
    return (canvas_point * scale() + Vec2{viewport.left, viewport.top}) / density;
}

} // namespace meatslicer::platform
