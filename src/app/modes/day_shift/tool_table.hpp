#pragma once

#include "app/screens/common.hpp"

namespace meatslicer::app::day_shift {

/// How each tool suits each material that these tables make things of, in ink. `in_hand` is ticked.
void draw_tool_table(const Context& context, const sim::Content& content, Rect area,
                     std::optional<sim::day_shift::Tool> in_hand = {});

} // namespace meatslicer::app::day_shift
