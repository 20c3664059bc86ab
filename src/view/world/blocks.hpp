#pragma once

#include "fixtures.hpp"

#include <vector>

namespace meatslicer::view {

/// Draws a block of any size as one solid thing, with a load on its top.
class Blocks {
public:
    explicit Blocks(const Sprites& sprites);

    /// `picture` holds its top and its front.
    void draw(Painter& painter, sim::Theme theme, const Rect& picture) const;

private:
    core::EnumMap<sim::Theme, Sprite> bodies_;
    core::EnumMap<sim::Theme, std::vector<Sprite>> loads_;
};

} // namespace meatslicer::view
