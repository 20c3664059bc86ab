#pragma once

#include "app/modes/mode_screens.hpp"

namespace meatslicer::app {

/// Each job part of the way through, and the moments that only the HUD shows.
void add_hud_scenes(std::vector<StagedWorld>& worlds, const sim::Content& tables);

} // namespace meatslicer::app
