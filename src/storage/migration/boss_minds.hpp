#pragma once

#include "storage/json/node.hpp"

namespace meatslicer::storage::format_1 {

/// In release 1.0 a boss's state was whichever of its timers was running. This adds the `state` that names it.
/// A damaged world is left for the reader to refuse.
void migrate_boss_mind(Node& world);

} // namespace meatslicer::storage::format_1
