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

struct Furnisher;

/// How a theme's rooms look. Each is one file in themes/. Sprites are named without their "room/".
struct ThemeStyle {
    /// The folder of its floor, walls and surroundings.
    std::string_view art;
    Mood mood;
    /// Red, unless that would turn the floor the colour of blood.
    Color boss_lamp = rgb(0xff5028, 0.7);
    /// The share of the overhead light that stays on in a boss's room.
    double boss_overhead = 0.3;
    /// Tints the landmark in a boss's room: faint or dim, so that nobody takes it for a pit or a foe.
    Color landmark = platform::white.faded(0.5);
    /// What unlit floor is tinted by.
    Color gloom;
    Color grime;
    /// Tints an ordinary door's frame to match the walls.
    Color ironwork;
    /// Its doors are gullets, and its dead lamps throw no sparks.
    bool is_alive = false;
    bool has_skylights = false;
    bool has_tiled_border = false;
    std::string_view lamp_sprite = "work_lamp";
    std::string_view pillar;
    std::string_view block;
    /// The distance between the things on a block's top.
    Vec2 load_pitch{74, 72};
    /// The start of the names of what swings from the north wall.
    std::string_view hangings = "carcass_";
    std::array<Fitting, 3> floor_features;
    std::array<Fitting, 8> wall_fittings;
    /// Adds whatever else lies on its floors. May be null.
    void (*dress_floor)(const Furnisher&) = nullptr;
};

const ThemeStyle& style_of(sim::Theme theme);
Mood mood_of(const sim::Room& room);

inline Sprite themed_sprite(const Sprites& sprites, sim::Theme theme, std::string_view part) {
    return sprites.get(fmt::format("room/{}/{}", style_of(theme).art, part));
}

inline std::vector<Sprite> themed_frames(const Sprites& sprites, sim::Theme theme, std::string_view prefix) {
    return sprites.frames(fmt::format("room/{}/{}", style_of(theme).art, prefix));
}

} // namespace meatslicer::view
