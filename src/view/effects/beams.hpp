#pragma once

#include "arena_frame.hpp"

namespace meatslicer::view {

/// Scorches, and the part of each beam that is behind its boss.
void draw_beams_on_ground(const ArenaFrame& frame);
/// Sighting lines and beams, over the creatures and the player's effects.
void draw_beams(const ArenaFrame& frame);

} // namespace meatslicer::view
