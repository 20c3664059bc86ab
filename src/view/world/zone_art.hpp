#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

#include <vector>

namespace meatslicer::view {

/// A zone's pages are loaded on demand. This asks early for all that the floor may show, so that no fight waits.
class ZoneArt {
public:
    explicit ZoneArt(const platform::Sprites& sprites) : sprites_(sprites) {}

    void begin_floor(const sim::World& world, const sim::Content& content);
    void preload(platform::Painter& painter, const sim::World& world, const sim::Content& content) const;

private:
    const platform::Sprites& sprites_;
    std::vector<platform::Sprite> wanted_;
};

} // namespace meatslicer::view
