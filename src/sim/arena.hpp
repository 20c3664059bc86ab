#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// One tick of rooms, waves and loot: what every mode of the arena has in common.
void play_arena(Tick& tick, const Inputs& inputs);

} // namespace meatslicer::sim
