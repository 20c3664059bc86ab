#pragma once

#include "actor_frame.hpp"

// What ice does to any enemy's look, and what the Cold Store's own show besides their bodies.
namespace meatslicer::view {

inline constexpr Color glaze_colour = rgb(0x78f8d8);

/// The block about one that is frozen, or a Glazier's shell.
void draw_ice_over(const ActorFrame& frame, const sim::Enemy& enemy);

/// All that shows of one that lurks in a crate.
void draw_lurker(const ActorFrame& frame, const sim::Enemy& enemy);
void draw_tongue(const ActorFrame& frame, const sim::Enemy& enemy);
/// Threads to those whom it is about to shell.
void draw_glazing(const ActorFrame& frame, const sim::Enemy& glazier);

} // namespace meatslicer::view
