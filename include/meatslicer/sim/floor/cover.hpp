#pragma once

#include "meatslicer/sim/floor/room.hpp"

namespace meatslicer::sim {

bool stops_bodies(const Prop& prop);
bool stops_shots(const Prop& prop);
/// What a walker goes around: anything but a belt.
bool is_avoided(const Prop& prop);

/// From a point to the prop's edge; negative inside it.
double gap_to(const Prop& prop, Vec2 point);

/// The nearest place where a body fits: inside the walls and clear of cover.
Vec2 settle(const Room& room, Vec2 position, double radius);

/// The same, and clear of grinders too: a place to put something down.
Vec2 safe_spot(const Room& room, Vec2 position, double radius);

/// Where a body ends up when it moves, sliding along what it meets.
Vec2 slide(const Room& room, Vec2 from, Vec2 by, double radius);

struct Obstruction {
    /// Of the way along the line.
    double share = 1;
    Vec2 normal;
    /// A place in `Room::props`, or -1 for a wall.
    int prop = -1;
};

/// Where a line leaves a room.
std::optional<Obstruction> wall_crossing(const Rect& bounds, Vec2 from, Vec2 to);

/// The first wall or cover that a shot meets on a line.
std::optional<Obstruction> obstruction(const Room& room, Vec2 from, Vec2 to);

/// Whether a body can walk straight there without meeting cover or a grinder.
bool clear_walk(const Room& room, Vec2 from, Vec2 to, double radius);

/// The way to one goal from anywhere in a room, around cover and grinders.
class PathField {
public:
    PathField(const Room& room, Vec2 goal, double radius);

    /// A unit vector; nothing where there is no way.
    std::optional<Vec2> direction_from(Vec2 position) const;

private:
    static constexpr int cell_size = 16;
    static constexpr int columns = 60;
    static constexpr int rows = 40;

    static int cell_at(Vec2 position);
    static Vec2 centre_of(int cell);

    Vec2 goal_;
    std::array<std::int16_t, std::size_t{columns} * rows> steps_{};
};

} // namespace meatslicer::sim
