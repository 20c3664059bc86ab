#pragma once

#include "app/screens/common.hpp"
#include "meatslicer/words/stat_lines.hpp"

namespace meatslicer::app {

/// Ruled lines in ink, which run down each column in turn.
void print_stats(Ui& ui, const Rect& area, std::span<const words::StatLine> lines, int columns);

} // namespace meatslicer::app
