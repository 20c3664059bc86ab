#pragma once

#include "meatslicer/view/ui/layout_log.hpp"

#include <fmt/format.h>

#include <array>

namespace meatslicer::test {

/// A line for each panel that lies on `area`, unless it keeps within `allowed`.
inline std::string covered_floor(const view::LayoutLog& log, const core::Rect& area, const core::Rect& allowed = {}) {
    std::string found;
    for (const core::Rect& panel : log.panels) {
        if (panel.overlaps(area) && !allowed.encloses(panel)) {
            found += fmt::format("[{}, {}, {}, {}]\n", panel.left, panel.top, panel.right, panel.bottom);
        }
    }
    return found;
}

/// The same for a door in the middle of each wall: 136 wide with its posts, or 186 in a side wall, and 80 tall in the
/// north one.
inline std::string covered_doors(const view::LayoutLog& log, const core::Rect& floor) {
    const core::Vec2 middle = floor.centre();
    const std::array<core::Rect, 4> doors{{{middle.x - 68, floor.top - 80, middle.x + 68, floor.top},
                                           {middle.x - 68, floor.bottom, middle.x + 68, floor.bottom + 48},
                                           {floor.left - 48, middle.y - 93, floor.left, middle.y + 93},
                                           {floor.right, middle.y - 93, floor.right + 48, middle.y + 93}}};
    std::string found;
    for (const core::Rect& door : doors) {
        found += covered_floor(log, door);
    }
    return found;
}

} // namespace meatslicer::test
