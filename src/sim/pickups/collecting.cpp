#include "meatslicer/sim/holdings.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/guns/guns.hpp"
#include "sim/modes/mode.hpp"
#include "sim/party/party.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"

#include <limits>

namespace meatslicer::sim {
namespace {

constexpr double homecoming_speed = 720;
constexpr int hp_in_a_container = 2;
constexpr std::size_t most_taken_a_tick = 32;

bool needs_healing(const Player& player) {
    return player.hp < player.max_hp || overshield_room(player) > 0;
}

bool is_for_sale(const Pickup& pickup) {
    return pickup.price > 0 || pickup.blood_price > 0;
}

/// A ghost gathers for the party, and may claim an item that is its own.
bool is_meant_for(const Player& player, const Pickup& pickup) {
    if (player.has_fallen()) {
        return is_currency(pickup.kind) || (pickup.owner == player.index && pickup.kind == PickupKind::item);
    }
    return !player.away && is_open_to(pickup, player);
}

/// How fast a pickup comes to a player.
double attraction(const Tick& tick, const Player& player, const Pickup& pickup) {
    if (!is_meant_for(player, pickup) || (pickup.kind == PickupKind::heart && !needs_healing(player))) {
        return 0;
    }
    const PickupRules& rules = tick.rules.pickups;
    const double radius = rules.magnet_radius * player.stat(Stat::magnet);
    const double gap = distance(pickup.position, player.position);
    const double speed = gap < radius ? core::lerp(rules.magnet_speed.high, rules.magnet_speed.low, gap / radius) *
                                            player.stat(Stat::magnet_pull)
                                      : 0;
    return tick.world.room().cleared && is_currency(pickup.kind) ? std::max(speed, homecoming_speed) : speed;
}

/// Toward the nearest of those who draw it.
void attract(const Tick& tick, Pickup& pickup) {
    Vec2 move;
    double least_gap = std::numeric_limits<double>::max();
    for (const Player& player : tick.world.players) {
        const double speed = attraction(tick, player, pickup);
        if (const double gap = distance(pickup.position, player.position); speed > 0 && gap < least_gap) {
            least_gap = gap;
            move = normalized(player.position - pickup.position) * std::min(gap, speed * dt);
        }
    }
    pickup.position += move;
}

struct Claim {
    EntityId pickup;
    int player;
};

/// The nearest player in reach who can take it, or else the nearest in reach, or whoever waits at the stairs, or null.
const Player* find_taker(const Tick& tick, const Pickup& pickup) {
    const auto rank = [&](const Player& player) {
        return std::pair{!can_take(tick.world, tick.content, player, pickup),
                         length_squared(player.position - pickup.position)};
    };
    const Player* taker = nullptr;
    for (const Player& player : tick.world.players) {
        if (within(pickup.position, player.position, tick.rules.pickups.reach) && is_meant_for(player, pickup) &&
            (taker == nullptr || rank(player) < rank(*taker))) {
            taker = &player;
        }
    }
    return taker == nullptr && pickup.kind == PickupKind::stairs ? caller_at(tick.world, pickup.position) : taker;
}

/// Or one who stood where the stairs opened could keep the rest from them.
bool is_crowded_hatch(const Tick& tick, const Pickup& pickup) {
    return pickup.kind == PickupKind::stairs &&
           std::ranges::count_if(tick.players, [&](const Player* player) {
               return within(pickup.position, player->position, tick.rules.pickups.reach);
           }) > 1;
}

/// Returns the player who takes it on this tick, or nobody.
int update(Tick& tick, Pickup& pickup) {
    pickup.previous = pickup.position;
    pickup.age += dt;
    if (pickup.wait > 0 && runs_out(pickup.wait) && pickup.kind == PickupKind::stairs) {
        tick.emit({.kind = EventKind::stairs_opened, .position = pickup.position});
    }
    if (pickup.wait == 0 && is_loose(pickup.kind) && !is_for_sale(pickup) && !pickup.weapon) {
        attract(tick, pickup);
    }
    const Player* taker = find_taker(tick, pickup);
    pickup.underfoot = pickup.underfoot && taker != nullptr && !is_crowded_hatch(tick, pickup);
    if (taker == nullptr || pickup.underfoot || pickup.wait > 0) {
        return nobody;
    }
    if (can_take(tick.world, tick.content, *taker, pickup)) {
        const bool waits = pickup.kind == PickupKind::stairs &&
                           !ask_to_depart(tick, *taker, pickup.position, tick.rules.party.stairs_wait);
        return waits ? nobody : taker->index;
    }
    if (is_for_sale(pickup)) {
        pickup.underfoot = true;
        tick.emit(*taker, {.kind = EventKind::refused, .position = pickup.position, .pickup = pickup.kind});
        tick.mode.trade(tick, *taker, pickup, false);
    }
    return nobody;
}

void spoil_rivals(Tick& tick, const Pickup& chosen) {
    std::vector<Pickup>& pickups = tick.world.room().pickups;
    const auto is_rival = [&](const Pickup& pickup) {
        return chosen.choice_group != 0 && pickup.choice_group == chosen.choice_group && pickup.owner == chosen.owner;
    };
    for (const Pickup& pickup : pickups) {
        if (is_rival(pickup)) {
            tick.emit({.kind = EventKind::spoiled,
                       .position = pickup.position,
                       .weapon = pickup.weapon,
                       .item = pickup.item,
                       .pickup = pickup.kind});
        }
    }
    std::erase_if(pickups, is_rival);
}

void descend(Tick& tick, ZoneRef zone) {
    award(tick, tick.rules.score.descent);
    begin_floor(tick, tick.world.floor + 1, zone);
}

} // namespace

bool can_take(const World& world, const Content& content, const Player& player, const Pickup& pickup) {
    if (!is_meant_for(player, pickup) || world.purse < pickup.price ||
        player.max_hp <= pickup.blood_price * hp_in_a_container) {
        return false;
    }
    switch (pickup.kind) {
    case PickupKind::heart:
        return needs_healing(player) || (player.stat(Stat::heart_bonus) > 0 && !is_for_sale(pickup));
    case PickupKind::ammo:
        return suits_arms(world, content, player, pickup) &&
               (keeps_guns(player) || !is_for_sale(pickup) || player.arms.ammo < ammo_capacity(world, content, player));
    case PickupKind::weapon: return suits_arms(world, content, player, pickup);
    case PickupKind::stairs: return !awaits_victory(world);
    default: return hooks_of(mode_of(world, content)).has_use_for(world, content, player, pickup);
    }
}

void run_pickups(Tick& tick) {
    std::vector<Pickup>& pickups = tick.world.room().pickups;
    // Taking one can drop, spoil or use up another, so they are taken afterwards, each checked again.
    core::FixedList<Claim, most_taken_a_tick> claims;
    for (Pickup& pickup : pickups) {
        if (const int taker = update(tick, pickup); taker != nobody) {
            claims.push({pickup.id, taker});
        }
    }
    std::optional<ZoneRef> descent;
    for (const Claim& claim : claims) {
        Player& player = tick.world.players[claim.player];
        const auto found = std::ranges::find(pickups, claim.pickup, &Pickup::id);
        if (found == pickups.end() || !can_take(tick.world, tick.content, player, *found)) {
            continue;
        }
        const Pickup pickup = *found;
        pickups.erase(found);
        tick.world.purse -= pickup.price;
        apply_grant(player, {.max_hp = -pickup.blood_price * hp_in_a_container});
        spoil_rivals(tick, pickup);
        take(tick, player, pickup);
        if (is_for_sale(pickup)) {
            tick.mode.trade(tick, player, pickup, true);
        }
        if (pickup.kind == PickupKind::stairs) {
            descent = pickup.zone;
        }
    }
    if (descent) {
        descend(tick, *descent);
    }
}

} // namespace meatslicer::sim
