#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Adds score, multiplied by pressure. Returns what was added.
double award(Tick& tick, double points);
/// An award that is shown where it was earned.
void award_bonus(Tick& tick, double points, Vec2 position);

void raise_pressure(Tick& tick);
/// Every hit counts toward churn; one that touched a shield has a `damage` of zero and gives no relief.
void relieve_pressure(Tick& tick, Player& player, int damage);
void decay_pressure(Tick& tick);

} // namespace meatslicer::sim
