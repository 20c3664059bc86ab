#include "sim/floor/rooms.hpp"
#include "sim/items/inventory.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"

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

bool is_currency(PickupKind kind) {
    return kind == PickupKind::gem || kind == PickupKind::big_gem || kind == PickupKind::scrap;
}

void attract(Tick& tick, Pickup& pickup) {
    const Player& player = tick.player;
    if (!is_loose(pickup.kind) || is_for_sale(pickup) || (pickup.kind == PickupKind::heart && !needs_healing(player))) {
        return;
    }
    const PickupRules& rules = tick.rules.pickups;
    const double radius = rules.magnet_radius * tick.stat(Stat::magnet);
    const double gap = distance(pickup.position, player.position);
    double speed = gap < radius ? core::lerp(rules.magnet_speed.high, rules.magnet_speed.low, gap / radius) *
                                      tick.stat(Stat::magnet_pull)
                                : 0;
    if (tick.world.room().cleared && is_currency(pickup.kind)) {
        speed = std::max(speed, homecoming_speed);
    }
    if (speed > 0) {
        pickup.position += normalized(player.position - pickup.position) * std::min(gap, speed * dt);
    }
}

/// Returns whether the player takes it on this tick.
bool update(Tick& tick, Pickup& pickup) {
    pickup.previous = pickup.position;
    pickup.age += dt;
    if (pickup.wait > 0 && runs_out(pickup.wait) && pickup.kind == PickupKind::stairs) {
        tick.emit({.kind = EventKind::stairs_opened, .position = pickup.position});
    }
    if (pickup.wait == 0) {
        attract(tick, pickup);
    }
    const bool in_reach = within(pickup.position, tick.player.position, tick.rules.pickups.reach);
    pickup.underfoot = pickup.underfoot && in_reach;
    if (!in_reach || pickup.underfoot || pickup.wait > 0) {
        return false;
    }
    if (can_take(tick.world, tick.content, pickup)) {
        return true;
    }
    if (is_for_sale(pickup)) {
        pickup.underfoot = true;
        tick.emit({.kind = EventKind::refused, .position = pickup.position, .pickup = pickup.kind});
    }
    return false;
}

void spoil_rivals(Tick& tick, int group) {
    std::vector<Pickup>& pickups = tick.world.room().pickups;
    const auto is_rival = [&](const Pickup& pickup) { return group != 0 && pickup.choice_group == group; };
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

void descend(Tick& tick) {
    award(tick, tick.rules.score.descent);
    begin_floor(tick, tick.world.floor + 1);
}

} // namespace

bool can_take(const World& world, const Content& content, const Pickup& pickup) {
    const Player& player = world.player;
    const ContractRules& contract = content.rules.contract;
    if (player.scraps < pickup.price || player.max_hp <= pickup.blood_price * hp_in_a_container) {
        return false;
    }
    switch (pickup.kind) {
    case PickupKind::heart: return needs_healing(player) || (world.stat(Stat::heart_bonus) > 0 && !is_for_sale(pickup));
    case PickupKind::ammo: return !is_for_sale(pickup) || player.arms.ammo < ammo_capacity(world, content);
    case PickupKind::stairs: return !awaits_victory(world);
    case PickupKind::armor: return player.plating < contract.armor_limit;
    case PickupKind::armor_shard: return player.plating < contract.shard_limit;
    case PickupKind::backpack: return player.arms.backpacks < contract.backpack_limit;
    default: return true;
    }
}

void run_pickups(Tick& tick) {
    std::vector<Pickup>& pickups = tick.world.room().pickups;
    // Taking one can drop, spoil or use up another, so they are taken afterwards, each checked again.
    core::FixedList<EntityId, most_taken_a_tick> reached;
    for (Pickup& pickup : pickups) {
        if (update(tick, pickup)) {
            reached.push(pickup.id);
        }
    }
    bool descends = false;
    for (const EntityId id : reached) {
        const auto found =
            std::find_if(pickups.begin(), pickups.end(), [&](const Pickup& pickup) { return pickup.id == id; });
        if (found == pickups.end() || !can_take(tick.world, tick.content, *found)) {
            continue;
        }
        const Pickup pickup = *found;
        pickups.erase(found);
        tick.player.scraps -= pickup.price;
        apply_grant(tick.player, {.max_hp = -pickup.blood_price * hp_in_a_container});
        spoil_rivals(tick, pickup.choice_group);
        take(tick, pickup);
        descends = descends || pickup.kind == PickupKind::stairs;
    }
    if (descends) {
        descend(tick);
    }
}

} // namespace meatslicer::sim
