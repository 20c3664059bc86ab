#pragma once

#include "arena_frame.hpp"

#include <functional>

namespace meatslicer::view {

/// Traces a round hazard's true edge over everything: faintly where its own art shows or a boss stands, and boldly
/// wherever an enemy, a prop or clutter may hide it. It whitens from the front as `share` goes from 0 to 1.
void draw_rim(const ArenaFrame& frame, Vec2 centre, double radius, double share,
              const std::function<bool(Vec2)>& leaves_out = {});

} // namespace meatslicer::view
