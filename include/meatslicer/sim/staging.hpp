#pragma once

#include "meatslicer/sim/step.hpp"

// Changes to a world from outside the rules: for scenarios, scenes, tests and the console.
namespace meatslicer::sim {

void give_item(World& world, const Content& content, ItemRef item);
/// Without the level that a draft would have come with.
void give_perk(World& world, const Content& content, PerkOffer offer);
/// In hand, with a full magazine.
void give_weapon(World& world, const Content& content, WeaponRef weapon);
/// Charged.
void give_active(World& world, const Content& content, ActiveRef active);
void give_xp(World& world, const Content& content, double xp);

/// By the usual formulas. Null when the world is full; valid until the next step or spawn.
Enemy* add_enemy(World& world, const Content& content, EnemyRef type, Vec2 position, bool elite = false);
/// Null when there already is one.
Enemy* add_boss(World& world, const Content& content, BossRef boss);
void add_pickup(World& world, Pickup pickup);

void warp_to_floor(World& world, const Content& content, int floor, Events& events);
void warp_to_room(World& world, const Content& content, int room_index, Events& events);

} // namespace meatslicer::sim
