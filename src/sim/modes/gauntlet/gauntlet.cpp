#include "sim/modes/gauntlet/gauntlet.hpp"

#include "meatslicer/sim/rolls.hpp"
#include "sim/floor/grid.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {
namespace {

constexpr int item_group = 1;
constexpr int weapon_group = 2;

/// Between fights: one of two items, one of two weapons, supplies and a few levels.
void stock_rack(Tick& tick) {
    Random random = room_stream(tick.world, "rack");
    WeaponRef other;
    for (const int slot : {0, 1}) {
        const double side = slot * 2 - 1;
        Pickup item = rolled_item(tick, ItemSource::boss, slot);
        item.choice_group = item_group;
        set_out(tick, item, {side * 100, -130});
        other = roll_weapon(tick.content, tick.world.floor, random, other);
        Pickup weapon = fresh_weapon(tick, other);
        weapon.choice_group = weapon_group;
        set_out(tick, weapon, {side * 240, -90});
        set_out(tick, {.kind = slot == 0 ? PickupKind::heart : PickupKind::ammo}, {side * 90, 20});
    }
    for (int level = 0; level < tick.rules.contract.gauntlet_levels; ++level) {
        for (Player& player : tick.world.players) {
            gain_level(tick, player);
        }
    }
}

} // namespace

std::vector<Room> GauntletMode::lay_out(const FloorOrder&) const {
    std::vector<Room> rooms{{.type = RoomType::start}};
    attach_room(rooms, 0, Side::north);
    rooms.back().type = RoomType::boss;
    return rooms;
}

void GauntletMode::stock(Tick& tick) const {
    if (tick.world.room().type == RoomType::boss) {
        ClassicMode::stock(tick);
    } else if (tick.world.floor > 1) {
        stock_rack(tick);
    }
}

void GauntletMode::reward(Tick& tick) const {
    set_out(tick, {.kind = PickupKind::ammo}, {0, 30});
    open_stairs(tick);
}

void GauntletMode::check_tables(Checker& check, const Content& content) const {
    check.between(content.rules.contract.gauntlet_levels, 0, most_count, "rules.contract.gauntlet_levels");
}

} // namespace meatslicer::sim
