#pragma once

#include "meatslicer/sim/events.hpp"
#include "meatslicer/view/world/standing.hpp"
#include "view/effects/arena_frame.hpp"
#include "view/effects/effects.hpp"

#include <vector>

namespace meatslicer::view {

/// Draws a rule of the room. One is made for each visit to a room, and replaces the functions that it needs.
class ZoneShow {
public:
    virtual ~ZoneShow() = default;

    /// After each step. Particles, shake and stains come from here; a `rule_acted` event's deed makes its own sound.
    virtual void update(const sim::World&, const sim::Content&, const sim::Events&, Effects&) {}

    /// What is part of the floor: under pools, doors and gibs.
    virtual void draw_floor(const ArenaFrame&) const {}
    /// Warnings and shadows: over pools, doors and gibs, and under pickups and all that stands.
    virtual void draw_ground(const ArenaFrame&) const {}
    /// Things to be sorted by their feet, of `Standing::Kind::zone`. The index is the show's own.
    virtual void list_standing(const ArenaFrame&, std::vector<Standing>&) const {}
    virtual void draw_standing(const ArenaFrame&, const Standing&) const {}
    /// Weather, things overhead and the rims of warnings: over the enemies, and under butchers and hostile shots.
    virtual void draw_air(const ArenaFrame&) const {}
};

} // namespace meatslicer::view
