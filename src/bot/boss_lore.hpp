#pragma once

#include "bot/threats.hpp"

#include <optional>
#include <vector>

// What the bot reads from the warnings that a boss draws on the floor.
namespace meatslicer::bot {

/// A leaping boss touches nobody: its landing is the threat.
bool is_in_the_air(const Observation& seen, const sim::Enemy& enemy);
/// Adds the track of a rush and the landing of a leap.
void spot_boss_footwork(const Observation& seen, std::vector<Threat>& threats);
/// The opening in the wall, ring or noose that is being told, or in a noose that is closing.
std::optional<Vec2> way_through_boss_attack(const Observation& seen);

} // namespace meatslicer::bot
