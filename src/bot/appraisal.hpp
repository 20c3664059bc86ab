#pragma once

#include "bot/observation.hpp"
#include "meatslicer/sim/input.hpp"

namespace meatslicer::bot {

/// How much the bot wants a pickup just now. At zero it is left lying.
double appetite(const Observation& seen, const sim::Pickup& pickup);

/// Whether walking over it would cost something: money, hearts, a rival, what is in hand, or the rest of the floor.
bool is_commitment(const sim::Pickup& pickup);

sim::Choice answer_draft(const Observation& seen);

} // namespace meatslicer::bot
