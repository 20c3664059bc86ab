#pragma once

#include "meatslicer/sim/bosses/routine.hpp"

// The Gambrel rides the room's rail and swings from it. A carcass that meets it as it winds up knocks it silly.
namespace meatslicer::sim {

/// For as long as the step's rounds and pause last, it can `swing` past its target and back, `lunge` only there, or
/// `ride` the rail at speed. To `wake` the carcasses is to have each one spit at the target.
MEATSLICER_ENUM(GambrelTrick, swing, lunge, ride, wake)

/// From its tell to its end.
struct GambrelSwing {
    Vec2 from;
    Vec2 to;
    bool returns = false;
    /// Counts up, from the end of the tell.
    double age = 0;
    /// Of one crossing.
    double time = 1;
    MEATSLICER_FIELDS(from, to, returns, age, time)
};

struct GambrelMind {
    static constexpr std::string_view variant_name = "the_gambrel";
    RoutinePlace place;
    /// How far round the rail it is, while it is on it.
    std::optional<double> along;
    std::optional<GambrelSwing> swing;
    MEATSLICER_FIELDS(place, along, swing)
};

struct GambrelKit : RoutineKit<GambrelKit, GambrelMind, GambrelTrick> {
    Routine routine;
    /// Along the rail between patterns, and in a `ride`.
    double cruising_speed = 0;
    double riding_speed = 0;
    /// Of one crossing, and how far past its target that goes.
    double swing_time = 1;
    double overshoot = 0;
    /// What a carcass spits, unless it is nearer to the target than `least_spit`.
    Volley spit;
    double least_spit = 0;
    /// How long a carcass leaves it winded.
    double knocked_time = 0;
    MEATSLICER_FIELDS(routine, cruising_speed, riding_speed, swing_time, overshoot, spit, least_spit, knocked_time)

    void think(BossTurn& boss, Mind& mind) const;
    void check(Checker& checker) const;
    bool fits(const Mind& mind) const;

    /// The trick of the step that it is telling or doing.
    std::optional<GambrelTrick> trick_in_hand(const Mind& mind) const;
    bool would_spit(Vec2 carcass, Vec2 target) const { return !within(carcass, target, least_spit); }
};

} // namespace meatslicer::sim
