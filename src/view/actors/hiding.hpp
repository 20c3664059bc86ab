#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::view {

bool is_underground(const sim::Content& content, const sim::Enemy& enemy);
/// In a crate or under the floor. Nothing but its own tells may show that it is there.
bool is_hidden(const sim::Content& content, const sim::Enemy& enemy);

} // namespace meatslicer::view
