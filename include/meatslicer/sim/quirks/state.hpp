#pragma once

#include "meatslicer/sim/basics.hpp"
#include "meatslicer/sim/enemy_set.hpp"

namespace meatslicer::sim {

inline constexpr int max_gadgets = 256;

/// A quirk's figures in the tables. The ramps run over its level, and each quirk reads those that it needs.
struct QuirkRules {
    Ramp damage;
    Ramp radius;
    Ramp count;
    Ramp share;
    double time = 0;
    /// The least time between two uses.
    double rest = 0;
    double speed = 0;
    MEATSLICER_FIELDS(damage, radius, count, share, time, rest, speed)
};

/// A familiar, or anything else that a quirk has put in the room.
struct Gadget {
    Quirk quirk = Quirk::stray;
    int owner = 0;
    Vec2 position;
    Vec2 previous;
    Vec2 velocity;
    /// A familiar's does not run down.
    double life = 1;
    double age = 0;
    /// Time until it acts again.
    double rest = 0;
    /// What it has drunk, or is charged with.
    double amount = 0;
    /// The enemy or the pickup that it is after.
    EntityId subject = 0;
    WeaponRef weapon;
    EnemySet struck;
    MEATSLICER_FIELDS(quirk, owner, position, previous, velocity, life, age, rest, amount, subject, weapon, struck)
};

/// What a player's quirks remember.
struct QuirkState {
    /// Time until each can be used again.
    EnumMap<Quirk, double> rests;
    /// What each has built up: seconds, meals or damage.
    EnumMap<Quirk, double> stores;
    /// The way of the last step.
    Vec2 heading;
    /// The quirk that is firing a weapon. None between steps.
    std::optional<Quirk> firing;
    MEATSLICER_FIELDS(rests, stores, heading, firing)
};

MEATSLICER_ENUM(FlightStage, outward, hanging, returning, circling)

/// What quirks have done to a shot.
struct Flight {
    FlightStage stage = FlightStage::outward;
    bool has_hung = false;
    bool was_caught = false;
    int forks = 0;
    /// From 0 to 1.
    double swollen = 0;
    MEATSLICER_FIELDS(stage, has_hung, was_caught, forks, swollen)
};

/// Those stuck in an enemy, and what pulling them out will deal.
struct Skewers {
    int count = 0;
    int owner = nobody;
    double damage = 0;
    MEATSLICER_FIELDS(count, owner, damage)
};

} // namespace meatslicer::sim
