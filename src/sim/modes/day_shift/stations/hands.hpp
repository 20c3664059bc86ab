#pragma once

#include "meatslicer/sim/input.hpp"
#include "meatslicer/sim/modes/day_shift/names.hpp"
#include "meatslicer/sim/modes/day_shift/stations.hpp"

namespace meatslicer::sim::day_shift {

/// One tick's input as a station reads it, the same for keys, a d-pad and a stick.
struct Hands {
    /// Each part from -1 to 1.
    Vec2 tilt;
    /// A direction, on the tick that it is pushed.
    std::optional<Side> push;
    /// The same, and again and again while it is held.
    std::optional<Side> step;
    bool holds_up = false;
    bool holds_fire = false;
    bool presses_fire = false;
    bool presses_use = false;
};

/// Also keeps the sitting's `leaning` up to date.
Hands read_hands(Sitting& sitting, StationKind kind, const Input& input, bool was_firing);

/// One place along a list, for each of the directions: up and left are -1.
inline int stride_of(Side side) {
    return side == Side::north || side == Side::west ? -1 : 1;
}

} // namespace meatslicer::sim::day_shift
