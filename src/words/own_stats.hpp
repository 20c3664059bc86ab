#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::words {

using StatValues = core::EnumMap<sim::Stat, double>;

/// Each stat as the mode, its floors so far and what the twist does to the world would leave it, with no build.
StatValues tuning_of(const sim::World& world, const sim::Content& content);

/// The player's stats with the tuning taken out, and both ways of stunning as one chance.
StatValues own_stats(const sim::World& world, const sim::Content& content, const sim::Player& player,
                     const StatValues& tuning);

} // namespace meatslicer::words
