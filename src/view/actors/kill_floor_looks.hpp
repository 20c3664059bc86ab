#pragma once

#include "actor_frame.hpp"

// What the Kill Floor's behaviours show besides their figures and their warnings.
namespace meatslicer::view {

/// An arrow of water on the floor, over the turn that the stream has still to make.
void draw_hose_sweep(const ActorFrame& frame, const sim::Enemy& enemy);
/// The tiles that heave over one that is under the floor.
void draw_burrow(const ActorFrame& frame, const sim::Enemy& enemy);
/// The hole that a thief is making for, and how long it has still to squeeze.
void draw_getaway(const ActorFrame& frame, const sim::Enemy& enemy);
void draw_loot(const ActorFrame& frame, const sim::Enemy& enemy);

} // namespace meatslicer::view
