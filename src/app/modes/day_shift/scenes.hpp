#pragma once

#include "app/modes/mode_screens.hpp"

namespace meatslicer::app {

/// Each site whole and wrecked, and a few small stagings that show one thing each.
std::vector<StagedWorld> staged_sites(const sim::Content& tables);

} // namespace meatslicer::app
