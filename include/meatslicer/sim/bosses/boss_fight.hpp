#pragma once

#include "meatslicer/sim/bosses/kits.hpp"

#include <algorithm>
#include <optional>

namespace meatslicer::sim {

/// The warning of an attack, for the view and the bot.
struct Tell {
    BossMove move = BossMove::fan;
    double left = 0;
    double full = 1;
    /// How far it will reach along the body's facing, which holds still meanwhile. Zero for an attack with no lane.
    double lane = 0;
    /// The radius of a circle about the body that it will reach. Zero for none.
    double circle = 0;
    MEATSLICER_FIELDS(move, left, full, lane, circle)

    double progress() const { return full > 0 ? 1 - left / full : 1; }
};

/// A jump, from its tell to its landing. In the air the body is `gone`.
struct BossLeap {
    Vec2 from;
    Vec2 to;
    /// Of the ground that the landing hurts.
    double radius = 0;
    double wind_up = 0;
    double flight = 1;
    /// Counts up.
    double flown = 0;
    MEATSLICER_FIELDS(from, to, radius, wind_up, flight, flown)

    double share_flown() const { return flown < flight ? std::max(0.0, flown / flight) : 1; }
};

/// What the room's boss remembers. Its body is one of `World::enemies`. Timers count down.
struct BossFight {
    EntityId body = 0;
    BossRef boss;
    bool enraged = false;
    int cycle = 0;
    int tier = 0;
    double next_attack = 0;
    double next_summons = 0;
    std::optional<Tell> tell;
    /// While `dash_left` runs, the body flies at this velocity.
    Vec2 dash;
    double dash_left = 0;
    BossMind mind;
    /// It fights with its row's `revised_kit`.
    bool revised = false;
    /// Set from the tell of a routine's rush to its end: how many more walls it comes off.
    std::optional<int> banks;
    std::optional<BossLeap> leap;
    MEATSLICER_FIELDS(body, boss, enraged, cycle, tier, next_attack, next_summons, tell, dash, dash_left, mind, revised,
                      banks, leap)

    double time_to_land(const BossLeap& jump) const { return (tell ? tell->left : 0) + jump.flight - jump.flown; }
};

} // namespace meatslicer::sim
