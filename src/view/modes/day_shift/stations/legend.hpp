#pragma once

#include "view/hud/parts.hpp"
#include "view/modes/day_shift/stations/desk.hpp"

namespace meatslicer::view::close_up {

/// A station's controls as the player has them bound, from the left of `row`, and the way out at its right.
void draw_legend(const hud::HudFrame& frame, Rect row, std::span<const Instruction> instructions);

} // namespace meatslicer::view::close_up
