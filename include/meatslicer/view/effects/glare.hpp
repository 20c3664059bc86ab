#pragma once

#include "meatslicer/core/geometry.hpp"

#include <array>
#include <cstddef>

namespace meatslicer::view {

/// A rough map of how thickly the player's effects cover the screen in one frame. Places are the room's.
class Glare {
public:
    explicit Glare(core::Vec2 camera) : camera_(camera) {}

    /// Something that fills `area` canvas pixels about a place.
    void add(core::Vec2 at, double area);
    void add_line(core::Vec2 from, core::Vec2 to, double width);
    /// From 0 to 1: how much of a picture is covered.
    double over(const core::Rect& picture) const;

private:
    static constexpr double cell = 16;
    static constexpr int columns = static_cast<int>(core::canvas_size.x / cell);
    static constexpr int rows = static_cast<int>(core::canvas_size.y / cell);

    /// Calls `visit` with each cell that the box touches, and the pixels that they share.
    template <class Visit>
    void for_each_cell(const core::Rect& box, Visit visit) const;

    core::Vec2 camera_;
    /// The pixels filled in each cell.
    std::array<double, std::size_t{columns} * rows> filled_{};
};

} // namespace meatslicer::view
