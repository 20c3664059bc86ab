#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Belts carry and grinders bite, friend or foe; lit barrels blow.
void run_machinery(Tick& tick);
void light_barrels(Tick& tick, const Circle& area);

} // namespace meatslicer::sim
