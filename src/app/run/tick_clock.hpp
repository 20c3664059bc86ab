#pragma once

#include "meatslicer/sim/basics.hpp"

#include <algorithm>

namespace meatslicer::app {

/// Turns frames of any length into whole ticks.
class TickClock {
public:
    /// After a stall only this much is caught up; the rest is forgotten.
    static constexpr double longest_frame = 0.1;

    void add(double seconds, double speed) { owed_ += std::min(seconds, longest_frame) * speed / sim::dt; }

    bool take_tick() {
        // A frame of exactly one tick must give one, however the division rounded.
        const bool due = owed_ > 1 - 1e-6;
        owed_ -= due ? 1 : 0;
        return due;
    }

    /// Forgets the whole ticks that were not taken.
    void drop_backlog() { owed_ = fraction(); }
    /// How far the present lies from the last tick toward the next.
    double fraction() const { return std::clamp(owed_, 0.0, 0.999); }

private:
    double owed_ = 0;
};

} // namespace meatslicer::app
