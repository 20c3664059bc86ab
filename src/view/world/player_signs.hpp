#pragma once

#include "view/effects/arena_frame.hpp"

// What finds each player in a shared run. It is drawn over the crowd and the effects, and under hostile shots.
namespace meatslicer::view {

/// Overhead, or beside the head where the HUD would hide it.
Vec2 place_of_mark(const WorldFrame& frame, Vec2 figure, double size);

/// About the feet of each who stands, and so before the butchers.
void draw_player_rings(const ArenaFrame& frame);
/// A ghost draws its own.
void draw_overhead_marks(const ArenaFrame& frame);

} // namespace meatslicer::view
