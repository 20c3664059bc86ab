#pragma once

#include "meatslicer/core/geometry.hpp"

#include <cstddef>

namespace meatslicer::view {

/// Something upright. It hides whatever has its feet further up the room.
struct Standing {
    /// A `wreck` is a thing in the moment that it falls apart.
    enum class Kind { prop, body, boss, enemy, butcher, zone, wreck };

    Kind kind = Kind::prop;
    /// Its place in the world's list of that kind.
    std::size_t index = 0;
    /// The y at which it meets the floor.
    double feet = 0;
    /// The box that its picture fills.
    core::Rect picture;
};

} // namespace meatslicer::view
