#pragma once

#include "meatslicer/sim/bosses/routine.hpp"
#include "meatslicer/sim/zones/stampede.hpp"

// Judas Goat rings up stampedes over his target, and is knocked silly if he is lured into one.
namespace meatslicer::sim {

/// A stampede along the room, or across it.
MEATSLICER_ENUM(GoatTrick, drove, cross_drove)

struct JudasGoatMind {
    static constexpr std::string_view variant_name = "judas_goat";
    RoutinePlace place;
    /// The last stampede to have run him down.
    EntityId trampled_by = 0;
    MEATSLICER_FIELDS(place, trampled_by)
};

struct JudasGoatKit : RoutineKit<JudasGoatKit, JudasGoatMind, GoatTrick> {
    Routine routine;
    Drove drove;
    /// How long a trampling leaves him winded.
    double trampled_time = 0;
    MEATSLICER_FIELDS(routine, drove, trampled_time)

    void think(BossTurn& boss, Mind& mind) const;
    void check(Checker& checker) const;
};

} // namespace meatslicer::sim
