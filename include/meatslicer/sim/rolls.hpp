#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::sim {

/// Never one that is at its cap or already lies in the room. None when nothing is left to give.
ItemRef roll_item(const World& world, const Content& content, const Player& player, ItemSource source, Random& random);

/// Never the sidearm, nor `except`.
WeaponRef roll_weapon(const Content& content, int floor, Random& random, WeaponRef except = {});

/// Never the one that the player holds.
ActiveRef roll_active(const Player& player, const Content& content, Random& random);

} // namespace meatslicer::sim
