#pragma once

#include "arena_frame.hpp"
#include "hostile_art.hpp"

// Round hazards, from their warning to their end: knives, fire, pools, stamps and whatever is about to explode.
namespace meatslicer::view {

/// What lies on the floor, under the creatures.
void draw_marked_ground(const ArenaFrame& frame, const HostileArt& art);
/// Their rims and what stands on them, over the creatures and the player's effects.
void draw_over_marked_ground(const ArenaFrame& frame, const HostileArt& art);

} // namespace meatslicer::view
