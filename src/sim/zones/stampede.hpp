#pragma once

#include "meatslicer/sim/zones/stampede.hpp"
#include "sim/tick.hpp"

// Stampedes run in any room, whatever its zone. `World::stampedes` lists those that are coming or running.
namespace meatslicer::sim {

/// From the wall `from`, over a point or as near to it as the walls allow. It takes at most half of the room.
Lane lane_through(const Room& room, Side from, Vec2 point, double width);

/// Whether every player could walk clear of this lane, and of those already marked, before the warning ends.
bool leaves_way_out(const Tick& tick, const Lane& lane, double warning);

/// Rings the bell, fair or not. The lane's own width counts, not the drove's. A boss names itself as the attacker.
void call_stampede(Tick& tick, const Lane& lane, const Drove& drove, Attacker attacker = {HarmKind::stampede});

/// In a cleared room, those yet to start are called off, and the rest run out without harm to a player.
void run_stampedes(Tick& tick);
void list_stampede_dangers(const World& world, Dangers& dangers);

} // namespace meatslicer::sim
