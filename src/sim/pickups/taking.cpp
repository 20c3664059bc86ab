#include "sim/items/inventory.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

constexpr int capped_item_gems = 5;

void take_xp(Tick& tick, double value) {
    const double xp = value * tick.stat(Stat::xp_gain);
    award(tick, std::round(xp));
    gain_xp(tick, xp);
}

void take_heart(Tick& tick, const Pickup& pickup) {
    const int bonus = tick.whole_stat(Stat::heart_bonus);
    if (bonus > 0 && tick.player.hp >= tick.player.max_hp) {
        award_bonus(tick, tick.rules.score.spare_heart.at(bonus), pickup.position);
    }
    heal(tick, tick.rules.pickups.heart_heal + bonus);
}

/// Returns the rounds loaded.
double take_ammo(Tick& tick, const Pickup& pickup) {
    const WeaponRef special = tick.player.arms.special;
    const double pressure_bonus = 1 + tick.rules.pressure.ammo_share * (tick.world.pressure - 1);
    const double rounds =
        special ? std::ceil(tick.content[special].refill * tick.stat(Stat::ammo_found) * pressure_bonus - 1e-9) : 0;
    const double wasted = load_ammo(tick, rounds);
    if (wasted >= rounds) {
        award_bonus(tick, tick.rules.score.useless_ammo, pickup.position);
    } else if (wasted >= 1) {
        award_bonus(tick, tick.rules.score.wasted_round * std::floor(wasted), pickup.position);
    }
    return rounds - wasted;
}

void put_down(Tick& tick, Pickup pickup) {
    pickup.origin = pickup.position = tick.player.position;
    pickup.wait = tick.rules.pickups.retake_time;
    drop(tick.world, tick.content, pickup);
}

void take_weapon(Tick& tick, const Pickup& pickup) {
    Arms& arms = tick.player.arms;
    if (arms.special == pickup.weapon) {
        load_ammo(tick, pickup.amount);
    } else {
        put_down(tick, {.kind = PickupKind::weapon, .amount = arms.ammo, .weapon = arms.special});
        arms.special = pickup.weapon;
        arms.ammo = pickup.amount;
        arms.charge = 0;
    }
    arms.special_in_hand = arms.ammo > 0;
}

void take_active(Tick& tick, const Pickup& pickup) {
    Arms& arms = tick.player.arms;
    put_down(tick, {.kind = PickupKind::active, .amount = 1.0 * arms.active_charges, .active = arms.active});
    arms.active = pickup.active;
    arms.active_charges = static_cast<int>(std::clamp(pickup.amount, 0.0, 1.0 * tick.content[pickup.active].cost));
}

void pay_for_capped_item(Tick& tick, const Pickup& pickup) {
    tick.emit({.kind = EventKind::item_maxed, .position = pickup.position, .item = pickup.item});
    award_bonus(tick, tick.rules.score.capped_item, pickup.position);
    for (int gem = 0; gem < capped_item_gems; ++gem) {
        scatter_gems(tick, pickup.position, 1);
    }
}

void take_contract_goods(Tick& tick, const Pickup& pickup) {
    Player& player = tick.player;
    const ContractRules& rules = tick.rules.contract;
    switch (pickup.kind) {
    case PickupKind::scrap: player.scraps += static_cast<int>(std::clamp(pickup.amount, 1.0, 1000.0)); break;
    case PickupKind::keycard: player.keycard = pickup.keycard; break;
    case PickupKind::reroll: ++player.rerolls; break;
    case PickupKind::armor: player.plating = std::min(rules.armor_limit, player.plating + rules.armor_points); break;
    case PickupKind::armor_shard: ++player.plating; break;
    case PickupKind::soul_sphere:
        player.hp = std::min(player.hp + rules.soul_heal, player.max_hp + rules.soul_surplus);
        player.timers[Timer::soul_fade] = rules.soul_fade;
        break;
    case PickupKind::berserk:
        heal(tick, player.max_hp - player.hp);
        player.timers[Timer::berserk] = rules.berserk_time;
        break;
    case PickupKind::invulnerability: player.timers[Timer::invulnerable] = rules.invulnerable_time; break;
    case PickupKind::backpack:
        ++player.arms.backpacks;
        load_ammo(tick, player.arms.special ? tick.content[player.arms.special].magazine : 0);
        break;
    default: break;
    }
}

} // namespace

void take(Tick& tick, const Pickup& pickup) {
    double amount = pickup.amount;
    switch (pickup.kind) {
    case PickupKind::gem:
    case PickupKind::big_gem: take_xp(tick, pickup.amount); break;
    case PickupKind::heart: take_heart(tick, pickup); break;
    case PickupKind::ammo: amount = take_ammo(tick, pickup); break;
    case PickupKind::weapon: take_weapon(tick, pickup); break;
    case PickupKind::active: take_active(tick, pickup); break;
    case PickupKind::item:
        if (!add_item(tick.player, tick.content, pickup.item)) {
            pay_for_capped_item(tick, pickup);
            return;
        }
        amount = tier_of(tick.player, pickup.item);
        break;
    default: take_contract_goods(tick, pickup);
    }
    tick.emit({.kind = EventKind::picked_up,
               .position = pickup.position,
               .amount = amount,
               .weapon = pickup.weapon,
               .item = pickup.item,
               .active = pickup.active,
               .pickup = pickup.kind});
}

} // namespace meatslicer::sim
