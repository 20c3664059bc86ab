#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// What the Rendering Plant's enemies are seen to be doing, beyond their warnings.
namespace meatslicer::sim {

/// Places in `World::remains` of those that a raiser would raise now, in rising order.
core::FixedList<int, max_remains> remains_in_reach(const World& world, const Content& content, const Enemy& raiser);

/// Whether it swallows the shots that come within `gaping_reach` just now.
bool is_gaping(const Content& content, const Enemy& enemy);
double gaping_reach(const Content& content, const Enemy& enemy);

} // namespace meatslicer::sim
