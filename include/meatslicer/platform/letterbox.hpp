#pragma once

#include "meatslicer/core/geometry.hpp"

namespace meatslicer::platform {

/// Where the canvas lies in a window.
struct Letterbox {
    /// In real pixels: whole ones, centred, and exactly 3:2.
    core::Rect viewport;
    /// Real pixels to a unit of the window's own coordinates: above 1 on a dense display.
    double density = 1;

    static Letterbox fit(core::Vec2 window_pixels, double density, bool whole_numbers_only);

    double scale() const { return viewport.width() / core::canvas_size.x; }
    core::Vec2 to_canvas(core::Vec2 window_point) const;
    core::Vec2 to_window(core::Vec2 canvas_point) const;
};

} // namespace meatslicer::platform
