#pragma once

#include "meatslicer/sim/step.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::fuzz {

// Each target defines these three.

/// Sound inputs to start from. They are made afresh, so they never fall behind the structs.
std::vector<std::string> seeds();
/// Changes an input; most targets just call `mutate_bytes`.
std::string mutate(std::string input, core::Random& random);
/// Reads an input and uses what it gave. A storage::Error is a right answer; anything else is a finding.
void try_input(std::string_view input);

/// libFuzzer's own mutations.
std::string mutate_bytes(std::string bytes);

const std::shared_ptr<const sim::Content>& stock_tables();

/// Steps with every button in use, and asks what the screens would ask.
void play(sim::World& world, const sim::Content& content, int ticks);

} // namespace meatslicer::fuzz
