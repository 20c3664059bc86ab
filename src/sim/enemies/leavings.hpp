#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// A room that is full of them ignores it.
void lay_mine(Tick& tick, const Mine& mine);
/// One that is in the air, or lit already, is left as it is.
void light_mine(Tick& tick, Mine& mine);

/// Nothing is left of what machinery killed, and nothing that has been raised can be raised again.
void leave_remains(Tick& tick, const Enemy& dead, DamageKind cause);

/// Mines burn and blow, and the players tread remains into the floor. Both go once the room is cleared.
void run_leavings(Tick& tick);
void list_mine_dangers(const World& world, Dangers& dangers);
void check_leavings(Checker& check, const World& world);

} // namespace meatslicer::sim
