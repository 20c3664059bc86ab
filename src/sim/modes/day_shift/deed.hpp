#pragma once

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/modes/day_shift/deeds.hpp"
#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

/// A site has work for one.
inline Player& butcher(Tick& tick) {
    return tick.world.players.front();
}

/// Reports one of `deeds`, with whatever else `event` holds.
inline void report(Tick& tick, std::string_view deed, Event event) {
    event.kind = EventKind::rule_acted;
    event.deed = deed;
    tick.emit(butcher(tick), event);
}

/// Where the butcher stands.
inline void report(Tick& tick, std::string_view deed, double amount = 0) {
    report(tick, deed, {.position = butcher(tick).position, .direction = butcher(tick).aim, .amount = amount});
}

} // namespace meatslicer::sim::day_shift
