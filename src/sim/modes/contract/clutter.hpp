#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::contract {

/// Stands a few of the zone's things against the present room's north and south walls, out of every way.
void clutter_room(Tick& tick);

} // namespace meatslicer::sim::contract
