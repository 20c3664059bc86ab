#pragma once

#include "meatslicer/sim/basics.hpp"

#include <string>
#include <vector>

namespace meatslicer::sim {

// Everything that an item, perk, butcher, mode or twist can change. data/stats.json says what each one means.
// clang-format off
MEATSLICER_ENUM_WITH_QUIRKS(Stat,
    damage, fire_rate, move_speed, shot_speed, range, size, knockback, crit_chance, crit_damage,
    pierce, bounce, homing, split, fan, rear, choir_volleys, sidearm_volleys,
    ammo_efficiency, ammo_found, ammo_cost, magnet, magnet_pull, xp_gain, luck, rerolls_per_level,
    shards, expiry_shards, chain, mortar, bleed, ignite_chance, chill_chance, acid_chance, pull_chance, stun_chance,
    stun_rating, execute_bonus, burning_bonus,
    lifesteal_chance, kill_blast, kill_burst, kill_pool, kill_pull, bonus_xp_chance, frenzy, kill_rhythm,
    armor, hurt_immunity, hurt_penalty, room_blocks, max_shield, overshield, revives, last_cut, pain_bonus, thorns,
    retaliation, heart_bonus, room_heal, room_heal_chance, metronome,
    MEATSLICER_QUIRKS,
    orbitals, orbital_speed, orbital_damage, thresher, grinder_aura,
    ammo_on_kill, close_kill_heal, dash_fire, dash_crits,
    pressure_gain, score_gain, enemy_health, enemy_speed, boss_health, boss_tier, hostile_shot_speed, wave_size, elite_chance,
    ammo_drops, heart_drops, prices, enemy_tempo, wave_overlap, elite_items)

/// The last of the stats, which belong to the world, whoever holds the thing that changes them.
MEATSLICER_ENUM(WorldStat,
    pressure_gain, score_gain, enemy_health, enemy_speed, boss_health, boss_tier, hostile_shot_speed, wave_size, elite_chance,
    ammo_drops, heart_drops, prices, enemy_tempo, wave_overlap, elite_items)
// clang-format on

static_assert(enum_names(Stat{}).ends_with(enum_names(WorldStat{})));
inline constexpr std::size_t player_stat_count = core::enum_count<Stat>() - core::enum_count<WorldStat>();

using PlayerStats = EnumMap<Stat, double, player_stat_count>;
using WorldStats = EnumMap<WorldStat, double>;

/// None for one of a player's.
constexpr std::optional<WorldStat> as_world_stat(Stat stat) {
    const auto index = static_cast<std::size_t>(stat);
    return index < player_stat_count ? std::nullopt : std::optional(static_cast<WorldStat>(index - player_stat_count));
}

constexpr Stat stat_for(Quirk quirk) {
    static_assert(static_cast<int>(Quirk::stray) == 0);
    return static_cast<Stat>(static_cast<int>(Stat::stray) + static_cast<int>(quirk));
}

/// None for a stat that is only a number.
constexpr std::optional<Quirk> as_quirk(Stat stat) {
    constexpr auto count = static_cast<int>(core::enum_count<Quirk>());
    const int index = static_cast<int>(stat) - static_cast<int>(Stat::stray);
    return index >= 0 && index < count ? std::optional(static_cast<Quirk>(index)) : std::nullopt;
}

MEATSLICER_ENUM(Unit, multiplier, percent, count, seconds)

struct StatRow {
    std::string name;
    /// A phrase in which `{}` stands for an effect's figure. Without one, an effect reads "+25% name".
    /// A quirk's names its figures: `{damage}`, `{radius}`, `{count}`, `{share}`, `{time}` and `{rest}`.
    std::string text;
    Unit unit = Unit::count;
    double base = 0;
    double cap = 1e6;
    bool lower_is_better = false;
    MEATSLICER_FIELDS(name, text, unit, base, cap, lower_is_better)
};

/// Applied once for each tier or pick: `stat = (stat + add) * multiply`, up to the stat's cap.
struct Effect {
    Stat stat = Stat::damage;
    double add = 0;
    double multiply = 1;
    MEATSLICER_FIELDS(stat, add, multiply)
};

/// What happens once, at the moment of pickup.
struct Grant {
    int max_hp = 0;
    int set_max_hp = 0;
    int heal = 0;
    bool full_heal = false;
    int shield = 0;
    int rerolls = 0;
    MEATSLICER_FIELDS(max_hp, set_max_hp, heal, full_heal, shield, rerolls)
};

} // namespace meatslicer::sim
