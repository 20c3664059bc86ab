#pragma once

#include "sim/tick.hpp"

// Late builds differ in damage more than tenfold, so no one figure for a boss's HP suits them all. These two rules
// draw in both ends: the fight that is over before it starts, and the one finished with the sidearm.
namespace meatslicer::sim {

/// What is left of a hit once the boss has braced against it.
double damage_to_boss(const Tick& tick, const Enemy& boss, double amount);

void resupply_boss_fight(Tick& tick);

} // namespace meatslicer::sim
