#pragma once

#include "view/hud/parts.hpp"

namespace meatslicer::view {

/// The prompt at the station in reach, the figures of a game that is on, and the card. For the event in this room.
void draw_encounter_hud(const hud::HudFrame& frame);

} // namespace meatslicer::view
