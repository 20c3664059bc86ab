#pragma once

#include "sim/tick.hpp"
#include "sim/validity/checker.hpp"

namespace meatslicer::sim::day_shift {

/// At the start of a shift: each station's backlog, and the guillotine's error.
void open_stations(Tick& tick);
/// Each tick of a shift: brings more work.
void deliver_work(Tick& tick);

/// Refused where no work waits.
void sit_down(Tick& tick, int station);
/// Does nothing unless he is sitting.
void get_up(Tick& tick);
/// One tick of sitting. He gets up by himself once the backlog is done.
void work(Tick& tick, const Input& input);

void check_station_rules(Checker& check, const Content& content);
void check_station_state(Checker& check, const World& world, const Content& content);

} // namespace meatslicer::sim::day_shift
