#include "sim/modes/classic/classic.hpp"

#include "meatslicer/sim/rolls.hpp"
#include "sim/floor/grid.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/guns/guns.hpp"
#include "sim/party/party.hpp"
#include "sim/pickups/drops.hpp"

namespace meatslicer::sim {
namespace {

constexpr int boss_weapon_bonus = 2;
constexpr int least_room_xp = 3;
constexpr int most_room_xp = 5; // Plus the floor.

// A party's places keep clear of the stairs, and of the lanes between the doors.
constexpr Placing boss_item{{-120, 30}, {280, 70}};
constexpr Placing boss_weapon{{120, 30}, {360, 70}};
constexpr Placing boss_active{{0, 150}, {320, 170}};
constexpr Placing boss_ammo{{0, 30}, {60, 30}};
constexpr Placing ammo_for_the_fight{{0, 120}, {150, 120}};
constexpr Placing pedestal{{0, 0}, {140, 115}};
constexpr Placing extra_weapon{{130, 90}, {170, 48}};
constexpr Placing extra_active{{-130, 90}, {90, 48}};

void reward_boss(Tick& tick) {
    for (const Player* player : party_of(tick.world)) {
        Random random = room_stream(tick.world, "boss loot", player->index);
        set_out_for(tick, *player, rolled_item(tick, *player, ItemSource::boss, 0), boss_item);
        const WeaponRef weapon = roll_weapon(tick.content, tick.world.floor + boss_weapon_bonus, random);
        set_out_for(tick, *player, fresh_weapon(tick, weapon), boss_weapon);
        set_out_for(tick, *player, {.kind = PickupKind::ammo}, boss_ammo);
        if (random.chance(tick.rules.drops.boss_active)) {
            set_out_for(tick, *player, rolled_active(tick, *player, random), boss_active);
        }
    }
    open_stairs(tick);
}

} // namespace

void stock_item_room_extras(Tick& tick) {
    for (const Player* player : party_of(tick.world)) {
        Random random = room_stream(tick.world, "extras", player->index);
        const bool has_weapon = random.chance(tick.rules.drops.item_room_weapon);
        const bool has_active = random.chance(tick.rules.drops.item_room_active);
        if (has_weapon) {
            const WeaponRef weapon = roll_weapon(tick.content, tick.world.floor, random);
            set_out_for(tick, *player, fresh_weapon(tick, weapon), extra_weapon);
        }
        if (has_active) {
            set_out_for(tick, *player, rolled_active(tick, *player, random), extra_active);
        }
    }
}

void restock_after_boss(Tick& tick) {
    for (const Player* player : party_of(tick.world)) {
        set_out_for(tick, *player, {.kind = PickupKind::ammo}, boss_ammo);
    }
}

std::vector<Room> ClassicMode::lay_out(const FloorOrder& order) const {
    return walk_floor(order.content, order.floor, order.random);
}

void ClassicMode::stock(Tick& tick) const {
    const RoomType type = tick.world.room().type;
    if (type == RoomType::item) {
        for (const Player* player : party_of(tick.world)) {
            set_out_for(tick, *player, rolled_item(tick, *player, ItemSource::item_room, 0), pedestal);
        }
        stock_item_room_extras(tick);
    } else if (type == RoomType::boss) {
        for (const Player* player : party_of(tick.world)) {
            set_out_for(tick, *player, {.kind = PickupKind::ammo}, ammo_for_the_fight);
        }
    }
}

void ClassicMode::reward(Tick& tick) const {
    const World& world = tick.world;
    if (world.room().type == RoomType::boss) {
        reward_boss(tick);
        return;
    }
    issue_due_guns(tick);
    Random random = room_stream(world, "room loot");
    const Vec2 centre = world.room().bounds.centre();
    scatter_gems(tick, centre, random.whole(least_room_xp, most_room_xp + world.floor));
    for (const Player* player : party_of(tick.world)) {
        maybe_drop(tick, *player, PickupKind::ammo, tick.rules.drops.room_ammo, centre, random);
        maybe_drop(tick, *player, PickupKind::heart, tick.rules.drops.room_heart, centre, random);
    }
}

} // namespace meatslicer::sim
