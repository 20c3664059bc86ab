#pragma once

#include "meatslicer/sim/basics.hpp"

// What enemies leave on the floor during a fight.
namespace meatslicer::sim {

inline constexpr int max_mines = 12;
inline constexpr int max_remains = 24;

/// A candle with a charge in it. Once it has landed, a player inside its ring lights it, and so does a shot, a press,
/// another's blast or the end of its wick.
struct Mine {
    static constexpr double flight_time = 0.7;

    Attacker attacker;
    Vec2 origin;
    Vec2 position;
    double radius = 0;
    /// Of the full health of an enemy in its blast.
    double share = 0;
    double age = 0;
    /// The age at which it blows, which lighting it brings forward to within `fuse`.
    double blows_at = 0;
    double fuse = 0;
    bool is_lit = false;
    MEATSLICER_FIELDS(attacker, origin, position, radius, share, age, blows_at, fuse, is_lit)

    bool has_landed() const { return age >= flight_time; }
};

/// A corpse that is whole enough to be raised.
struct Remains {
    EnemyRef type;
    Vec2 position;
    MEATSLICER_FIELDS(type, position)
};

} // namespace meatslicer::sim
