#pragma once

#include "sim/tick.hpp"

// What the mode's hooks ask of this floor's event. Each does nothing outside its room, but for `count_fight`.
namespace meatslicer::sim::contract {

/// The smallest floor that has space for every kind, with a way round it from each door.
inline constexpr Vec2 least_event_floor{520, 360};

void set_up_encounter(Tick& tick);
void work_station(Tick& tick, Player& player);
void run_encounter(Tick& tick);
bool encounter_keeps_doors_shut(const Tick& tick);
int encounter_elites(const Tick& tick);
/// Any room has been cleared.
void count_fight(Tick& tick);

} // namespace meatslicer::sim::contract
