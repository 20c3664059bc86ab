#pragma once

#include "actor_art.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::view {

/// What drawing any actor needs.
struct ActorFrame {
    Painter& painter;
    const sim::World& world;
    const sim::Content& content;
    ActorArt& art;
    double fraction = 1;

    /// How far the frame is behind the last tick.
    double lag() const { return (1 - fraction) * sim::dt; }
    double seconds() const { return static_cast<double>(world.play_ticks) * sim::dt - lag(); }

    template <class Body>
    Vec2 place(const Body& body) const {
        return core::lerp(body.previous, body.position, fraction);
    }

    /// Cast away from the lamp, as the shading of the sprites is.
    void draw_shadow(Vec2 at, double radius, double darkness) const {
        art.effects.draw_shadow(painter, at + Vec2{0.16, 0.24} * radius, both(radius * 1.45), darkness);
    }
};

} // namespace meatslicer::view
