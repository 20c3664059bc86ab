// Where guns and their ammo come from.
#include "sim/guns/guns.hpp"
#include "sim/party/party.hpp"
#include "sim/pickups/drops.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace meatslicer::sim {
namespace {

constexpr double boxes_in_a_tagged_one = 2;
/// From a weapon that another player can use, and from the middle of a room that has been won.
constexpr Vec2 beside{0, 70};

bool holds(const Room& room, const Player& player, WeaponRef weapon, PickupKind kind) {
    return std::ranges::any_of(room.pickups, [&](const Pickup& pickup) {
        return pickup.weapon == weapon && pickup.kind == kind && is_open_to(pickup, player);
    });
}

WeaponRef due_gun(const Tick& tick, const Player& player) {
    for (const Gun& gun : player.arms.bandolier.guns) {
        const auto lies_in = [&](const Room& room) { return holds(room, player, gun.weapon, PickupKind::weapon); };
        if (!gun.found && tick.content[gun.weapon].handling.first_floor <= tick.world.floor &&
            std::ranges::none_of(tick.world.rooms, lies_in)) {
            return gun.weapon;
        }
    }
    return {};
}

/// The neediest that has none lying here already, so that two on offer are a choice.
WeaponRef gun_to_tag(const Tick& tick, const Player& player) {
    const auto rank = [&](const Gun& gun) {
        return std::tuple{!gun.found || tick.content[gun.weapon].magazine == 0,
                          holds(tick.world.room(), player, gun.weapon, PickupKind::ammo),
                          reserve_share(tick.world, tick.content, player, gun)};
    };
    return std::ranges::min_element(player.arms.bandolier.guns, {}, rank)->weapon;
}

} // namespace

double add_to_reserve(const Tick& tick, const Player& player, Gun& gun, double rounds) {
    const double room = reserve_capacity(tick.world, tick.content, player, gun) - gun.reserve;
    const double added = gun.found ? std::max(0.0, std::min(room, rounds)) : 0;
    gun.reserve += added;
    return added;
}

double load_boxes(Tick& tick, Player& player, double boxes, WeaponRef tag) {
    Bandolier& bandolier = player.arms.bandolier;
    int slot = slot_of(player, tag);
    if (slot < 0) {
        const bool has_room = reserve_share(tick.world, tick.content, player, bandolier.held()) < 1;
        slot = has_room ? bandolier.in_hand : neediest_gun(tick.world, tick.content, player);
    }
    Gun& gun = bandolier.guns[slot];
    return add_to_reserve(tick, player, gun,
                          tick.content[gun.weapon].refill * boxes * (tag ? boxes_in_a_tagged_one : 1));
}

void load_every_gun(Tick& tick, Player& player) {
    for (Gun& gun : player.arms.bandolier.guns) {
        add_to_reserve(tick, player, gun, tick.content[gun.weapon].handling.reserve);
    }
}

bool suits_arms(const World& world, const Content& content, const Player& player, const Pickup& pickup) {
    if (!keeps_guns(player)) {
        return !pickup.weapon || (pickup.kind == PickupKind::weapon && !is_gun(content, pickup.weapon));
    }
    const std::vector<Gun>& guns = player.arms.bandolier.guns;
    const int slot = pickup.weapon ? slot_of(player, pickup.weapon) : neediest_gun(world, content, player);
    if (slot < 0 || pickup.kind == PickupKind::weapon) {
        return slot >= 0;
    }
    // A plain box that is free pays score when it does not fit. The rest wait.
    return (!pickup.weapon && pickup.price == 0) || reserve_share(world, content, player, guns[slot]) < 1;
}

bool drop_in_place_of(Tick& tick, const Pickup& weapon) {
    core::FixedList<const Player*, max_players> offered;
    for (const Player* player : party_of(tick.world)) {
        if (is_open_to(weapon, *player)) {
            offered.push(player);
        }
    }
    const bool is_everyone = std::ranges::all_of(offered, [](const Player* player) { return keeps_guns(*player); });
    Pickup share = weapon;
    share.amount = 0;
    for (const Player* player : offered) {
        if (keeps_guns(*player)) {
            const WeaponRef gun = due_gun(tick, *player);
            share.kind = gun ? PickupKind::weapon : PickupKind::ammo;
            share.weapon = gun ? gun : gun_to_tag(tick, *player);
            share.owner = party_size(tick.world) > 1 ? player->index : nobody;
            if (!is_everyone || player != offered[0]) {
                share.origin = share.position += beside;
            }
            drop(tick.world, tick.content, share);
        }
    }
    return is_everyone;
}

void issue_due_guns(Tick& tick) {
    for (const Player* player : party_of(tick.world)) {
        if (const WeaponRef gun = due_gun(tick, *player)) {
            set_out_for(tick, *player, {.kind = PickupKind::weapon, .weapon = gun}, {-beside, {40, 50}});
        }
    }
}

} // namespace meatslicer::sim
