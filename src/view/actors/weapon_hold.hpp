#pragma once

#include "meatslicer/sim/content/rows.hpp"

#include <optional>

// How a butcher holds and works a weapon. +x is along the aim, and +y is the weapon's underside.
namespace meatslicer::view {

struct WeaponUse {
    /// Seconds since the last attack.
    double since_attack = 0;
    double charge = 0;
    double seconds = 0;
    /// -1 when he faces left. The frame is then mirrored, but a weapon's `offset` is still to the right of the aim.
    double side = 1;
    /// From 0 to 1: how far a gun is held out to the side, to clear his head when he aims up.
    double aside = 0;
};

struct Hold {
    /// Where the weapon's origin goes.
    core::Vec2 grip;
    double angle = 0;
    core::Vec2 scale{1, 1};
    /// Where the hands close, about the weapon's origin. The second is free if it has no place.
    core::Vec2 hand;
    std::optional<core::Vec2> second_hand;
    /// How far the body is thrown along the aim.
    double thrust = 0;
    /// How far through its frames of use the weapon is; none when at rest.
    std::optional<double> action;
};

Hold hold_weapon(const sim::WeaponRow& weapon, const WeaponUse& use);

} // namespace meatslicer::view
