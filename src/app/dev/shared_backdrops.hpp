#pragma once

#include "meatslicer/app/screens.hpp"
#include "meatslicer/sim/step.hpp"

namespace meatslicer::app {

/// A party's run, each with a butcher and a build of their own, brought to a draft, a death or a victory.
sim::World stage_shared_backdrop(const sim::Content& content, Backdrop backdrop, int players);

} // namespace meatslicer::app
