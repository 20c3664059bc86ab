#pragma once

#include "app/modes/mode_screens.hpp"

namespace meatslicer::app {

/// Adds `station_<kind>` for each kind that some site has: the butcher sits there, partway through a piece.
void add_station_scenes(std::vector<StagedWorld>& worlds, const sim::Content& tables);

} // namespace meatslicer::app
