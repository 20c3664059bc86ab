#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

/// Counts what there is to break.
void take_inventory(World& world);
/// Before the broken are removed: bills them, leaves their debris, and runs the combo.
void count_breakages(Tick& tick);
void add_to_bill(Bill& bill, ThingRef thing);

/// A blow has done harm.
void sustain_combo(Tick& tick);
void end_combo(Tick& tick);

} // namespace meatslicer::sim::day_shift
