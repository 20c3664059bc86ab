#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim::day_shift {

/// As far along a line as something of this radius gets before a wall or a fitting.
Vec2 short_of_walls(const Room& room, Vec2 from, Vec2 to, double radius);
bool is_behind_wall(const Room& room, Vec2 from, Vec2 to);

/// The middle of a clear piece of floor for `wanted`, just beside the butcher and as near to his aim as there is one.
std::optional<Vec2> space_beside(const Tick& tick, const Outline& wanted, double clearance);

} // namespace meatslicer::sim::day_shift
