#include "sim/modes/gauntlet/gauntlet.hpp"

#include "meatslicer/sim/rolls.hpp"
#include "sim/floor/grid.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/party/party.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {
namespace {

constexpr int item_group = 1;
constexpr int weapon_group = 2;

/// Between fights: one of two items, one of two weapons, supplies and a few levels.
void stock_rack(Tick& tick, Player& player) {
    Random random = room_stream(tick.world, "rack", player.index);
    WeaponRef other;
    for (const int slot : {0, 1}) {
        const double side = slot * 2 - 1;
        Pickup item = rolled_item(tick, player, ItemSource::boss, slot);
        item.choice_group = item_group;
        set_out_for(tick, player, item, {{side * 100, -130}, {150 + side * 45, 170}});
        other = roll_weapon(tick.content, tick.world.floor, random, other);
        Pickup weapon = fresh_weapon(tick, other);
        weapon.choice_group = weapon_group;
        set_out_for(tick, player, weapon, {{side * 240, -90}, {330 + side * 45, 130}});
        set_out_for(tick, player, {.kind = slot == 0 ? PickupKind::heart : PickupKind::ammo},
                    {{side * 90, 20}, {180 + side * 30, 60}});
    }
    gain_levels(tick, player, tick.rules.contract.gauntlet_levels);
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
        for (Player* player : party_of(tick.world)) {
            stock_rack(tick, *player);
        }
    }
}

void GauntletMode::reward(Tick& tick) const {
    restock_after_boss(tick);
    open_stairs(tick);
}

void GauntletMode::check_tables(Checker& check, const Content& content) const {
    check.between(content.rules.contract.gauntlet_levels, 0, most_count, "rules.contract.gauntlet_levels");
}

} // namespace meatslicer::sim
