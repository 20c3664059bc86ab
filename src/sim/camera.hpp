#pragma once

#include "meatslicer/sim/world.hpp"

namespace meatslicer::sim {

/// Eases toward the middle of those who stand, keeps them all in view, and never looks past the room's walls.
void follow_players(World& world);
/// Goes there at once.
void centre_camera(World& world);

} // namespace meatslicer::sim
