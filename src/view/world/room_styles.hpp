#pragma once

#include "fixtures.hpp"

#include <array>

namespace meatslicer::view {

enum class Mount { hung, standing };

struct Fitting {
    std::string_view sprite;
    Leak leak = Leak::none;
    Mount mount = Mount::hung;
};

struct Mood {
    /// Of the wall lamps.
    Color lamp;
    /// From above the middle of the room.
    Color overhead;
};

struct ThemeStyle {
    Mood mood;
    /// What unlit floor is tinted by.
    Color gloom;
    Color grime;
    /// Tints an ordinary door's frame to match the walls.
    Color ironwork;
    std::string_view lamp_sprite;
    std::array<Fitting, 3> floor_features;
    std::array<Fitting, 8> wall_fittings;
};

const ThemeStyle& style_of(sim::Theme theme);
Mood mood_of(const sim::Room& room);

} // namespace meatslicer::view
