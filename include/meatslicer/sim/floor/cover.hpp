#pragma once

#include "meatslicer/sim/floor/room.hpp"

#include <optional>

// Where things fit in a room, among its walls, props and bodies.
namespace meatslicer::sim {

bool stops_walkers(const Prop& prop);
bool stops_shots(const Prop& prop);
/// What a walker goes around: anything but a belt.
bool is_avoided(const Prop& prop);

/// From a point to the outline's edge; negative inside it.
double gap_to(const Outline& outline, Vec2 point);

/// The nearest place where a walker fits: inside the walls and clear of cover.
Vec2 settle(const Room& room, Vec2 position, double radius);
/// The same, and clear of grinders too: a place to put something down.
Vec2 safe_spot(const Room& room, Vec2 position, double radius);
/// Where a walker ends up when it moves, sliding along what it meets.
Vec2 slide(const Room& room, Vec2 from, Vec2 by, double radius);

struct Obstruction {
    /// Of the way along the line.
    double share = 1;
    Vec2 normal;
    /// A place in the room's bodies, or -1 for a wall or a prop.
    int body = -1;
};

/// Where a line leaves a room.
std::optional<Obstruction> wall_crossing(const Rect& bounds, Vec2 from, Vec2 to);
/// The first wall, cover or body that a shot or a look meets on a line.
std::optional<Obstruction> obstruction(const Room& room, Vec2 from, Vec2 to);
/// Whether a walker can go straight there without meeting cover, a body or a grinder.
bool clear_walk(const Room& room, Vec2 from, Vec2 to, double radius);

/// The way to one goal from anywhere in a room, around cover, bodies and grinders.
class PathField {
public:
    PathField(const Room& room, Vec2 goal, double radius);

    /// A unit vector; nothing where there is no way.
    std::optional<Vec2> direction_from(Vec2 position) const;

private:
    static constexpr int cell_size = 16;
    /// Two screens, which is the largest room in our own tables.
    static constexpr auto usual_cells =
        static_cast<std::size_t>(2 * core::canvas_size.x * core::canvas_size.y / (cell_size * cell_size));

    int cell_at(Vec2 position) const;
    Vec2 centre_of(int cell) const;
    template <class Visitor>
    void for_each_cell(const Rect& area, Visitor visit) const;
    void mark_obstacles(const Room& room, double radius);
    void flood();

    Vec2 goal_;
    int columns_;
    int rows_;
    core::SmallBuffer<int, usual_cells> steps_;
};

} // namespace meatslicer::sim
