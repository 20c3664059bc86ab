#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Adds to the run report's graph when a sample is due, and at the moment of death.
void sample_run(World& world);

/// True from the final boss's death until the victory, which it declares.
bool celebrates(Tick& tick);
void offer_overtime(Tick& tick, const Input& input);

} // namespace meatslicer::sim
