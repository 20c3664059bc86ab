#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

/// Counts what there is to break.
void take_inventory(World& world);
/// Before the broken are removed: bills them, leaves their debris, and runs the combo.
void count_breakages(Tick& tick);
/// Things of one name and price share a line, as a pane that runs across does with one that runs down.
void add_to_bill(Bill& bill, const Content& content, ThingRef thing);

/// A blow has done harm.
void sustain_combo(Tick& tick);
void end_combo(Tick& tick);

} // namespace meatslicer::sim::day_shift
