#pragma once

#include "arena_frame.hpp"
#include "meatslicer/sim/warnings.hpp"

namespace meatslicer::view {

/// A broken thread, with cross hairs that close on its target, while it follows. Once locked it is a hatched lane as
/// wide as the shot, which lights down its length. It is solid only while it hurts.
void draw_sight(const ArenaFrame& frame, const sim::Enemy& enemy, const sim::Warning& sight);

} // namespace meatslicer::view
