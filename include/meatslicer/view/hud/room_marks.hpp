#pragma once

#include "meatslicer/sim/basics.hpp"
#include "meatslicer/view/ui/ui.hpp"

namespace meatslicer::view {

/// One room of the sector map, which the manual draws too. Each kind has a shape of its own as well as a colour.
void draw_room_mark(Ui& ui, const core::Rect& cell, sim::RoomType type, bool cleared, bool current);
/// Over the mark of a room of this size: arrows along each way in which it is larger than the screen.
void draw_size_mark(Ui& ui, const core::Rect& cell, core::Vec2 extent, bool current);

} // namespace meatslicer::view
