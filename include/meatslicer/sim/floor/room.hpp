#pragma once

#include "meatslicer/sim/content/modes.hpp"
#include "meatslicer/sim/entities.hpp"

namespace meatslicer::sim {

inline constexpr double door_width = 88;

struct Door {
    /// A place in `World::rooms`, or -1 for a plain wall.
    int to = -1;
    /// A secret: a wall with a faint tell until it is found.
    bool hidden = false;
    Keycard lock = Keycard::none;
    MEATSLICER_FIELDS(to, hidden, lock)

    bool visible() const { return to >= 0 && !hidden; }
};

struct Room {
    /// On the floor's grid, where the start is (0, 0) and north is -y.
    int x = 0;
    int y = 0;
    RoomType type = RoomType::combat;
    RoomShape shape = RoomShape::full_hall;
    Theme theme = Theme::abattoir;
    /// The playable area on the canvas.
    Rect bounds;
    EnumMap<Side, Door> doors;
    bool visited = false;
    /// Its doors are shut while the player is inside and this is false.
    bool cleared = false;
    /// The card that clearing this room yields.
    Keycard keycard = Keycard::none;
    std::vector<Prop> props;
    std::vector<Pickup> pickups;
    MEATSLICER_FIELDS(x, y, type, shape, theme, bounds, doors, visited, cleared, keycard, props, pickups)
};

/// The middle of a wall.
constexpr Vec2 door_position(const Rect& bounds, Side side) {
    const Vec2 out = outward(side);
    return bounds.centre() + Vec2{out.x * bounds.width() / 2, out.y * bounds.height() / 2};
}

} // namespace meatslicer::sim
