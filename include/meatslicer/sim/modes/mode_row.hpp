#pragma once

#include "meatslicer/sim/content/stats.hpp"
#include "meatslicer/sim/modes/day_shift/names.hpp"

namespace meatslicer::sim {

struct PerkStrength {
    std::string name;
    /// How many picks of the plain perk this is worth.
    int stacks = 1;
    /// How many times its hearts and shields are granted.
    int grants = 1;
    double weight = 1;
    MEATSLICER_FIELDS(name, stacks, grants, weight)
};

/// What changes on reaching a floor.
struct FloorRule {
    int floor = 1;
    std::vector<Effect> effects;
    /// Contract's.
    Key keycard = Key::none;
    MEATSLICER_FIELDS(floor, effects, keycard)
};

struct Sprint {
    double speed = 1;
    /// Seconds to empty the stamina bar; zero where there is no sprint.
    double lasts = 0;
    double recovers_in = 1;
    MEATSLICER_FIELDS(speed, lasts, recovers_in)
};

struct ModeRow {
    std::string id;
    std::string name;
    std::string text;
    Plan plan = Plan::classic;
    /// Killing this floor's boss wins. Zero for no end.
    int final_floor = 0;
    BossRef final_boss;
    /// Bosses are shuffled within groups of this many floors.
    int boss_shuffle = 1;
    /// A boss that loses HP faster than it would in a fight this long takes less damage. Zero for no such rule.
    double boss_pace = 0;
    /// A boss takes no damage past the start of its next phase until that phase has begun.
    bool phases_hold = false;
    /// Extra knockback adds damage to the weapons that never push.
    bool knockback_counts = false;
    /// Seconds between boxes of ammo in a boss fight, while the special is nearly empty. Zero for none.
    double boss_resupply = 0;
    bool has_overtime = false;
    bool picks_butcher = false;
    /// The date picks the seed, the butcher and a twist.
    bool daily = false;
    /// Ranked by the time to win, not by score.
    bool timed = false;
    bool drafts_wait = false;
    double dash_immunity = 0;
    double dash_reach = 1;
    Sprint sprint;
    /// Contract's.
    double scrap_chance = 0;
    std::vector<PerkStrength> perk_strengths;
    std::vector<Effect> effects;
    Grant grant;
    std::vector<FloorRule> floors;
    /// Applied again on every floor past the last.
    std::vector<Effect> overtime_effects;
    /// Whether it meets the rows that are `extra`, and plays by the rules that go with them: see docs/modding.md.
    bool has_extras = false;
    /// The floors that are played in each zone. Zero for no zones.
    int act_length = 0;
    /// No hit costs more HP than this before Overtime. Zero for no limit.
    int dearest_hit = 0;
    /// Day Shift's.
    day_shift::Job job = day_shift::Job::shift;
    MEATSLICER_FIELDS(id, name, text, plan, final_floor, final_boss, boss_shuffle, boss_pace, phases_hold,
                      knockback_counts, boss_resupply, has_overtime, picks_butcher, daily, timed, drafts_wait,
                      dash_immunity, dash_reach, sprint, scrap_chance, perk_strengths, effects, grant, floors,
                      overtime_effects, has_extras, act_length, dearest_hit, job)

    /// Otherwise a butcher is only a look.
    bool butchers_have_rules() const { return picks_butcher || daily; }
    /// It is played on one of `Content::sites`, with no floors, enemies or items.
    bool has_sites() const { return plan == Plan::day_shift; }
    /// Everyone's daily run is the same run, and a site has work for one.
    bool allows_partners() const { return !daily && !has_sites(); }
    template <class Row>
    bool meets(const Row& row) const {
        return has_extras || !row.extra;
    }
};

} // namespace meatslicer::sim
