#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Bends this much of a hostile shot's flight by its quirks.
void steer_by_quirks(const Tick& tick, HostileShot& shot, double time);
/// Bursts each shot that has ended this tick into its splinters.
void splinter_spent_shots(Tick& tick);

} // namespace meatslicer::sim
