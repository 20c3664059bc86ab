#pragma once

#include "meatslicer/sim/bodies.hpp"

#include <optional>

namespace meatslicer::sim {

/// The shortest move that takes the second of two outlines out of the first.
struct Overlap {
    Vec2 normal;
    double depth = 0;
};

std::optional<Overlap> overlap_of(const Outline& first, const Outline& second);

} // namespace meatslicer::sim
