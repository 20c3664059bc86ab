#pragma once

#include "arena_frame.hpp"
#include "hostile_art.hpp"

namespace meatslicer::view {

bool is_live_pool(const sim::Hazard& hazard);
/// Pools that overlap are drawn as one spill.
void draw_hostile_pools(const ArenaFrame& frame, const HostileArt& art);
/// A line round each spill, to be drawn over whatever stands in it.
void draw_shores(const ArenaFrame& frame);

} // namespace meatslicer::view
