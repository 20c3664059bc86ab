#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"
#include "meatslicer/view/ui/ui.hpp"

namespace meatslicer::view {

/// A player's crosshair, which in a shared run is their mark. One who keeps guns also sees in it whether a shot would
/// land, and his reload.
void draw_sights(Ui& ui, const sim::World& world, const sim::Content& content, const sim::Player& player, core::Vec2 at,
                 double spread);

} // namespace meatslicer::view
