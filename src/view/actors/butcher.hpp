#pragma once

#include "butcher_puppet.hpp"
#include "meatslicer/sim/events.hpp"

namespace meatslicer::view {

const ButcherArt& art_of(const ActorFrame& frame, const sim::Player& player);

/// One player's figure: what it remembers of the fight, and the pose that follows from that.
class ButcherFigure {
public:
    void update(const Sprites& sprites, const sim::World& world, const sim::Content& content, const sim::Player& player,
                const sim::Events& events);
    void draw_ground(const ActorFrame& frame, const sim::Player& player) const;
    void draw(const ActorFrame& frame, const sim::Player& player, double rim) const;
    /// The body that a ghost has just left.
    void draw_remains(const ActorFrame& frame, const sim::Player& player) const;

    // For a scene that puts something else in his hands.
    ButcherPose unarmed_pose(const ActorFrame& frame, const sim::Player& player) const;
    void draw_posed(const ActorFrame& frame, const sim::Player& player, const ButcherPose& pose,
                    const platform::SpriteStyle& look, double rim = 0) const;
    /// For as long as the world does.
    void stand_still() { pace_ = 0; }
    double side() const { return side_; }

private:
    static constexpr double long_ago = 60;

    void react(const Sprites& sprites, const sim::Content& content, const sim::Event& event);
    void walk(const sim::Player& player);
    Expression face(const ActorFrame& frame, Vec2 aim) const;
    ButcherPose pose(const ActorFrame& frame, const sim::Player& player) const;
    void draw_dash_trail(const ActorFrame& frame, const ButcherArt& art, ButcherPose ghost) const;
    void draw_rim(const ActorFrame& frame, const ButcherArt& art, ButcherPose shape, double strength) const;
    void draw_death(const ActorFrame& frame, const sim::Player& player, Vec2 at, double dead_for) const;

    double side_ = 1;
    double strides_ = 0;
    /// From 0, standing, to 1.
    double pace_ = 0;
    Vec2 previous_aim_;
    Vec2 aim_;
    Vec2 dash_start_;
    Vec2 dash_end_;
    double since_attack_ = long_ago;
    double since_swap_ = long_ago;
    double since_hurt_ = long_ago;
    double since_dash_ = long_ago;
    double since_prize_ = long_ago;
    double dead_for_ = 0;
    /// Where he fell, if that was in this room.
    std::optional<Vec2> remains_;
    Sprite prize_;
    std::vector<Worn> worn_;
    /// What `worn_` was chosen from.
    std::vector<sim::OwnedItem> dressed_for_;
};

} // namespace meatslicer::view
