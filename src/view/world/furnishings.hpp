#pragma once

#include "fixtures.hpp"
#include "lighting.hpp"
#include "walls.hpp"

#include <optional>
#include <vector>

namespace meatslicer::view {

/// What one room is dressed with. None of it blocks anything.
struct Furnishings {
    Lighting lighting;
    std::optional<Vec2> skylight;
    std::vector<Fixture> on_floor;
    /// Cut off by the top of the wall.
    std::vector<Fixture> on_walls;
    /// Before the walls, and maybe taller.
    std::vector<Fixture> standing;
    /// They reach from the top of a side wall to its lamps.
    std::vector<Fixture> brackets;
    std::vector<Fixture> lit_lamps;

    // What moves or breaks, and so is left out of the painting.
    std::vector<Fixture> carcasses;
    std::vector<Fixture> jars;
    std::vector<Vent> vents;
    /// Where candles burn.
    std::vector<Vec2> wicks;
    std::optional<Fixture> clerk;
};

/// What furnishing a room works from, and adds to.
struct Furnisher {
    const Sprites& sprites;
    const sim::Room& room;
    core::Random& random;
    Furnishings& result;
};

/// Overhead light, grime, drains, litter, and what marks a special room.
void furnish_floor(const Furnisher& job);
/// Lamps, fittings, carcasses, jars and stalls.
void furnish_walls(const Furnisher& job);

} // namespace meatslicer::view
