#pragma once

#include "meatslicer/sim/content/rows.hpp"

#include <optional>

// How the butcher holds and works a weapon, in his own frame: +x along the aim, +y to his right.
namespace meatslicer::view {

inline constexpr double arm_bone_length = 15;

struct WeaponUse {
    /// Seconds since the last attack.
    double since_attack = 0;
    double charge = 0;
    double seconds = 0;
};

struct Hold {
    core::Vec2 grip;
    double angle = 0;
    /// Foreshortened when raised, and mirrored to put a blade's edge forward.
    core::Vec2 scale{1, 1};
    /// How far along the weapon the left hand holds it, if it does.
    std::optional<double> fore_grip;
    /// Of the shoulders.
    double twist = 0;
    /// How far through its frames of use the weapon is; none when at rest.
    std::optional<double> action;
};

Hold hold_weapon(const sim::WeaponRow& weapon, const WeaponUse& use);

/// Where an arm bends to reach from shoulder to hand. `side` is 1 for the right arm and -1 for the left.
core::Vec2 elbow_between(core::Vec2 shoulder, core::Vec2 hand, double side);

} // namespace meatslicer::view
