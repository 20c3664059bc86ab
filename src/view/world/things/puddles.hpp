#pragma once

#include "meatslicer/view/effects/stains.hpp"
#include "thing_art.hpp"
#include "view/effects/arena_frame.hpp"

#include <vector>

namespace meatslicer::view {

/// Follows a room's spilt slicks, so that each spreads to its size and does not jump there.
class Puddles {
public:
    /// The widest has spread in less.
    static constexpr double spreading_time = 1.15;

    /// Those that are already there have spread.
    void enter(const sim::Room& room);
    /// Returns the places in the room's slicks of those that have just stopped spreading.
    std::vector<std::size_t> update(const sim::Room& room);

    /// With `only_spreading`, the rest are left to whoever has painted them into the floor.
    void draw(const ArenaFrame& frame, const sim::Room& room, const ThingArt& art, bool only_spreading) const;

private:
    struct Spread {
        double width = 0;
        double wanted = 0;
    };

    /// One for each of the room's slicks.
    std::vector<Spread> spreads_;
};

/// At its full size.
Stain picture_of_puddle(const sim::Slick& puddle, const ThingArt& art, const EffectArt& effects);

} // namespace meatslicer::view
