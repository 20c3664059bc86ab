#pragma once

#include "actor_frame.hpp"

// What enemies do to the air about them. It does no harm, so it is grey.
namespace meatslicer::view {

/// A bank of smoke, whose edge is where a player must be to hit it squarely.
void draw_smoke_bank(const ActorFrame& frame, const sim::Enemy& enemy);
/// The draught beyond a cone's flames.
void draw_wind(const ActorFrame& frame, const sim::Enemy& enemy);

} // namespace meatslicer::view
