#pragma once

#include "meatslicer/sim/bosses/routine.hpp"

// Best Before ices the floor, blows his target about on it and shakes frozen enemies out of his coat, which can be
// kicked back at him. A chiller's blast freezes him solid.
namespace meatslicer::sim {

struct World;

/// He breathes in through the tell of an `inhale`, and out through the rounds of a `gale`.
MEATSLICER_ENUM(MammothTrick, inhale, gale, leftovers, ice_age)

struct BestBeforeMind {
    static constexpr std::string_view variant_name = "best_before";
    RoutinePlace place;
    /// Pixels a second, away from him.
    double draught = 0;
    double frozen = 0;
    /// He cannot be frozen again until he has stopped steaming.
    double steaming = 0;
    MEATSLICER_FIELDS(place, draught, frozen, steaming)
};

struct BestBeforeKit : RoutineKit<BestBeforeKit, BestBeforeMind, MammothTrick> {
    Routine routine;
    double draught = 0;
    EnemyRef leftover;
    int leftovers = 0;
    /// How long they stay frozen.
    double shelf_life = 0;
    /// The ice that covers the whole floor.
    double ice_time = 0;
    double ice_grip = 1;
    double ice_pace = 1;
    double frozen_time = 0;
    double frozen_exposure = 1;
    double steaming_time = 0;
    MEATSLICER_FIELDS(routine, draught, leftover, leftovers, shelf_life, ice_time, ice_grip, ice_pace, frozen_time,
                      frozen_exposure, steaming_time)

    void think(BossTurn& boss, Mind& mind) const;
    void check(Checker& checker) const;
};

/// The velocity that his breath gives a player who stands here. Zero in any other fight.
Vec2 draught_at(const World& world, Vec2 point);

} // namespace meatslicer::sim
