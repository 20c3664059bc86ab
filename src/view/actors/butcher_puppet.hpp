#pragma once

#include "actor_frame.hpp"
#include "weapon_hold.hpp"
#include "worn.hpp"

namespace meatslicer::view {

/// How a butcher stands in one frame.
struct ButcherPose {
    Vec2 at;
    /// 1 when he faces right, and -1 when left.
    double side = 1;
    Vec2 aim{1, 0};
    Expression face = Expression::plain;
    /// Of his apron.
    Color dye;
    /// Of his head.
    Color blush;
    Sprite legs;
    /// Of the trunk from the legs, and of the head from the trunk, in canvas pixels.
    Vec2 bob;
    Vec2 nod;
    /// Of the whole body about the hips, clockwise.
    double lean = 0;
    /// Where the free hand is, if there is one, as he faces right.
    Vec2 free_hand;
    Sprite weapon;
    Hold hold;
    /// Drawn back, so that it passes behind his head whatever the aim.
    bool is_shouldered = false;
    /// What the free hand holds up.
    Sprite aloft;
};

/// Gives him a hold, and throws his body with it.
void take_hold(ButcherPose& pose, const Hold& hold);

/// Joins a butcher's parts, from the furthest to the nearest.
void draw_puppet(const ActorFrame& frame, const ButcherArt& art, const ButcherPose& pose, std::span<const Worn> worn,
                 const platform::SpriteStyle& look);

} // namespace meatslicer::view
