#pragma once

#include "bot/observation.hpp"
#include "meatslicer/sim/input.hpp"

// What the bot does only in a party.
namespace meatslicer::bot {

/// The first who stands. Doors take everyone, so one chooses the way and the rest follow.
const sim::Player& leader_of(const sim::World& world);
/// Whether any other player would take it.
bool is_wanted_by_a_friend(const Observation& seen, const sim::Pickup& pickup);
/// Where one who has nothing to fetch should be: at the door that is being held, or else near the leader.
Vec2 place_in_the_party(const Observation& seen);

bool should_raise_a_ghost(const Observation& seen);
/// A ghost keeps by the friend who can best afford to raise it, and wails at whatever comes near.
sim::Input haunt(const Observation& seen);

} // namespace meatslicer::bot
