#pragma once

#include "bot/threats.hpp"

namespace meatslicer::bot {

struct Stride {
    /// A unit vector, or zero for standing still.
    Vec2 direction;
    bool dash = false;
    bool sprint = false;
    /// What `danger_along` makes of it.
    double danger = 0;
};

/// The bot's feet in a fight. It tries each direction against a short forecast, and takes the best.
class Footwork {
public:
    /// `target` may be null.
    Stride choose(const Observation& seen, const sim::Enemy* target);

private:
    /// Whether nothing has been hurt for so long that it is time to close in.
    bool is_stalled(const Observation& seen);

    double enemy_hp_ = 0;
    double time_without_harm_ = 0;
    std::vector<Threat> threats_;
    Vec2 last_direction_;
    Vec2 last_position_;
    bool is_charging_ = false;
};

} // namespace meatslicer::bot
