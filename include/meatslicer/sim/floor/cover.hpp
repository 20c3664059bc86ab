#pragma once

#include "meatslicer/sim/floor/room.hpp"

#include <cstdint>
#include <optional>
#include <span>

// Where things fit in a room, among its walls, props and bodies.
namespace meatslicer::sim {

bool stops_walkers(const Prop& prop);
bool stops_shots(const Prop& prop);
/// What a walker goes around: anything but a belt.
bool is_avoided(const Prop& prop);

/// Whether a walker whom it holds up breaks through it. A loose crate is cover while there is a fight. After it, one
/// that is jammed must not bar the way.
bool can_be_shouldered(const Room& room, const Body& body);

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

/// Where a line first meets an outline that has been widened by `margin`.
std::optional<Obstruction> enter(const Outline& outline, double margin, Vec2 from, Vec2 to);
/// Where a line leaves a room.
std::optional<Obstruction> wall_crossing(const Rect& bounds, Vec2 from, Vec2 to);
/// The first wall, cover or body that a shot or a look meets on a line.
std::optional<Obstruction> obstruction(const Room& room, Vec2 from, Vec2 to);
/// Whether a walker can go straight there without meeting cover, a body or a grinder.
bool clear_walk(const Room& room, Vec2 from, Vec2 to, double radius);

/// The shortest line across a passage, from one solid thing or wall to another.
struct Gap {
    Vec2 from;
    Vec2 to;
    double width = 0;
};

using Gaps = core::FixedList<Gap, 64>;

/// Those of these widths, narrowest first. What can be broken through makes none, nor does what is on the move.
Gaps gaps_in(const Room& room, Span widths);
bool crosses(std::span<const Gap> gaps, Vec2 from, Vec2 to);

/// The way to one goal from anywhere in a room, around cover, bodies and grinders.
class PathField {
public:
    /// No way leads through a gap that is `shut`. Those must outlive the field. The walker pushes aside any loose body
    /// that is lighter than `brushes_aside`.
    PathField(const Room& room, Vec2 goal, double radius, std::span<const Gap> shut = {}, double brushes_aside = 0);

    /// A unit vector; nothing where there is no way.
    std::optional<Vec2> direction_from(Vec2 position) const;
    /// Whether there is a direction, which is far cheaper to tell.
    bool has_way_from(Vec2 position) const;
    std::span<const Gap> shut() const { return shut_; }

private:
    static constexpr int cell_size = 16;
    /// Two screens, which is the largest room in our own tables.
    static constexpr auto usual_cells =
        static_cast<std::size_t>(2 * core::canvas_size.x * core::canvas_size.y / (cell_size * cell_size));

    int cell_at(Vec2 position) const;
    Vec2 centre_of(int cell) const;
    template <class Test>
    void mark(const Rect& area, std::int16_t value, Test is_inside);
    void mark_obstacles(const Room& room, double radius, double brushes_aside);
    void begin_flood();
    bool flood_one_step() const;
    int best_step_from(Vec2 position, int here) const;

    Vec2 goal_;
    std::span<const Gap> shut_;
    int columns_;
    int rows_;
    // The flood goes only as far as it has been asked about, which changes no answer.
    mutable core::SmallBuffer<std::int16_t, usual_cells> steps_;
    mutable core::SmallBuffer<std::uint16_t, usual_cells> queue_;
    mutable int spread_ = 0;
    mutable int queued_ = 0;
};

} // namespace meatslicer::sim
