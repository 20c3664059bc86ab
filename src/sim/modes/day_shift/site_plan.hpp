#pragma once

#include "meatslicer/sim/modes/day_shift/site.hpp"

namespace meatslicer::sim::day_shift {

/// Something that a site stands on its floor.
struct Piece {
    Outline outline;
    /// With none, it is a part of the building.
    ThingRef thing;
    std::span<const ThingRef> holds;
    ThingRef pyramid;
    /// What a part of the building is called.
    std::string_view name;
    /// The key of the row that put it there, and the place in that list or -1.
    std::string_view key;
    int index = -1;
};

/// The building first. It is the same on every seed.
std::vector<Piece> pieces_of(const Content& content, const SiteRow& site);

} // namespace meatslicer::sim::day_shift
