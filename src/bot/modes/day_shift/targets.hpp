#pragma once

#include "bot/observation.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"

// What to break next, and with what.
namespace meatslicer::bot {

/// Null when the job has nothing to break just now. Those with an id in `given_up` come last.
const sim::Body* choose_target(const Observation& seen, std::span<const int> given_up);

/// The tool that breaks it soonest or, with `care`, that breaks least else.
sim::day_shift::Tool tool_for(const Observation& seen, const sim::Body& body, bool care);

/// Whether a blow aimed at it would meet it.
bool can_strike(const Observation& seen, const sim::Body& body, sim::day_shift::Tool tool);

/// The nearest thing on the floor that lies that way, within arm's reach. Null for none.
const sim::Body* thing_in_the_way(const Observation& seen, Vec2 heading);

} // namespace meatslicer::bot
