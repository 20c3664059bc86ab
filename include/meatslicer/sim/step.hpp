#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/input.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::sim {

/// A run in its first room. Its `setup` has the mode and the butchers filled in.
World start_run(const Content& content, const RunSetup& setup);

/// The seed, butcher and twist of a daily mode on a date written as 2026-01-31.
RunSetup daily_setup(const Content& content, ModeRef mode, std::string_view date);

/// Advances a sixtieth of a second.
void step(World& world, const Content& content, const Inputs& inputs, Events& events);

/// Covers every field.
std::uint64_t hash_world(const World& world);

} // namespace meatslicer::sim
