#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

void open_audit(Tick& tick);
/// Each tick of an audit: the shredder.
void run_audit(Tick& tick);

/// By its place in the site's list.
void pull_drawer(Tick& tick, int cabinet);
// For the drawer in hand.
void return_drawer(Tick& tick);
void feed_shredder(Tick& tick);
/// Its folders slide away at up to this speed.
void tip_drawer(Tick& tick, double speed);

/// By the id of its body.
void note_folder_destroyed(Tick& tick, int id);

} // namespace meatslicer::sim::day_shift
