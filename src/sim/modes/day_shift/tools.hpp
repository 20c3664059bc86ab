#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

void choose_tool(Tick& tick, const Input& input);
/// Begins a swing, carries it on, and lands its blow.
void swing_tool(Tick& tick, const Input& input);

} // namespace meatslicer::sim::day_shift
