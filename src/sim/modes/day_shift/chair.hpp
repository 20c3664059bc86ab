#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

/// By its place in the room's bodies.
void mount(Tick& tick, int index);
/// Refused where there is no space to stand.
void dismount(Tick& tick);
/// Moves the bodies, with the butcher on one of them.
void ride(Tick& tick, const Input& input);
void fall_off_broken_chair(Tick& tick);

} // namespace meatslicer::sim::day_shift
