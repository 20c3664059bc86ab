#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

void dock_vacuum(Tick& tick);
/// Before the bodies move.
void run_vacuum(Tick& tick);

} // namespace meatslicer::sim::day_shift
