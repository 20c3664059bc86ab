#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

/// Adds to the rage, or takes from it. It does nothing in a meltdown. He snaps later in the tick.
void provoke(World& world, double amount);

/// Each tick of a shift: the office's nuisances, and snapping.
void run_rage(Tick& tick);
/// Something has been broken.
void vent(Tick& tick, ThingRef thing);
/// Does nothing outside a meltdown.
void end_meltdown(Tick& tick);

} // namespace meatslicer::sim::day_shift
