#pragma once

#include "meatslicer/sim/world.hpp"

namespace meatslicer::view {

/// The point of the room that is at the screen's top left corner, `fraction` of the way through the last tick.
inline core::Vec2 camera_at(const sim::World& world, double fraction = 1) {
    return core::lerp(world.camera.previous, world.camera.position, world.phase == sim::Phase::playing ? fraction : 1);
}

} // namespace meatslicer::view
