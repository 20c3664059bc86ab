#pragma once

#include "actor_frame.hpp"

// What the Rendering Plant's enemies show besides their bodies and their warnings.
namespace meatslicer::view {

inline constexpr Color grave_light = rgb(0x90ff70);

/// A line that runs out to each corpse that it is about to raise.
void draw_fishing_lines(const ActorFrame& frame, const sim::Enemy& raiser);
/// The whirl that takes shots in while it gapes, and a bone over its head for each that it holds.
void draw_gullet(const ActorFrame& frame, const sim::Enemy& skimmer);

} // namespace meatslicer::view
