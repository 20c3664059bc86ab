#pragma once

#include "meatslicer/sim/content/stats.hpp"

namespace meatslicer::sim {

struct OwnedItem {
    ItemRef item;
    int tier = 1;
    MEATSLICER_FIELDS(item, tier)
};

struct OwnedPerk {
    PerkRef perk;
    int stacks = 1;
    MEATSLICER_FIELDS(perk, stacks)
};

struct Arms {
    WeaponRef special;
    double ammo = 0;
    bool special_in_hand = false;
    bool endless_ammo = false;
    bool firing = false;
    /// In seconds at the weapon's own rate.
    double cooldown = 0;
    /// A beam's, from 0 to 1.
    double charge = 0;
    std::int64_t pulls = 0;
    int backpacks = 0;
    ActiveRef active;
    int active_charges = 0;
    MEATSLICER_FIELDS(special, ammo, special_in_hand, endless_ammo, firing, cooldown, charge, pulls, backpacks, active,
                      active_charges)
};

/// Each is on while its time is above zero.
MEATSLICER_ENUM(Timer, immunity, dash_recovery, frenzy, pain, storm, draught, slow_time, panic, berserk, invulnerable,
                sure_crits, metronome, thresher, grinder_aura, soul_fade, door_refusal)

/// What the procs have to remember.
struct ProcState {
    double orbit_angle = 0;
    double storm_angle = 0;
    /// The active behind each timed effect, which outlasts a swap.
    ActiveRef storm;
    double draught_bonus = 0;
    double slow_time_pace = 1;
    double mortar_hits = 0;
    int blocks_used = 0;
    int revives_used = 0;
    bool last_cut_used = false;
    int metronome_beats = 0;
    int metronome_debt = 0;
    /// The play ticks of the latest kills and hurts, newest first.
    std::vector<std::int64_t> recent_kills;
    std::vector<std::int64_t> recent_hurts;
    MEATSLICER_FIELDS(orbit_angle, storm_angle, storm, draught_bonus, slow_time_pace, mortar_hits, blocks_used,
                      revives_used, last_cut_used, metronome_beats, metronome_debt, recent_kills, recent_hurts)
};

struct Player {
    Vec2 position;
    Vec2 previous;
    /// The walk of the last tick, in pixels a second.
    Vec2 velocity;
    /// A unit vector toward `aim_point`.
    Vec2 aim{1, 0};
    Vec2 aim_point{960, 320};
    /// Above `max_hp` only after a soul sphere.
    int hp = 1;
    int max_hp = 1;
    int shield = 0;
    /// Contract's armor pickups: each point stops one whole hit. The `armor` stat is the chance to block.
    int plating = 0;
    double stamina = 1;
    bool sprinting = false;
    int level = 1;
    double xp = 0;
    int rerolls = 0;
    int scraps = 0;
    Keycard keycard = Keycard::none;
    Stats stats;
    /// In the order they were first taken.
    std::vector<OwnedItem> items;
    std::vector<OwnedPerk> perks;
    Arms arms;
    EnumMap<Timer, double> timers;
    ProcState procs;
    MEATSLICER_FIELDS(position, previous, velocity, aim, aim_point, hp, max_hp, shield, plating, stamina, sprinting,
                      level, xp, rerolls, scraps, keycard, stats, items, perks, arms, timers, procs)
};

} // namespace meatslicer::sim
