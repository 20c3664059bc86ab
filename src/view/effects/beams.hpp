#pragma once

#include "arena_frame.hpp"

namespace meatslicer::view {

/// How far from the middle of its boss a beam is seen to start.
inline constexpr double beam_muzzle = 34;

/// From 0 to 1: how far a beam at this angle passes before its boss. One that points away is behind it.
double beam_nearness(double angle);
/// Scorches, and the part of each beam that is behind its boss.
void draw_beams_on_ground(const ArenaFrame& frame);
/// Sighting lines and beams, over the creatures and the player's effects.
void draw_beams(const ArenaFrame& frame);

} // namespace meatslicer::view
