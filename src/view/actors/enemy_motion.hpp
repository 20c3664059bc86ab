#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/world.hpp"

#include <unordered_map>

namespace meatslicer::view {

/// What an enemy's look remembers from tick to tick. Timers count down.
struct EnemyMotion {
    static constexpr double turn_time = 0.1;
    static constexpr double flinch_time = 0.2;
    static constexpr double strike_time = 0.24;
    static constexpr double guard_time = 0.2;
    static constexpr double pips_time = 2.5;

    /// 1 when it faces right, and -1 when left.
    double side = 1;
    /// It narrows for a moment as it turns round.
    double turning = 0;
    /// Walk cycles so far.
    double strides = 0;
    double flinch = 0;
    core::Vec2 struck_along;
    double strike = 0;
    double guard = 0;
    double pips = 0;
    /// The longest that the sigil was seen to have left.
    double sigil_length = 0;
    /// The share of health that a bar's pale tail still shows.
    double lagging_health = 1;

    // As they were on the last tick.
    double touch_cooldown = 0;
    std::int64_t seen = 0;
};

class EnemyMotions {
public:
    void update(const sim::World& world, const sim::Events& events);
    /// An enemy that no update has seen yet is at rest.
    EnemyMotion of(const sim::Enemy& enemy) const;

private:
    void react(const sim::Event& event);

    std::unordered_map<sim::EntityId, EnemyMotion> motions_;
};

} // namespace meatslicer::view
