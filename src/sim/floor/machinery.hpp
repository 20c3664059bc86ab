#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Belts carry and grinders bite, friend or foe.
void run_machinery(Tick& tick);
/// Machines keep pace with the floor's enemies.
double machine_damage(const Tick& tick, double base);

} // namespace meatslicer::sim
