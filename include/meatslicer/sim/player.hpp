#pragma once

#include "meatslicer/sim/bandolier.hpp"
#include "meatslicer/sim/content/stats.hpp"
#include "meatslicer/sim/quirks/state.hpp"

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
    ActiveRef active;
    int active_charges = 0;
    /// What a cut has made of the usual one, or none.
    WeaponRef sidearm;
    /// From 0 to 1: how far a weapon that spins up has done so.
    double spin = 0;
    /// What is left of a recoil, in pixels a second.
    Vec2 kick;
    Bandolier bandolier;
    MEATSLICER_FIELDS(special, ammo, special_in_hand, endless_ammo, firing, cooldown, charge, pulls, active,
                      active_charges, sidearm, spin, kick, bandolier)
};

/// Each is on while its time is above zero.
MEATSLICER_ENUM(Timer, immunity, dash_recovery, frenzy, pain, storm, draught, slow_time, panic, sure_crits, metronome,
                thresher, grinder_aura, door_refusal, wail)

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

struct PerkOffer {
    PerkRef perk;
    /// A place in the mode's `perk_strengths`.
    int strength = 0;
    MEATSLICER_FIELDS(perk, strength)
};

struct Draft {
    /// The open one included.
    int owed = 0;
    int taken = 0;
    int rerolls_spent = 0;
    /// Empty unless it is open.
    std::vector<PerkOffer> offers;
    MEATSLICER_FIELDS(owed, taken, rerolls_spent, offers)
};

/// One player's part in a run that is shared. It is not kept for one who plays alone.
struct Contribution {
    std::int64_t kills = 0;
    double damage = 0;
    std::int64_t damage_taken = 0;
    int falls = 0;
    int friends_raised = 0;
    MEATSLICER_FIELDS(kills, damage, damage_taken, falls, friends_raised)
};

struct Player {
    /// Its own place in `World::players`.
    int index = 0;
    Vec2 position;
    Vec2 previous;
    /// The walk of the last tick, in pixels a second.
    Vec2 velocity;
    /// A unit vector toward `aim_point`.
    Vec2 aim{1, 0};
    Vec2 aim_point{960, 320};
    /// A mode may lift it above `max_hp`. At zero the player has fallen.
    int hp = 1;
    int max_hp = 1;
    int shield = 0;
    double stamina = 1;
    bool sprinting = false;
    int level = 1;
    double xp = 0;
    int rerolls = 0;
    Draft draft;
    // These four follow from `World::holdings`. The lists are in the order first taken.
    PlayerStats stats;
    std::vector<OwnedItem> items;
    std::vector<OwnedPerk> perks;
    std::vector<RecipeRef> recipes;
    Arms arms;
    EnumMap<Timer, double> timers;
    ProcState procs;
    QuirkState quirks;
    /// Has left the party. The place and the build are kept for a return.
    bool away = false;
    Contribution contribution;
    MEATSLICER_FIELDS(index, position, previous, velocity, aim, aim_point, hp, max_hp, shield, stamina, sprinting,
                      level, xp, rerolls, draft, stats, items, perks, recipes, arms, timers, procs, quirks, away,
                      contribution)

    double stat(Stat which) const { return stats[which]; }
    int whole_stat(Stat which) const { return static_cast<int>(stats[which]); }
    bool is_standing() const { return hp > 0 && !away; }
    /// While the run goes on, one who has fallen is a ghost.
    bool has_fallen() const { return hp <= 0 && !away; }
    Source source(DamageKind kind, WeaponRef weapon = {}) const {
        return {kind, weapon, index, weapon ? quirks.firing : std::nullopt};
    }
};

} // namespace meatslicer::sim
