#include "meatslicer/sim/recipes.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/guns/guns.hpp"
#include "sim/items/procs.hpp"
#include "sim/items/quirks/hooks.hpp"
#include "sim/weapons/tricks.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

constexpr double split_gap = 8;
constexpr double fan_gap = 0.16;
constexpr double rear_gap = 0.18;
constexpr int choir_bar = 4;
constexpr double bonus_per_unusable_point = 0.06;
/// So that one plain Heavy Hand, at 20%, is half a point.
constexpr double points_per_knockback = 2.5;
constexpr int most_pulls_a_tick = 64;

bool is_melee(Delivery delivery) {
    return delivery == Delivery::sweep || delivery == Delivery::grind || delivery == Delivery::slam;
}

double unusable_points(const PlayerStats& stats, const WeaponRow& row) {
    if (row.delivery == Delivery::shot || row.delivery == Delivery::jar) {
        const bool shuns_walls = row.trick.kind == TrickKind::follow;
        return (row.pierces_all ? stats[Stat::pierce] : 0) + (shuns_walls ? stats[Stat::bounce] : 0);
    }
    return stats[Stat::pierce] + stats[Stat::bounce] + stats[Stat::homing];
}

double attack_damage(const Tick& tick, const Player& player, const WeaponRow& row) {
    const double melee = is_melee(row.delivery) ? boons_of(tick.world, tick.content, player).melee : 1;
    return row.damage * tick.damage(player) * unusable_bonus(mode_of(tick.world, tick.content), player, row) * melee;
}

void pull(Tick& tick, Player& player, WeaponRef weapon, double charge = 1) {
    const WeaponRow& row = tick.content[weapon];
    Attack attack{.weapon = weapon,
                  .origin = player.position,
                  .facing = player.aim,
                  .direction = player.aim,
                  .damage = attack_damage(tick, player, row) * core::lerp(row.least_charge, 1, charge),
                  .sure_crit = player.timers[Timer::sure_crits] > 0,
                  .charge = charge};
    const bool encore = ++player.arms.pulls % choir_bar == 0;
    const int volleys = (player.arms.special_in_hand ? 1 : player.whole_stat(Stat::sidearm_volleys)) +
                        (encore ? player.whole_stat(Stat::choir_volleys) : 0);
    tick.emit_thinned(player, {.kind = EventKind::fired,
                               .position = player.position + rotated({muzzle_distance, row.offset}, player.aim),
                               .direction = player.aim,
                               .weapon = weapon});
    for (; attack.volley < volleys; ++attack.volley) {
        fire_volley(tick, player, attack);
    }
    make_noise(tick, player.position, player.index);
    on_pull(tick, player);
    quirks_on_pull(tick, player, attack);
}

/// An empty special goes to the holster.
void spend_ammo(Tick& tick, Player& player, double rounds) {
    Arms& arms = player.arms;
    if ((!arms.special_in_hand && !keeps_guns(player)) || arms.endless_ammo || player.timers[Timer::draught] > 0) {
        return;
    }
    const double saving = std::max(least_ammo_cost, 1 / std::max(0.01, player.stat(Stat::ammo_efficiency)));
    if (keeps_guns(player)) {
        spend_rounds(tick, player, rounds * saving * player.stat(Stat::ammo_cost));
        return;
    }
    count_down(arms.ammo, rounds * saving * player.stat(Stat::ammo_cost));
    if (arms.ammo == 0) {
        quirks_on_empty(tick, player);
    }
    if (arms.ammo == 0) {
        arms.special_in_hand = false;
        tick.emit(player, {.kind = EventKind::ran_dry, .position = player.position, .weapon = arms.special});
    }
}

void charge_beam(Tick& tick, Player& player, WeaponRef weapon, double progress) {
    Arms& arms = player.arms;
    const WeaponRow& row = tick.content[weapon];
    if (player.timers[Timer::panic] > 0) {
        arms.charge = 0;
    } else if (arms.firing) {
        const bool was_full = arms.charge >= 1;
        arms.charge = std::min(1.0, arms.charge + progress * std::sqrt(player.stat(Stat::shot_speed)) / row.interval);
        if (arms.charge >= 1 && !was_full) {
            tick.emit(player, {.kind = EventKind::charge_full, .position = player.position, .weapon = weapon});
        }
    } else if (const double charge = std::exchange(arms.charge, 0); charge > 0 && charge >= row.least_charge) {
        pull(tick, player, weapon, charge);
        spend_ammo(tick, player, 1);
    }
}

WeaponRef next_special(const Content& content, WeaponRef after) {
    if (const RecipeRef cut = cut_that_makes(content, after)) {
        after = content[cut].weapon;
    }
    for (int index = after.index + 1; index < std::ssize(content.weapons); ++index) {
        if (content.weapons[index].magazine > 0 && !content.weapons[index].extra) {
            return {index};
        }
    }
    return {};
}

} // namespace

void fire_volley(Tick& tick, const Player& player, const Attack& aimed) {
    const auto deliver_turned = [&](Vec2 facing, double angle) {
        Attack turned = aimed;
        turned.facing = facing;
        turned.direction = rotated(facing, angle);
        deliver(tick, player, turned);
    };
    const int split = player.whole_stat(Stat::split);
    for (int copy = 0; copy <= split; ++copy) {
        Attack parallel = aimed;
        parallel.origin += right_of(aimed.direction) * ((copy - split / 2.0) * split_gap);
        deliver(tick, player, parallel);
    }
    for (int level = 1; level <= player.whole_stat(Stat::fan); ++level) {
        deliver_turned(aimed.facing, -fan_gap * level);
        deliver_turned(aimed.facing, fan_gap * level);
    }
    const int rear = player.whole_stat(Stat::rear);
    for (int copy = 0; copy < rear; ++copy) {
        deliver_turned(-aimed.facing, (copy - (rear - 1) / 2.0) * rear_gap);
    }
}

double unusable_bonus(const ModeRow& mode, const Player& player, const WeaponRow& row) {
    const PlayerStats& stats = player.stats;
    const bool never_pushes = row.delivery == Delivery::grind || row.delivery == Delivery::trap;
    const double idle_knockback = mode.knockback_counts && never_pushes ? std::max(0.0, stats[Stat::knockback] - 1) : 0;
    return 1 + bonus_per_unusable_point * (unusable_points(stats, row) + points_per_knockback * idle_knockback);
}

void pull_trigger(Tick& tick, Player& player) {
    Arms& arms = player.arms;
    const WeaponRef weapon = weapon_in_hand(player, tick.content);
    const WeaponRow& row = tick.content[weapon];
    const double progress = dt * fire_rate_multiplier(tick.world, tick.content, player) * spin_pace(player, row);
    if (row.delivery == Delivery::beam) {
        charge_beam(tick, player, weapon, progress);
    } else if (arms.firing) {
        // Every pull that falls inside this tick is made, and the remainder carries over.
        constexpr double rounding = 1e-9;
        for (int pulls = 0; pulls < most_pulls_a_tick && arms.firing && arms.cooldown < progress - rounding &&
                            weapon == weapon_in_hand(player, tick.content);
             ++pulls) {
            pull(tick, player, weapon);
            arms.cooldown += row.interval;
            spend_ammo(tick, player, row.drain > 0 ? 0 : 1);
            if (keeps_guns(player)) {
                arms.bandolier.press = 0;
                arms.firing = arms.firing && !row.handling.once_a_press;
            }
        }
        spend_ammo(tick, player, row.drain * dt);
    }
    count_down(arms.cooldown, progress);
}

void swap_weapon(Tick& tick, Player& player) {
    Arms& arms = player.arms;
    if (tick.world.setup.armory) {
        arms.special = next_special(tick.content, arms.special_in_hand ? arms.special : WeaponRef{});
        arms.special_in_hand = static_cast<bool>(arms.special);
        arms.ammo = arms.special ? tick.content[arms.special].magazine : 0;
        make_recipes(tick.world, tick.content, player, tick.events);
    } else if (arms.special && arms.ammo > 0) {
        arms.special_in_hand = !arms.special_in_hand;
    } else {
        return;
    }
    arms.charge = 0;
    tick.emit(
        player,
        {.kind = EventKind::swapped, .position = player.position, .weapon = weapon_in_hand(player, tick.content)});
    quirks_on_swap(tick, player);
}

double load_ammo(Tick& tick, Player& player, double ammo) {
    if (keeps_guns(player)) {
        return ammo - add_to_reserve(tick, player, player.arms.bandolier.held(), ammo);
    }
    double& held = player.arms.ammo;
    const double loaded = std::clamp(ammo_capacity(tick.world, tick.content, player) - held, 0.0, std::max(0.0, ammo));
    held += loaded;
    return ammo - loaded;
}

} // namespace meatslicer::sim
