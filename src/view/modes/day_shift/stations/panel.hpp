#pragma once

#include "view/hud/parts.hpp"
#include "view/modes/day_shift/stations/desk.hpp"

namespace meatslicer::view::close_up {

/// The steel frame with its heading and legend, the work inside it, and the verdict. The workplace must have a task.
void draw_panel(const hud::HudFrame& frame, const Desk& desk, const Workplace& workplace, int wage);

} // namespace meatslicer::view::close_up
