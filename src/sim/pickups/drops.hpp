#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Puts a pickup on the floor, thrown from `pickup.origin`. One whose item, weapon or active is missing is left out.
void drop(World& world, const Content& content, Pickup pickup);
/// Puts a pickup at an offset from the middle of the room.
void set_out(Tick& tick, Pickup pickup, Vec2 offset);

/// From the middle of the room.
struct Placing {
    Vec2 alone;
    /// In a party each has a quarter of the room. This is for the south-east, and is mirrored into the others.
    Vec2 in_quarter;
};
/// One player's share of a reward. In a party nobody else can take it.
void set_out_for(Tick& tick, const Player& player, Pickup pickup, const Placing& placing);

/// Throws a pickup a little way, in any direction.
void toss(Tick& tick, Pickup pickup, Vec2 origin);
void scatter_gems(Tick& tick, Vec2 origin, int xp);
/// Ammo or a heart, at a chance that grows with the player's luck.
bool maybe_drop(Tick& tick, const Player& player, PickupKind kind, const Ramp& chance, Vec2 origin, Random& random);
void open_stairs(Tick& tick);

int xp_value(const Tick& tick, const Enemy& enemy);
void drop_kill_loot(Tick& tick, const Player& killer, const Enemy& enemy);

/// The item for one of this room's pedestals. When the player has every item at its cap it is a big gem instead.
Pickup rolled_item(Tick& tick, const Player& player, ItemSource source, int slot);
Pickup fresh_weapon(const Tick& tick, WeaponRef weapon);
/// Charged, and not the one that the player holds.
Pickup rolled_active(const Tick& tick, const Player& player, Random& random);

/// Whether the magnet moves this kind.
bool is_loose(PickupKind kind);
void run_pickups(Tick& tick);
/// Gives the player what a pickup holds. Stairs are the caller's.
void take(Tick& tick, Player& player, const Pickup& pickup);

} // namespace meatslicer::sim
