#pragma once

#include "bot/observation.hpp"

namespace meatslicer::bot {

/// How much a weapon on the floor is wanted. Zero unless it refills the special or is plainly better.
double weapon_appetite(const Observation& seen, const sim::Pickup& pickup);

} // namespace meatslicer::bot
