#pragma once

#include "sim/combat/damage.hpp"

// Enemies freeze and shatter, and ice melts, in any room, whatever its zone.
namespace meatslicer::sim {

/// The zone's figures, or else the usual ones.
const Freezing& freezing_of(const Tick& tick);

/// Breaks off its move. A boss, and one that is frozen already or out of reach, is left as it is.
void freeze_solid(Tick& tick, Enemy& enemy, double time);
/// A player's blow sends it skidding, and leaves the kill to the crash. Returns what the blow deals.
double strike_frozen(Tick& tick, Enemy& enemy, const Blow& blow, double amount);
/// Its ice flies apart, whether or not it lives.
void shatter(Tick& tick, Enemy& enemy);
/// What splinters, or a chiller's blast, cost an enemy that does not freeze.
void splinter(Tick& tick, int index, int owner);

void run_freezing(Tick& tick);

} // namespace meatslicer::sim
