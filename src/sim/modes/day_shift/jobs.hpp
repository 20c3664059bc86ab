#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

void begin_job(Tick& tick);
/// Its clock, its score and its end.
void run_job(Tick& tick);

} // namespace meatslicer::sim::day_shift
