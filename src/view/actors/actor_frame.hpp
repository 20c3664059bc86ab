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

    /// On whole real pixels, so that the parts of a figure keep together and thin lines do not swim.
    Vec2 snapped(Vec2 at) const {
        const double pixels = painter.resolution();
        return Vec2{std::round(at.x * pixels), std::round(at.y * pixels)} / pixels;
    }

    /// A soft oval on the floor under a figure whose hit circle this is. `spread` 1 is a shadow's size.
    void draw_underfoot(Vec2 at, double radius, Color colour, double spread = 1) const {
        painter.sprite(art.effects.shadow, at + Vec2{0, radius + foot_room / 2},
                       {.scale = Vec2{1.4, 0.55} * (radius * spread / EffectArt::shadow_radius), .tint = colour});
    }
};

} // namespace meatslicer::view
