#pragma once

#include "meatslicer/sim/affixes.hpp"
#include "sim/combat/damage.hpp"

namespace meatslicer::sim {

/// One for an elite of this floor. In a mode with no extras it is none, and nothing is drawn.
AffixRef draw_affix(const Tick& tick, Random& random);

/// Plays one tick of an enemy's affixes, once it has moved.
void run_affixes(Tick& tick, Enemy& enemy);
/// The share of a blow that gets past its own affixes and any other's ward.
double share_past_affixes(Tick& tick, Enemy& enemy, const Blow& blow);
void end_affixes(Tick& tick, Enemy& dead);

} // namespace meatslicer::sim
