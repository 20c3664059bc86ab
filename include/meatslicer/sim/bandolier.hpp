#pragma once

#include "meatslicer/sim/basics.hpp"

#include <vector>

namespace meatslicer::sim {

/// One for each number key that chooses a gun.
inline constexpr int max_guns = 7;

struct Gun {
    WeaponRef weapon;
    bool found = false;
    int loaded = 0;
    double reserve = 0;
    /// The part of a round that thrift has saved toward a free shot.
    double saved = 0;
    /// What `Arms::cooldown` was when it was put away, still running down.
    double cooldown = 0;
    MEATSLICER_FIELDS(weapon, found, loaded, reserve, saved, cooldown)
};

/// What a butcher whose row lists `guns` carries in place of a sidearm and a special. Empty for the rest.
struct Bandolier {
    std::vector<Gun> guns;
    int in_hand = 0;
    /// What is left of a reload and what it began at, in seconds at the gun's own rate.
    double reloading = 0;
    double full_reload = 0;
    bool trigger_held = false;
    /// Above zero while a press has yet to be answered by a shot. It runs down once the trigger is let go.
    double press = 0;
    MEATSLICER_FIELDS(guns, in_hand, reloading, full_reload, trigger_held, press)

    bool is_worn() const { return !guns.empty(); }
    Gun& held() { return guns[in_hand]; }
    const Gun& held() const { return guns[in_hand]; }
};

} // namespace meatslicer::sim
