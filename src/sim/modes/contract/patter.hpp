#pragma once

#include "sim/tick.hpp"

// What the pig at the Counter remembers, and which line he picks. None of it bears on play. Each does nothing in any
// other room.
namespace meatslicer::sim::contract {

/// `is_new` on the first call at this floor's Counter.
void greet_customer(Tick& tick, bool is_new);
void note_sale(Tick& tick, const Player& customer, const Pickup& goods);
void note_refusal(Tick& tick, const Player& customer, const Pickup& goods);
void watch_customers(Tick& tick);

} // namespace meatslicer::sim::contract
