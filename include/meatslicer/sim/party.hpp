#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// Questions about those who share a run. They join and leave through `Input`.
namespace meatslicer::sim {

/// Ghosts included, and not those who are away.
int party_size(const World& world);
/// Null for one player.
const PartyScale* party_scale(const World& world, const Content& content);
/// The first who is not away.
const Player& first_present(const World& world);

/// Between fights, in a mode that allows partners. The place must be one whose player is away, or the next new one.
bool may_join(const World& world, const Content& content, int place);
/// At any time, unless they are the last.
bool may_leave(const World& world, int place);

/// What it would cost `giver` to raise `ghost`, who gains as much. Zero when there is none to spare.
int revival_cost(const Player& giver, const Player& ghost);
/// The ghost whom the player would raise by pressing `search`, or null.
const Player* ghost_to_raise(const World& world, const Content& content, const Player& giver);

/// Whether it is anyone's, or the player's own.
inline bool is_open_to(const Pickup& pickup, const Player& player) {
    return pickup.owner == nobody || pickup.owner == player.index;
}

/// Whether a door or the stairs at `place` need not wait for this player.
bool is_ready_to_go(const Content& content, const Player& player, Vec2 place);

} // namespace meatslicer::sim
