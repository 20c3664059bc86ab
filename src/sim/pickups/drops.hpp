#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Puts a pickup on the floor, thrown from `pickup.origin`. One whose item, weapon or active is missing is left out.
void drop(World& world, const Content& content, Pickup pickup);
/// Puts a pickup at an offset from the middle of the room.
void set_out(Tick& tick, Pickup pickup, Vec2 offset);

void scatter_gems(Tick& tick, Vec2 origin, int xp);
void scatter_scraps(Tick& tick, Vec2 origin, int count);
/// Ammo or a heart, at a chance that grows with luck.
bool maybe_drop(Tick& tick, PickupKind kind, const Ramp& chance, Vec2 origin, Random& random);
void open_stairs(Tick& tick);

int xp_value(const Tick& tick, const Enemy& enemy);
void drop_kill_loot(Tick& tick, const Enemy& enemy);

/// The item for one of this room's pedestals. When every item is at its cap it is a big gem instead.
Pickup rolled_item(Tick& tick, ItemSource source, int slot);
Pickup fresh_weapon(const Tick& tick, WeaponRef weapon);
Pickup fresh_active(const Tick& tick, ActiveRef active);

/// Whether the magnet moves this kind.
bool is_loose(PickupKind kind);
void run_pickups(Tick& tick);
/// Gives the player what a pickup holds. Stairs are the caller's.
void take(Tick& tick, const Pickup& pickup);

/// What the Counter asks for it.
int price_of(const Tick& tick, const Pickup& goods);

} // namespace meatslicer::sim
