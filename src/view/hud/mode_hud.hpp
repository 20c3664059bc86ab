#pragma once

#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/queries.hpp"

namespace meatslicer::view::hud {

struct HudFrame;

/// A HUD that a mode brings in place of the hearts, XP, map, tray and toasts. A new one is made whenever a world is
/// entered, so it may remember what it likes.
class ModeHud {
public:
    virtual ~ModeHud() = default;

    /// After each step.
    virtual void update(const sim::World& world, const sim::Content& content, const sim::Events& events) = 0;
    virtual void draw(const HudFrame& frame) = 0;
};

} // namespace meatslicer::view::hud
