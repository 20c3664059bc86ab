#pragma once

#include "arena_frame.hpp"
#include "hostile_art.hpp"

namespace meatslicer::view {

/// Each hazard that was lobbed, in the air on its way to the ground that it has marked.
void draw_hostile_lobs(const ArenaFrame& frame, const HostileArt& art);

} // namespace meatslicer::view
