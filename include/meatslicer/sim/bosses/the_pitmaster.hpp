#pragma once

#include "meatslicer/sim/bosses/routine.hpp"

// The Pitmaster draws on the floor in grease and throws a coal on it. Any fire but his own makes him blow his lid.
namespace meatslicer::sim {

/// Lines out from him, a circle round his target, and lines along or across the room. A rush that `leaks` leaves a
/// trail and a puddle, and one that `blazes` leaves a trail that is alight.
MEATSLICER_ENUM(PitmasterTrick, spokes, hoop, bars, cross_bars, leaks, blazes)

struct PitmasterMind {
    static constexpr std::string_view variant_name = "the_pitmaster";
    RoutinePlace place;
    /// What the rush under way leaves.
    std::optional<PitmasterTrick> trail;
    /// The time until he can blow his lid again.
    double vented = 0;
    MEATSLICER_FIELDS(place, trail, vented)
};

struct PitmasterKit : RoutineKit<PitmasterKit, PitmasterMind, PitmasterTrick> {
    Routine routine;
    /// The coal that he throws to light what he has poured.
    Marks coal;
    Figure spokes;
    double hoop_radius = 0;
    double bar_gap = 0;
    /// Blowing his lid costs this share of his health, and leaves him winded for this long.
    double blown_share = 0;
    double blown_time = 0;
    double vent_time = 0;
    MEATSLICER_FIELDS(routine, coal, spokes, hoop_radius, bar_gap, blown_share, blown_time, vent_time)

    void think(BossTurn& boss, Mind& mind) const;
    void check(Checker& checker) const;
};

} // namespace meatslicer::sim
