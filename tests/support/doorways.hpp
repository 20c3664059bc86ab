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

/// The same for a door in the middle of each wall: 128 wide with its frame, and 80 tall in the north wall.
inline std::string covered_doors(const view::LayoutLog& log, const core::Rect& floor) {
    const core::Vec2 middle = floor.centre();
    const std::array<core::Rect, 4> doors{{{middle.x - 64, floor.top - 80, middle.x + 64, floor.top},
                                           {middle.x - 64, floor.bottom, middle.x + 64, floor.bottom + 48},
                                           {floor.left - 48, middle.y - 64, floor.left, middle.y + 64},
                                           {floor.right, middle.y - 64, floor.right + 48, middle.y + 64}}};
    std::string found;
    for (const core::Rect& door : doors) {
        found += covered_floor(log, door);
    }
    return found;
}

} // namespace meatslicer::test
