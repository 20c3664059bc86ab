#pragma once

#include "bot/observation.hpp"

#include <optional>

// What the bot knows of ice, chillers and the rings that enemies breathe.
namespace meatslicer::bot {

/// A player's way across a room that has ice or wind in it.
class Glide {
public:
    /// `dash` is the way of a dash that has just ended at `from`, or zero.
    Glide(const Observation& seen, Vec2 from, Vec2 dash);

    /// Where it is after holding the keys for `wanted` for this long.
    Vec2 advance(Vec2 wanted, double seconds);

private:
    const Observation& seen_;
    Vec2 position_;
    Vec2 velocity_;
};

bool is_slippery(const Observation& seen);

/// The keys that take a player along `way` on a slick, leaning against the slide and slowing for a goal `gap` ahead.
Vec2 lean_into(const sim::Room& room, const sim::Player& player, Vec2 way, double gap);

/// A charged chiller, within reach and in plain sight, whose blast would catch a crowd or a boss.
std::optional<Vec2> chiller_to_strike(const Observation& seen);

/// The place in the gap of a ring that an enemy is about to breathe.
std::optional<Vec2> gap_in_enemy_ring(const Observation& seen);

} // namespace meatslicer::bot
