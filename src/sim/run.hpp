#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Adds to the run report's graph when a sample is due, and at the moment of death.
void sample_run(World& world);

void declare_victory_if_due(Tick& tick);
void offer_overtime(Tick& tick, const Input& input);

} // namespace meatslicer::sim
