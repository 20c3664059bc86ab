#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

#include <vector>

// The way through the zones, in a mode that has acts.
namespace meatslicer::sim {

/// Where a floor lies in the acts. Overtime goes through them again.
struct ActPlace {
    /// From 1. Zero in a mode with no acts.
    int act = 0;
    /// From 1, within the act.
    int floor = 0;
    bool is_last = false;
};
ActPlace place_in_acts(const ModeRow& mode, int floor);

/// At most two of the zones of a floor's act, drawn by the seed. A run that is given no choice takes the first.
std::vector<ZoneRef> zones_on_offer(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor);
/// The zone of a floor for a run that comes to it from `last`, and chooses nothing.
ZoneRef zone_of_floor(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor, ZoneRef last = {});

} // namespace meatslicer::sim
