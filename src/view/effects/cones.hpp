#pragma once

#include "arena_frame.hpp"
#include "meatslicer/sim/warnings.hpp"

// A cone of fire. Cover throws a shadow in it, which is safe.
namespace meatslicer::view {

/// A scorch that spreads to its far edge as the time runs out, while sparks are sucked back down it.
void draw_cone_on_ground(const ArenaFrame& frame, const sim::Warning& cone);
void draw_cone_flames(const ArenaFrame& frame, const sim::Warning& cone, double body_radius);

/// Fire that fills an area. Its heart is dark, so that a hostile shot still stands out over it.
std::vector<Sprite> sheet_flames(const Sprites& sprites, bool colour_blind);

} // namespace meatslicer::view
