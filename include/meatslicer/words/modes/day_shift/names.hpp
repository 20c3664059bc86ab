#pragma once

#include "meatslicer/core/containers.hpp"
#include "meatslicer/sim/modes/day_shift/names.hpp"

#include <string_view>

namespace meatslicer::words {

inline constexpr core::EnumMap<sim::day_shift::Tool, std::string_view> tool_names{
    {"Bare hands", "Box cutter", "Cricket bat", "Crowbar", "Sledgehammer", "Extinguisher"}};

inline constexpr core::EnumMap<sim::day_shift::StationKind, std::string_view> station_names{
    {"Spreadsheet", "Photocopier", "Staples", "Guillotine", "Bag roll", "Archive"}};

} // namespace meatslicer::words
