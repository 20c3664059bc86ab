#pragma once

#include "meatslicer/sim/bosses/kits.hpp"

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
    MEATSLICER_FIELDS(body, boss, enraged, cycle, tier, next_attack, next_summons, tell, dash, dash_left, mind)
};

} // namespace meatslicer::sim
