#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

/// Each body that swings hangs over the place where it is.
void hang_from_pivots(World& world);
/// Before the bodies move.
void swing_on_pivots(Tick& tick);

} // namespace meatslicer::sim::day_shift
