#include "meatslicer/sim/staging.hpp"

#include "sim/enemies/enemies.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/guns/guns.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {

void give_weapon(Player& player, const Content& content, WeaponRef weapon) {
    if (keeps_guns(player)) {
        give_gun(player, content, weapon);
        return;
    }
    Arms& arms = player.arms;
    arms.charge = 0;
    arms.special_in_hand = content[weapon].magazine > 0;
    if (arms.special_in_hand) {
        arms.special = weapon;
        arms.ammo = content[weapon].magazine;
    } else {
        arms.sidearm = content[weapon].extra ? weapon : WeaponRef{};
    }
}

void give_active(Player& player, const Content& content, ActiveRef active) {
    player.arms.active = active;
    player.arms.active_charges = content[active].cost;
}

void give_xp(World& world, const Content& content, Player& player, double xp) {
    Events unseen;
    Tick tick(world, content, unseen);
    gain_xp(tick, player, xp);
}

Enemy* add_enemy(World& world, const Content& content, EnemyRef type, Vec2 position, bool elite) {
    Events unseen;
    Tick tick(world, content, unseen);
    return spawn_now(tick, {type, position, elite});
}

Enemy* add_boss(World& world, const Content& content, BossRef boss) {
    Events unseen;
    Tick tick(world, content, unseen);
    return spawn_boss(tick, boss);
}

void add_pickup(World& world, Pickup pickup) {
    pickup.id = world.new_id();
    pickup.origin = pickup.previous = pickup.position = world.room().bounds.clamp(pickup.position);
    world.room().pickups.push_back(pickup);
}

void warp_to_floor(World& world, const Content& content, int floor, Events& events) {
    Tick tick(world, content, events);
    begin_floor(tick, floor);
}

void warp_to_zone(World& world, const Content& content, ZoneRef zone, int floor_of_act, Events& events) {
    Tick tick(world, content, events);
    begin_floor(tick, (content[zone].act - 1) * mode_of(world, content).act_length + floor_of_act, zone);
}

void warp_to_room(World& world, const Content& content, int room_index, Events& events) {
    if (room_index >= 0 && room_index < std::ssize(world.rooms)) {
        Tick tick(world, content, events);
        enter_room(tick, room_index, Side::south);
    }
}

} // namespace meatslicer::sim
