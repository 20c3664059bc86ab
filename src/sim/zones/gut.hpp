#pragma once

#include "meatslicer/sim/zones/gut.hpp"
#include "sim/tick.hpp"

namespace meatslicer::sim {

// Each begins a warning, unless one of its kind is under way or it would leave a player no way out, and says which.
bool call_tide(Tick& tick, const GutRule& rule, GutState& state, SumpChoice sumps, Attacker attacker = {});
/// Of the two pairs of walls, that which is nearer to a place.
bool call_squeeze(Tick& tick, const GutRule& rule, GutState& state, Vec2 place, Attacker attacker = {});

/// Even or odd.
SumpChoice sumps_nearest(const Room& room, Vec2 place);
/// Whether the bile or a wall hurts a body of this size there on this tick.
bool is_being_digested(const Room& room, const GutState& state, Vec2 centre, double radius);

/// One tick of the harm that they do, and of the walls' shoving.
void digest(Tick& tick, const GutState& state);

} // namespace meatslicer::sim
