#pragma once

#include "drawing.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::view {

/// The world as one frame shows it, between two ticks.
struct WorldFrame {
    Painter& painter;
    const sim::World& world;
    const sim::Content& content;
    /// How far the world's things are from their previous place to their present one.
    double fraction = 1;

    /// The time from this frame to the world's present.
    double lag() const { return (1 - fraction) * sim::dt; }
    /// A clock for loops, which stands still when the world does.
    double seconds() const { return static_cast<double>(world.play_ticks) * sim::dt - lag(); }

    template <class Thing>
    Vec2 place(const Thing& thing) const {
        return core::lerp(thing.previous, thing.position, fraction);
    }

    /// A copy that is as old as this frame finds it.
    template <class Thing>
    Thing in_frame(Thing thing) const {
        thing.age = std::max(0.0, thing.age - lag());
        return thing;
    }
};

} // namespace meatslicer::view
