#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

/// By its place in the room's bodies.
void lift(Tick& tick, int index);
// For a thing or a drawer.
void put_down(Tick& tick);
void throw_load(Tick& tick);

} // namespace meatslicer::sim::day_shift
