#pragma once

#include "meatslicer/sim/basics.hpp"

namespace meatslicer::view {

/// A material with no pictures of its own takes those of the nearest kind.
constexpr sim::Material stand_in_for(sim::Material material) {
    return material == sim::Material::paper || material == sim::Material::vinyl ? sim::Material::cardboard : material;
}

} // namespace meatslicer::view
