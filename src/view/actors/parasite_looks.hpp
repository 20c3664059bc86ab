#pragma once

#include "actor_frame.hpp"

// What The Gut's enemies show besides their bodies.
namespace meatslicer::view {

/// Over a butcher who has one hanging on: what to do about it, and how long is left.
void draw_bite(const ActorFrame& frame, const sim::Enemy& enemy);
/// From a link to the piece before it.
void draw_worm_joint(const ActorFrame& frame, const sim::Enemy& link);

} // namespace meatslicer::view
