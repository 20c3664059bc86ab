#pragma once

#include "meatslicer/sim/entities.hpp"

#include <optional>
#include <vector>

// The pieces that attacks are written with, for bosses and enemies alike. A `Shooter` carries them out.
namespace meatslicer::sim {

/// A number that grows with the fight: a start, plus `per_cycle` for each cycle, held between `least` and `most`.
/// The start is `enraged` while that applies, else the tier's entry of `by_tier` (the last one holds), else `base`.
struct Figure {
    double base = 0;
    std::vector<double> by_tier;
    std::optional<double> enraged;
    double per_cycle = 0;
    double least = 0;
    double most = 1e6;
    MEATSLICER_FIELDS(base, by_tier, enraged, per_cycle, least, most)

    /// A figure that never grows.
    static Figure fixed(double value) { return {.base = value, .least = value, .most = value}; }
};

/// A fan of shots `gap` apart or, with no gap, a ring.
struct Volley {
    int from_tier = 0;
    ShotLook look = ShotLook::orb;
    Figure count;
    double gap = 0;
    /// How many neighbours are left out of a ring.
    Figure missing;
    /// Turns it by this share of the angle between two shots.
    double shift = 0;
    double speed = 0;
    double acceleration = 0;
    double radius = 6;
    double life = 3.5;
    double homing = 0;
    int bounces = 0;
    ShotQuirks quirks;
    MEATSLICER_FIELDS(from_tier, look, count, gap, missing, shift, speed, acceleration, radius, life, homing, bounces,
                      quirks)
};

/// Volleys that leave together.
using Salvo = std::vector<Volley>;

/// Circles of hostile ground.
struct Marks {
    int from_tier = 0;
    HarmKind harm = HarmKind::knives;
    Figure count;
    Figure radius;
    Figure warning;
    Figure life;
    /// How far from the first the others may fall.
    Vec2 scatter;
    MEATSLICER_FIELDS(from_tier, harm, count, radius, warning, life, scatter)
};

/// Rays that turn about the place where they were lit.
struct Beams {
    Figure count;
    double length = 0;
    double width = 0;
    Figure spin;
    Figure warning;
    double life = 0;
    MEATSLICER_FIELDS(count, length, width, spin, warning, life)
};

struct Dash {
    double speed = 0;
    double time = 0;
    MEATSLICER_FIELDS(speed, time)
};

} // namespace meatslicer::sim
