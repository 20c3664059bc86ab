#pragma once

#include "app/modes/mode_screens.hpp"

namespace meatslicer::app {

/// The first that has this job, or none.
sim::ModeRef mode_for(const sim::Content& content, sim::day_shift::Job job);

/// Each site whole and wrecked, and a few small stagings that show one thing each.
std::vector<StagedWorld> staged_sites(const sim::Content& tables);

} // namespace meatslicer::app
