#pragma once

#include "arena_frame.hpp"

// Draws `sim::warnings_of` each enemy. A blast is marked ground, and is drawn with the rest of that.
namespace meatslicer::view {

/// What is coming, on the floor.
void draw_enemy_warnings(const ArenaFrame& frame);
/// What hurts already, over the creatures and the player's effects.
void draw_enemy_lashes(const ArenaFrame& frame);

} // namespace meatslicer::view
