#pragma once

#include "actor_frame.hpp"
#include "meatslicer/sim/events.hpp"

namespace meatslicer::view {

/// One player's figure: legs that follow the walk, a torso that follows the aim, and arms that follow the weapon.
class ButcherFigure {
public:
    void update(const sim::World& world, const sim::Player& player, const sim::Events& events);
    void draw_ground(const ActorFrame& frame, const sim::Player& player) const;
    void draw(const ActorFrame& frame, const sim::Player& player) const;

private:
    static constexpr double long_ago = 60;

    void walk(const sim::Player& player);
    void draw_body(const ActorFrame& frame, const sim::Player& player, const ButcherArt& art,
                   const platform::SpriteStyle& look) const;
    void draw_dash_trail(const ActorFrame& frame, const sim::Player& player, const ButcherArt& art) const;

    double legs_angle_ = 0;
    double strides_ = 0;
    Vec2 previous_aim_;
    Vec2 aim_;
    Vec2 dash_start_;
    Vec2 dash_end_;
    double since_attack_ = long_ago;
    double since_swap_ = long_ago;
    double since_hurt_ = long_ago;
    double since_dash_ = long_ago;
    double dead_for_ = 0;
};

} // namespace meatslicer::view
