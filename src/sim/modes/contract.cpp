#include "sim/floor/grid.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/modes/plans.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {
namespace {

constexpr int first_floor_with_block = 2;
constexpr int first_floor_with_elites = 2;

struct Opening {
    int room;
    Side side;
};

/// Adds a dead end off the start or a fight. Returns where its door is, or nothing if there is no space.
std::optional<Opening> add_side_room(std::vector<Room>& rooms, int hosts, RoomType type, Random& random) {
    std::vector<Opening> openings;
    for (int host = 0; host < hosts; ++host) {
        const bool may_host = rooms[host].type == RoomType::combat || rooms[host].type == RoomType::start;
        for (const Side side : core::all_of<Side>()) {
            if (may_host && neighbour(rooms, host, side) < 0) {
                openings.push_back({host, side});
            }
        }
    }
    if (openings.empty()) {
        return std::nullopt;
    }
    const Opening opening = openings[random.below(openings.size())];
    const int added = attach_room(rooms, opening.room, opening.side);
    rooms[added].type = type;
    return opening;
}

void lock_boss_doors(std::vector<Room>& rooms, Keycard card) {
    for (Room& room : rooms) {
        for (Door& door : room.doors.values) {
            door.lock = door.to >= 0 && rooms[door.to].type == RoomType::boss ? card : Keycard::none;
        }
    }
}

/// False when the walk left too little wall to build on.
bool add_side_rooms(std::vector<Room>& rooms, const ModeRow& mode, int floor, Random& random) {
    const int hosts = static_cast<int>(rooms.size());
    const auto add = [&](RoomType type) { return add_side_room(rooms, hosts, type, random); };
    for (const FloorRule& rule : mode.floors) {
        if (rule.floor == floor && rule.keycard != Keycard::none && std::ssize(rooms) == hosts) {
            if (!add(RoomType::combat)) {
                return false;
            }
            rooms.back().keycard = rule.keycard;
            lock_boss_doors(rooms, rule.keycard);
        }
    }
    const std::optional<Opening> secret = add(RoomType::secret);
    if (!secret) {
        return false;
    }
    rooms[secret->room].doors[secret->side].hidden = rooms.back().doors[opposite(secret->side)].hidden = true;
    return add(RoomType::counter) && (floor < first_floor_with_block || add(RoomType::block)) &&
           (floor < first_floor_with_elites || add(RoomType::elite));
}

std::vector<Room> lay_out(const Content& content, const ModeRow& mode, int floor, Random& random) {
    while (true) {
        std::vector<Room> rooms = walk_floor(content, floor, random);
        if (add_side_rooms(rooms, mode, floor, random)) {
            return rooms;
        }
    }
}

void fit_out(const Content& content, int floor, std::vector<Room>& rooms, Random& random) {
    std::vector<bool> used(content.layouts.size());
    for (Room& room : rooms) {
        if (room.type != RoomType::combat && room.type != RoomType::elite) {
            continue;
        }
        std::vector<double> weights;
        for (const LayoutRow& layout : content.layouts) {
            weights.push_back(layout.shape == room.shape && layout.first_floor <= floor && !used[weights.size()] ? 1
                                                                                                                 : 0);
        }
        if (const int chosen = random.weighted(weights); chosen >= 0) {
            used[chosen] = true;
            room.props = content.layouts[chosen].props;
        }
    }
}

void stock_counter(Tick& tick) {
    const auto sell = [&](Pickup goods, Vec2 place) {
        goods.price = price_of(tick, goods);
        set_out(tick, goods, place);
    };
    for (const int slot : {0, 1}) {
        if (const Pickup goods = rolled_item(tick, ItemSource::counter, slot); goods.item) {
            sell(goods, {slot * 200.0 - 100, -80});
        }
    }
    // The middle lanes stay free, so that nobody buys by walking in.
    const PickupKind special = tick.world.floor % 2 == 0 ? PickupKind::backpack : PickupKind::armor;
    const std::array kinds{PickupKind::heart, PickupKind::ammo, PickupKind::reroll, special};
    const std::array places{-190.0, -90.0, 90.0, 190.0};
    for (std::size_t slot = 0; slot < kinds.size(); ++slot) {
        sell({.kind = kinds[slot]}, {places[slot], 85});
    }
}

void stock_secret(Tick& tick) {
    const std::array power_ups{PickupKind::soul_sphere, PickupKind::berserk, PickupKind::invulnerability};
    set_out(tick, {.kind = power_ups[(tick.world.floor - 1) % power_ups.size()]}, {});
    set_out(tick, {.kind = PickupKind::ammo}, {-90, 50});
    set_out(tick, {.kind = PickupKind::armor_shard}, {90, 50});
}

/// They stand off the lanes between the doors, so that nobody chooses by walking in.
void offer_two_items(Tick& tick, ItemSource source, int blood_price = 0) {
    for (const int slot : {0, 1}) {
        Pickup choice = rolled_item(tick, source, slot);
        choice.choice_group = 1;
        choice.blood_price = choice.item ? std::clamp(blood_price, 0, most_hp) : 0;
        set_out(tick, choice, {slot * 180.0 - 90, -70});
    }
}

void stock(Tick& tick) {
    switch (tick.world.room().type) {
    case RoomType::item:
        offer_two_items(tick, ItemSource::item_room);
        stock_item_room_extras(tick);
        break;
    case RoomType::counter: stock_counter(tick); break;
    case RoomType::secret: stock_secret(tick); break;
    case RoomType::block: offer_two_items(tick, ItemSource::block, tick.rules.contract.block_containers); break;
    default: classic_plan.stock(tick);
    }
}

void reward(Tick& tick) {
    const Room& room = tick.world.room();
    classic_plan.reward(tick);
    if (room.keycard != Keycard::none) {
        set_out(tick, {.kind = PickupKind::keycard, .keycard = room.keycard}, {});
    }
    if (room.type == RoomType::elite) {
        offer_two_items(tick, ItemSource::item_room);
        set_out(tick, {.kind = PickupKind::armor}, {0, 70});
    } else if (room.type == RoomType::boss) {
        scatter_scraps(tick, room.bounds.centre(), tick.rules.contract.boss_scraps);
    }
}

} // namespace

const Plan contract_plan{lay_out, fit_out, stock, reward};

} // namespace meatslicer::sim
