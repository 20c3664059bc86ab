#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::view::bosses {

/// Paints on the floor what the boss is about to do. `at` is where its body is drawn this frame.
void draw_tell(platform::Painter& painter, const sim::World& world, const sim::Content& content, const sim::Enemy& body,
               core::Vec2 at, platform::Color hostile);

} // namespace meatslicer::view::bosses
