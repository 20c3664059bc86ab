#pragma once

#include "meatslicer/platform/painter.hpp"

namespace meatslicer::view {

/// Covers `area` with a sprite whose corners, `border` square, keep their size while its sides and middle repeat.
void draw_sliced(platform::Painter& painter, platform::Sprite sprite, const core::Rect& area, double border,
                 platform::Color tint = platform::white);

} // namespace meatslicer::view
