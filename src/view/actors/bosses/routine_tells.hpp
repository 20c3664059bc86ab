#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/sim/bosses/forecasts.hpp"

namespace meatslicer::view::bosses {

/// The warnings that only a routine gives: the track of a rush, the landing of a leap and the shadow of a noose.
void draw_routine_tells(platform::Painter& painter, const sim::World& world, const sim::Content& content,
                        const sim::Enemy& body, core::Vec2 at, platform::Color hostile);

} // namespace meatslicer::view::bosses
