#pragma once

#include "meatslicer/sim/bodies.hpp"
#include "meatslicer/sim/entities.hpp"

#include <optional>
#include <string>

namespace meatslicer::sim {

inline constexpr double door_width = 88;
inline constexpr double wall_depth = 48;
/// Every room's floor lies inside this: sixteen screens.
inline constexpr Rect largest_floor{0, 0, 4 * core::canvas_size.x, 4 * core::canvas_size.y};

MEATSLICER_ENUM(PropKind, pillar, block, belt, grinder, pit)

/// Cover or a machine, which never moves. Pillars and blocks stop walkers, bodies and shots; a pit lets shots by.
struct Prop {
    PropKind kind = PropKind::block;
    Rect area;
    /// A belt's velocity.
    Vec2 flow;
    /// What a grinder deals to an enemy in a second, on the first floor.
    double damage = 0;
    MEATSLICER_FIELDS(kind, area, flow, damage)

    Outline outline() const { return {area, kind == PropKind::pillar || kind == PropKind::grinder}; }
};

/// Slippery floor. It cuts how quickly anything on it gains or loses speed.
struct Slick {
    Rect area;
    /// A dry floor's is 1.
    double grip = 1;
    /// Multiplies a player's top speed.
    double pace = 1;
    /// With none it is part of the room.
    std::optional<double> melts_in;
    /// What burst here, if it is a puddle.
    ThingRef spilt;
    MEATSLICER_FIELDS(area, grip, pace, melts_in, spilt)
};

/// A place that a layout marks for its zone's rule, which gives it a meaning. It blocks nothing, and may overlap
/// anything.
struct Marker {
    /// One of the rule's `marker_names`.
    std::string name;
    Rect area;
    /// Its direction or velocity, if it has one.
    Vec2 flow;
    /// Its turn among others that keep time.
    double beat = 0;
    MEATSLICER_FIELDS(name, area, flow, beat)
};

struct Door {
    /// A place in `World::rooms`, or -1 for a plain wall.
    int to = -1;
    /// A secret: a wall with a faint tell until it is found.
    bool hidden = false;
    /// The key that opens it.
    Key lock = Key::none;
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
    /// Its floor.
    Rect bounds;
    EnumMap<Side, Door> doors;
    bool visited = false;
    /// Its doors are shut while the players are inside and this is false.
    bool cleared = false;
    std::vector<Prop> props;
    std::vector<Slick> slicks;
    std::vector<Marker> markers;
    Bodies bodies;
    std::vector<Pickup> pickups;
    MEATSLICER_FIELDS(x, y, type, shape, theme, bounds, doors, visited, cleared, props, slicks, markers, bodies,
                      pickups)

    bool is_bare() const { return props.empty() && bodies.list.empty(); }

    double grip_at(Vec2 point) const {
        double grip = 1;
        for (const Slick& slick : slicks) {
            grip = slick.area.contains(point) ? std::min(grip, slick.grip) : grip;
        }
        return grip;
    }
};

/// The middle of a wall.
constexpr Vec2 door_position(const Rect& bounds, Side side) {
    const Vec2 out = outward(side);
    return bounds.centre() + Vec2{out.x * bounds.width() / 2, out.y * bounds.height() / 2};
}

/// The size of all that can be seen of a room, from the origin: the screen, or else as far as the backs of its walls.
constexpr Vec2 extent_of(const Rect& bounds) {
    return {bounds.right > core::canvas_size.x ? bounds.right + wall_depth : core::canvas_size.x,
            bounds.bottom > core::canvas_size.y ? bounds.bottom + wall_depth : core::canvas_size.y};
}

} // namespace meatslicer::sim
