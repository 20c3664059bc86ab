#pragma once

#include "actor_art.hpp"
#include "view/effects/world_frame.hpp"

namespace meatslicer::view {

/// From 0 to 1: how much of a timer has run.
constexpr double share_done(double time_left, double length) {
    return length > 0 ? saturate(1 - time_left / length) : 1;
}

inline double stance_share(const sim::Enemy& enemy) {
    return share_done(enemy.stance_time, enemy.stance_length);
}

/// What drawing any actor needs.
struct ActorFrame : WorldFrame {
    ActorArt& art;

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
