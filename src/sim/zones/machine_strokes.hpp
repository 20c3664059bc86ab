#pragma once

#include "meatslicer/sim/zones/tempo.hpp"
#include "sim/tick.hpp"

// Presses and steam work in any room, whatever its zone. `World::machine_strokes` lists those that are in sight.
namespace meatslicer::sim {

/// It strikes once its warning is over, on as much of the area as lies in the room. A boss names itself as attacker.
void call_machine(Tick& tick, MachineKind kind, const Rect& area, const MachineForce& force, Attacker attacker = {});

/// In a cleared room, those yet to strike are called off, and the rest do no harm.
void run_machine_strokes(Tick& tick);
void list_machine_dangers(const World& world, Dangers& dangers);
void check_machine_strokes(Checker& check, const World& world);

} // namespace meatslicer::sim
