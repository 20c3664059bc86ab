#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Gives it an id, counts it, and applies the mode's shot speed. Returns the id.
EntityId fire_hostile_shot(Tick& tick, HostileShot shot);
/// Keeps it inside the room, and fills in `previous` and `full_warning`.
void place_hazard(Tick& tick, Hazard hazard);

void move_hostile_shots(Tick& tick);
void run_hazards(Tick& tick);

} // namespace meatslicer::sim
