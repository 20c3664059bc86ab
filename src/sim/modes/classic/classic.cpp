#include "sim/modes/classic/classic.hpp"

#include "meatslicer/sim/rolls.hpp"
#include "sim/floor/grid.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/guns/guns.hpp"
#include "sim/pickups/drops.hpp"

namespace meatslicer::sim {
namespace {

constexpr int boss_weapon_bonus = 2;
constexpr int least_room_xp = 3;
constexpr int most_room_xp = 5; // Plus the floor.

void reward_boss(Tick& tick) {
    Random random = room_stream(tick.world, "boss loot");
    set_out(tick, rolled_item(tick, ItemSource::boss, 0), {-120, 30});
    set_out(tick, fresh_weapon(tick, roll_weapon(tick.content, tick.world.floor + boss_weapon_bonus, random)),
            {120, 30});
    set_out(tick, {.kind = PickupKind::ammo}, {0, 30});
    if (random.chance(tick.rules.drops.boss_active)) {
        set_out(tick, rolled_active(tick, random), {0, 150});
    }
    open_stairs(tick);
}

} // namespace

void stock_item_room_extras(Tick& tick) {
    Random random = room_stream(tick.world, "extras");
    const bool has_weapon = random.chance(tick.rules.drops.item_room_weapon);
    const bool has_active = random.chance(tick.rules.drops.item_room_active);
    if (has_weapon) {
        set_out(tick, fresh_weapon(tick, roll_weapon(tick.content, tick.world.floor, random)), {130, 90});
    }
    if (has_active) {
        set_out(tick, rolled_active(tick, random), {-130, 90});
    }
}

std::vector<Room> ClassicMode::lay_out(const FloorOrder& order) const {
    return walk_floor(order.content, order.floor, order.random);
}

void ClassicMode::stock(Tick& tick) const {
    const RoomType type = tick.world.room().type;
    if (type == RoomType::item) {
        set_out(tick, rolled_item(tick, ItemSource::item_room, 0), {});
        stock_item_room_extras(tick);
    } else if (type == RoomType::boss) {
        set_out(tick, {.kind = PickupKind::ammo}, {0, 120});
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
    const Player& luckiest =
        *std::ranges::max_element(world.players, {}, [](const Player& player) { return player.stat(Stat::luck); });
    scatter_gems(tick, centre, random.whole(least_room_xp, most_room_xp + world.floor));
    maybe_drop(tick, luckiest, PickupKind::ammo, tick.rules.drops.room_ammo, centre, random);
    maybe_drop(tick, luckiest, PickupKind::heart, tick.rules.drops.room_heart, centre, random);
}

} // namespace meatslicer::sim
