#pragma once

#include "meatslicer/sim/floor/room.hpp"

// How a player moves on a slick. The rules and the bot both go by this.
namespace meatslicer::sim {

inline constexpr double fastest_slick = 4;

struct Footing {
    double grip = 1;
    double pace = 1;

    bool is_slick() const { return grip < 1; }
    /// The velocity one tick later. With no keys held it glides further than it takes to turn.
    Vec2 steered(Vec2 velocity, Vec2 wanted) const;
    /// The velocity with which a dash ends, for a player who walks at `walk`. It forgets the slide before it.
    Vec2 after_dash(Vec2 walk) const;
};

Footing footing_at(const Room& room, Vec2 point);

/// Less the part that a wall or cover has stopped, unless the player still leans that way.
Vec2 unblocked(const Room& room, Vec2 position, double radius, Vec2 velocity, Vec2 wanted);

} // namespace meatslicer::sim
