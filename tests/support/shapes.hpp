#pragma once

#include "meatslicer/sim/basics.hpp"

#include <array>

namespace meatslicer::test {

/// Those that fit the screen, and so leave a band of it to the HUD.
inline constexpr std::array screen_shapes{sim::RoomShape::full_hall, sim::RoomShape::wide_hall,
                                          sim::RoomShape::tall_hall, sim::RoomShape::chamber, sim::RoomShape::pit};

} // namespace meatslicer::test
