#pragma once

#include "view/hud/parts.hpp"

namespace meatslicer::view {

/// The pig's bubble, while he has one.
void draw_patter(const hud::HudFrame& frame);
/// The butcher's first words, in a corner of the run's first room.
void draw_opening(const hud::HudFrame& frame);

} // namespace meatslicer::view
