#pragma once

#include "sim/bosses/boss_turn.hpp"

// How a routine moves its boss: rushes that come off walls, and leaps.
namespace meatslicer::sim {

/// The way to the wall that a rush would come off toward the target. Straight at the target if no wall suits.
Vec2 aim_off_wall(const BossTurn& boss);
/// One tick of a rush. Says whether it met a wall, from which the body then faces away.
bool run_rush(BossTurn& boss);

/// Marks the place where the body will land.
void crouch(BossTurn& boss, const BossPounce& pounce, double wind_up);
/// One tick in the air. Says whether it landed.
bool run_leap(BossTurn& boss);

} // namespace meatslicer::sim
