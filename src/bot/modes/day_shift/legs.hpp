#pragma once

#include "bot/observation.hpp"
#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::bot {

/// Finds the way across a site.
class Legs {
public:
    /// With `care` the way goes round what could break, while there is such a way. Otherwise only walls turn it.
    void set_out(const Observation& seen, Vec2 place, bool care);
    /// Each tick.
    Vec2 stride(const Observation& seen);

    /// The seconds for which he has walked and got nowhere.
    double held_up() const { return held_up_; }

private:
    Vec2 goal_;
    std::optional<sim::PathField> ways_;
    /// The site without its things.
    std::optional<sim::Room> building_;
    Vec2 heading_;
    Vec2 last_place_;
    double held_up_ = 0;
};

} // namespace meatslicer::bot
