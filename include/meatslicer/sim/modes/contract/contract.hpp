#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// Questions about a Contract, for its folders in the other layers. The world must be one.
namespace meatslicer::sim::contract {

inline const ContractState& state_of(const World& world) {
    return std::get<ContractState>(world.mode);
}

inline ContractState& state_of(World& world) {
    return std::get<ContractState>(world.mode);
}

inline const Supplies& supplies_of(const World& world, const Player& player) {
    return state_of(world).supplies[player.index];
}

inline Supplies& supplies_of(World& world, const Player& player) {
    return std::get<ContractState>(world.mode).supplies[player.index];
}

struct Compass {
    /// The door to take next.
    Side door = Side::north;
    /// The card it leads to, or none once it leads to the exit.
    Key keycard = Key::none;
};

/// On a floor with a keycard, until the goal's room is reached.
std::optional<Compass> compass(const World& world);

/// How the barrels and grinders of its layouts are made.
Machines machines(const Content& content);

} // namespace meatslicer::sim::contract
