#pragma once

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/warnings.hpp"

namespace meatslicer::bot {

using core::Vec2;

/// One look at the game. The bot decides only during a look, and coasts on its decision until the next.
struct Observation {
    const sim::World& world;
    const sim::Content& content;
    const sim::Player& player;
    /// The seconds between looks, and how long something must have been there to be noticed.
    double reaction = 0;
    /// Of the hand and of the eye, each way, in radians.
    double aim_error = 0;
    const sim::Room& room = world.room();

    double body_radius() const { return content.rules.player.radius; }
    double health() const { return 1.0 * player.hp / player.max_hp; }
    bool notices(double age) const { return age >= reaction; }
    bool plays(const sim::Enemy& enemy, sim::Role role) const {
        return enemy.type && sim::role_of(content[enemy.type].behaviour) == role;
    }
};

/// As it looks, which leaves out a shove that has yet to move it. A blink resets `previous`, so it shows as rest.
template <class Mover>
Vec2 seen_velocity(const Mover& mover) {
    return (mover.position - mover.previous) / sim::dt;
}

} // namespace meatslicer::bot
