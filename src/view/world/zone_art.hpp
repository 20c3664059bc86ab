#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

#include <vector>

namespace meatslicer::view {

/// Zones and bosses are loaded on demand. This asks early for all that the floor may show, so that no fight waits.
class ZoneArt {
public:
    explicit ZoneArt(const platform::Sprites& sprites) : sprites_(sprites) {}

    void begin_floor(const sim::World& world, const sim::Content& content);
    void preload(platform::Painter& painter, const sim::World& world, const sim::Content& content);

private:
    void want_boss(const sim::World& world, const sim::Content& content, int floor);
    void look_past_boss(const sim::World& world, const sim::Content& content);

    const platform::Sprites& sprites_;
    std::vector<platform::Sprite> wanted_;
    bool is_new_floor_ = false;
    // Wanted only in the boss's room.
    platform::Sprite ending_;
    platform::Sprite next_room_;
};

} // namespace meatslicer::view
