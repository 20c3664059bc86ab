#pragma once

#include "meatslicer/sim/bosses/routine.hpp"

// Old Ticker works the bile and the walls himself, and gets heartburn if he is led into either.
namespace meatslicer::sim {

/// The sumps nearest to his target, all of them, or the walls. One who dodders walks after his target as he fires.
MEATSLICER_ENUM(TickerTrick, reflux, flood, cramp, dodder)

struct OldTickerMind {
    static constexpr std::string_view variant_name = "old_ticker";
    RoutinePlace place;
    /// Time until he can have heartburn again.
    double settling = 0;
    MEATSLICER_FIELDS(place, settling)
};

struct OldTickerKit : RoutineKit<OldTickerKit, OldTickerMind, TickerTrick> {
    Routine routine;
    /// In pixels a second.
    double dodder_speed = 0;
    /// How long heartburn leaves him winded.
    double heartburn_time = 0;
    /// What he brings up instead in a room that is not alive.
    Marks spill;
    MEATSLICER_FIELDS(routine, dodder_speed, heartburn_time, spill)

    void think(BossTurn& boss, Mind& mind) const;
    void check(Checker& checker) const;
};

} // namespace meatslicer::sim
