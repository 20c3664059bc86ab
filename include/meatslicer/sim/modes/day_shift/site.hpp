#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/floor/room.hpp"

// From a row of data/sites.json to a room.
namespace meatslicer::sim::day_shift {

/// What one wall comes to, once its doors are cut.
struct WallParts {
    std::vector<Rect> solid;
    /// Each `door_width` long.
    std::vector<Rect> doorways;
    /// The middle of each.
    std::vector<Vec2> panes;
};

WallParts parts_of(const SiteWall& wall, const Content& content);

/// Its props are the solid parts of its walls, its solid fittings, stations, cabinets and shredder. The seed decides
/// only what stands on what.
Room build_site(const Content& content, const SiteRow& site, std::uint64_t seed);

} // namespace meatslicer::sim::day_shift
