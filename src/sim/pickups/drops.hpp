#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Puts a pickup on the floor, thrown from `pickup.origin`. One whose item, weapon or active is missing is left out.
void drop(World& world, const Content& content, Pickup pickup);
/// Puts a pickup at an offset from the middle of the room.
void set_out(Tick& tick, Pickup pickup, Vec2 offset);

/// Throws a pickup a little way, in any direction.
void toss(Tick& tick, Pickup pickup, Vec2 origin);
void scatter_gems(Tick& tick, Vec2 origin, int xp);
/// Ammo or a heart, at a chance that grows with the player's luck.
bool maybe_drop(Tick& tick, const Player& player, PickupKind kind, const Ramp& chance, Vec2 origin, Random& random);
void open_stairs(Tick& tick);

int xp_value(const Tick& tick, const Enemy& enemy);
void drop_kill_loot(Tick& tick, const Player& killer, const Enemy& enemy);

/// The item for one of this room's pedestals, which suit the players in turn. When every item is at its cap it is a big
/// gem instead.
Pickup rolled_item(Tick& tick, ItemSource source, int slot);
Pickup fresh_weapon(const Tick& tick, WeaponRef weapon);
/// Charged, and not the one that the first player holds.
Pickup rolled_active(const Tick& tick, Random& random);

/// Whether the magnet moves this kind.
bool is_loose(PickupKind kind);
void run_pickups(Tick& tick);
/// Gives the player what a pickup holds. Stairs are the caller's.
void take(Tick& tick, Player& player, const Pickup& pickup);

} // namespace meatslicer::sim
