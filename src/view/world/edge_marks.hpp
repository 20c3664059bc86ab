#pragma once

#include "view/effects/arena_frame.hpp"

namespace meatslicer::view {

/// In a room larger than the screen, points from its edge to each enemy that is beyond it. Once the room is clear it
/// points to the prizes.
void draw_edge_marks(const ArenaFrame& frame);

} // namespace meatslicer::view
