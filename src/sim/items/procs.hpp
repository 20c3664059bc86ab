#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// `strength` scales both the chances and the damage.
void on_hit(Tick& tick, int index, double dealt, double strength);
void on_kill(Tick& tick, const Enemy& victim);
/// `toucher` is the enemy that did it by contact, or -1.
void on_hurt(Tick& tick, int toucher);
void on_pull(Tick& tick);
void on_dash(Tick& tick, Vec2 from);
void on_room_entered(Tick& tick);
void on_room_cleared(Tick& tick);
void on_floor_began(Tick& tick);

/// Orbitals, the Cleaver Storm and the damaging auras.
void run_auras(Tick& tick);

void use_active(Tick& tick);
void charge_active(Tick& tick, int charges);

/// Puts the current tick first in a list of the `most` latest.
void remember(std::vector<std::int64_t>& ticks, std::int64_t now, std::size_t most);
/// How many of a remembered list fall in the last `seconds`.
int count_recent(const std::vector<std::int64_t>& ticks, std::int64_t now, double seconds);

} // namespace meatslicer::sim
