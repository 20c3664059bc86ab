#pragma once

#include "meatslicer/sim/events.hpp"

// What a dying figure and the corpse that follows it agree on.
namespace meatslicer::view {

inline constexpr double fall_time = 0.3;

/// It faces the blow and topples away from it: 1 when it faces right.
inline double side_of_fall(const sim::Event& death) {
    return death.direction.x > 0 ? -1 : 1;
}

} // namespace meatslicer::view
