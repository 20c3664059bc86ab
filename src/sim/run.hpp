#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Gives a new player their hearts and weapons, once they have their stats.
void equip(const World& world, const Content& content, Player& player);

/// Adds to the run report's graph when a sample is due, and at the moment of death.
void sample_run(World& world);

// These ask the mode. A win is shown only after a pause.
void end_if_lost(Tick& tick);
void end_if_won(Tick& tick);
/// The first player to answer decides.
void offer_overtime(Tick& tick, const Inputs& inputs);

} // namespace meatslicer::sim
