#pragma once

#include "meatslicer/platform/controls.hpp"

#include <optional>
#include <vector>

namespace meatslicer::view {

/// The bindings of the device in hand, for the floor of a run's first room. With none, nothing is painted.
struct PaintedControls {
    /// Set for a pad, whose sticks then move and aim.
    std::optional<platform::PadStyle> pad;
    /// Up, left, down and right, on a keyboard.
    std::vector<platform::Control> move;
    std::optional<platform::Control> fire;
    std::optional<platform::Control> dash;
    std::optional<platform::Control> swap;
    std::optional<platform::Control> use;
    std::optional<platform::Control> search;
    /// What chooses among the guns of a butcher who keeps them.
    std::vector<platform::Control> guns;

    /// Any change has the keys' letters painted again.
    int layout_changes = 0;

    bool operator==(const PaintedControls&) const = default;
};

} // namespace meatslicer::view
