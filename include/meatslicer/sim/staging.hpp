#pragma once

#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/step.hpp"

// Changes to a world from outside the rules: for scenarios, scenes, tests and the console.
namespace meatslicer::sim {

/// In hand, with a full magazine.
void give_weapon(Player& player, const Content& content, WeaponRef weapon);
/// Charged.
void give_active(Player& player, const Content& content, ActiveRef active);
void give_xp(World& world, const Content& content, Player& player, double xp);

/// By the usual formulas. Null when the world is full; valid until the next step or spawn.
Enemy* add_enemy(World& world, const Content& content, EnemyRef type, Vec2 position, bool elite = false);
/// Null when there already is one.
Enemy* add_boss(World& world, const Content& content, BossRef boss);
void add_pickup(World& world, Pickup pickup);

void warp_to_floor(World& world, const Content& content, int floor, Events& events);
/// To a floor of the zone's act, from 1, in a mode that has acts.
void warp_to_zone(World& world, const Content& content, ZoneRef zone, int floor_of_act, Events& events);
void warp_to_room(World& world, const Content& content, int room_index, Events& events);

} // namespace meatslicer::sim
