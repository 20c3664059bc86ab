#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Gives it an id, counts it, and applies the mode's shot speed. Returns the id.
EntityId fire_hostile_shot(Tick& tick, HostileShot shot);
/// Keeps it inside the room, and fills in `previous` and `full_warning`.
void place_hazard(Tick& tick, Hazard hazard);
/// Hurts the player at once if their centre is within `radius`. Like any blast, it lights barrels and opens secrets.
void hostile_blast(Tick& tick, Vec2 position, double radius, int damage, const Attacker& attacker);

void move_hostile_shots(Tick& tick);
void run_hazards(Tick& tick);

} // namespace meatslicer::sim
