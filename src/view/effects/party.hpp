#pragma once

#include "meatslicer/sim/world.hpp"

#include <algorithm>

// What the picture and the sound ask about the players as a whole.
namespace meatslicer::view {

/// Whether the blades, auras and light that go with a player are shown. Not for a ghost, nor for one who is away.
inline bool shows_escort(const sim::World& world, const sim::Player& player) {
    return player.is_standing() || !world.is_shared();
}

/// At one heart or less, and not because that is all they have.
inline bool is_failing(const sim::Player& player) {
    constexpr int failing_hp = 2;
    return player.hp <= failing_hp && player.hp < player.max_hp;
}

/// Of those who are not away.
inline core::Vec2 party_middle(const sim::World& world, double fraction = 1) {
    core::Vec2 sum;
    double count = 0;
    for (const sim::Player& player : world.players) {
        if (!player.away) {
            sum += core::lerp(player.previous, player.position, fraction);
            ++count;
        }
    }
    return sum / std::max(count, 1.0);
}

} // namespace meatslicer::view
