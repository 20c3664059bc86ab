#pragma once

#include "meatslicer/view/world/arena_view.hpp"

namespace meatslicer::view {

/// All that is under the HUD, for a mode that is not played in the arena. It is made anew whenever a world is entered,
/// and `ArenaView` passes its own calls on to it.
class ModeScene {
public:
    virtual ~ModeScene() = default;

    virtual Emphasis update(const sim::World& world, const sim::Content& content, const sim::Events& events) = 0;
    virtual void draw(platform::Painter& painter, const sim::World& world, const sim::Content& content, double fraction,
                      const ArenaOptions& options) = 0;
    virtual ArenaCounts counts() const = 0;
};

} // namespace meatslicer::view
