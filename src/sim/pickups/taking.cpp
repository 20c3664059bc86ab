#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/recipes.hpp"
#include "sim/guns/guns.hpp"
#include "sim/items/quirks/hooks.hpp"
#include "sim/modes/mode.hpp"
#include "sim/party/party.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

constexpr int capped_item_gems = 5;

/// Everyone gains the same, so that all level up together and play stops for one draft, not four. A party meets more
/// enemies, so each is worth less, and levels come as often as for one.
void take_xp(Tick& tick, double value) {
    const auto party = party_of(tick.world);
    double gain = 0;
    for (const Player* player : party) {
        gain += player->stat(Stat::xp_gain) / static_cast<double>(party.size());
    }
    award(tick, std::round(value * gain));
    for (Player* player : party) {
        gain_xp(tick, *player, value * gain / crowd_scale(tick));
    }
}

void take_heart(Tick& tick, Player& player, const Pickup& pickup) {
    const int bonus = player.whole_stat(Stat::heart_bonus);
    if (bonus > 0 && player.hp >= player.max_hp) {
        award_bonus(tick, tick.rules.score.spare_heart.at(bonus), pickup.position);
    }
    heal(tick, player, tick.rules.pickups.heart_heal + bonus);
}

/// Returns the rounds loaded.
double take_ammo(Tick& tick, Player& player, const Pickup& pickup) {
    const WeaponRef special = player.arms.special;
    const double pressure_bonus = 1 + tick.rules.pressure.ammo_share * (tick.world.pressure - 1);
    if (keeps_guns(player)) {
        const double loaded = load_boxes(tick, player, player.stat(Stat::ammo_found) * pressure_bonus, pickup.weapon);
        if (loaded == 0) {
            award_bonus(tick, tick.rules.score.useless_ammo, pickup.position);
        }
        return loaded;
    }
    const double rounds =
        special ? std::ceil(tick.content[special].refill * player.stat(Stat::ammo_found) * pressure_bonus - 1e-9) : 0;
    const double wasted = load_ammo(tick, player, rounds);
    if (wasted >= rounds) {
        award_bonus(tick, tick.rules.score.useless_ammo, pickup.position);
    } else if (wasted >= 1) {
        award_bonus(tick, tick.rules.score.wasted_round * std::floor(wasted), pickup.position);
    }
    return rounds - wasted;
}

void put_down(Tick& tick, const Player& player, Pickup pickup) {
    pickup.origin = pickup.position = player.position;
    pickup.wait = tick.rules.pickups.retake_time;
    drop(tick.world, tick.content, pickup);
}

void take_weapon(Tick& tick, Player& player, const Pickup& pickup) {
    Arms& arms = player.arms;
    if (const int slot = slot_of(player, pickup.weapon); slot >= 0) {
        if (arms.bandolier.guns[slot].found) {
            load_boxes(tick, player, 1, pickup.weapon);
        } else {
            give_gun(player, tick.content, pickup.weapon);
        }
        return;
    }
    if (arms.special == pickup.weapon) {
        load_ammo(tick, player, pickup.amount);
    } else if (refills(tick.content, player, pickup.weapon)) {
        const double magazines = pickup.amount / std::max(1, tick.content[pickup.weapon].magazine);
        load_ammo(tick, player, magazines * tick.content[arms.special].magazine);
    } else {
        put_down(tick, player, {.kind = PickupKind::weapon, .amount = arms.ammo, .weapon = arms.special});
        arms.special = pickup.weapon;
        arms.ammo = pickup.amount;
        arms.charge = 0;
    }
    arms.special_in_hand = arms.ammo > 0;
}

void take_active(Tick& tick, Player& player, const Pickup& pickup) {
    Arms& arms = player.arms;
    put_down(tick, player, {.kind = PickupKind::active, .amount = 1.0 * arms.active_charges, .active = arms.active});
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

} // namespace

void take(Tick& tick, Player& player, const Pickup& pickup) {
    double amount = pickup.amount;
    switch (pickup.kind) {
    case PickupKind::gem:
    case PickupKind::big_gem: take_xp(tick, pickup.amount); break;
    case PickupKind::heart: take_heart(tick, player, pickup); break;
    case PickupKind::ammo: amount = take_ammo(tick, player, pickup); break;
    case PickupKind::weapon: take_weapon(tick, player, pickup); break;
    case PickupKind::active: take_active(tick, player, pickup); break;
    case PickupKind::item:
        if (!add_item(tick.world, tick.content, player, pickup.item)) {
            pay_for_capped_item(tick, pickup);
            return;
        }
        amount = tier_of(player, pickup.item);
        break;
    default: tick.mode.take(tick, player, pickup);
    }
    tick.emit(player, {.kind = EventKind::picked_up,
                       .position = pickup.position,
                       .amount = amount,
                       .weapon = pickup.weapon,
                       .item = pickup.item,
                       .active = pickup.active,
                       .pickup = pickup.kind,
                       .key = pickup.key});
    if (is_currency(pickup.kind)) {
        quirks_on_currency(tick, player);
    }
    if (pickup.item || pickup.weapon) {
        make_recipes(tick.world, tick.content, player, tick.events);
    }
}

} // namespace meatslicer::sim
