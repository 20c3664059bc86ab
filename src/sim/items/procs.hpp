#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// `strength` scales both the chances and the damage.
void on_hit(Tick& tick, Player& player, int index, double dealt, double strength);
void on_kill(Tick& tick, Player& player, const Enemy& victim);
/// `toucher` is the enemy that did it by contact, or -1.
void on_hurt(Tick& tick, Player& player, int toucher);
void on_pull(Tick& tick, Player& player);
void on_dash(Tick& tick, Player& player, Vec2 from);
void on_room_entered(Player& player);
void on_room_cleared(Tick& tick, Player& player);
void on_floor_began(Player& player);

/// Orbitals, the Cleaver Storm and the damaging auras.
void run_auras(Tick& tick, Player& player);

void use_active(Tick& tick, Player& player);
void charge_active(Tick& tick, Player& player, int charges);

/// Puts the current tick first in a list of the `most` latest.
void remember(std::vector<std::int64_t>& ticks, std::int64_t now, std::size_t most);
/// How many of a remembered list fall in the last `seconds`.
int count_recent(const std::vector<std::int64_t>& ticks, std::int64_t now, double seconds);

} // namespace meatslicer::sim
