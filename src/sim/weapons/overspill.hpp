#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// A shot's splash or graze, for all but the enemy that it has struck. `victim` is -1 where it ends by itself.
void spill_over(Tick& tick, const Shot& shot, const Overspill& overspill, int victim);

} // namespace meatslicer::sim
