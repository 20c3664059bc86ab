#pragma once

#include "actor_frame.hpp"
#include "meatslicer/sim/events.hpp"

namespace meatslicer::view {

/// What is left of a player who fell while a friend stood.
class GhostFigure {
public:
    void update(const sim::World& world, const sim::Player& player, const sim::Events& events);
    /// The last to fall leaves only a body, but one who was a ghost by then stays one.
    bool haunts(const sim::World& world, const sim::Player& player) const;
    void draw(const ActorFrame& frame, const sim::Player& player) const;

private:
    static constexpr double long_ago = 60;

    bool was_seen_ = false;
    double side_ = 1;
    /// Into its flight, in radians.
    double lean_ = 0;
    /// From its true place to its picture, which keeps out from behind its friends.
    Vec2 aside_;
    double since_fall_ = long_ago;
    double since_wail_ = long_ago;
};

} // namespace meatslicer::view
