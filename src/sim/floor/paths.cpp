#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::sim {
namespace {

constexpr std::int16_t blocked = -1;
constexpr std::int16_t unreached = 0;

} // namespace

/// Kept off the canvas's outermost cells, so that every cell in use has eight neighbours.
int PathField::cell_at(Vec2 position) {
    const Vec2 cell = Rect{1, 1, columns - 2, rows - 2}.clamp(position / cell_size);
    return static_cast<int>(cell.y) * columns + static_cast<int>(cell.x);
}

Vec2 PathField::centre_of(int cell) {
    const int row = cell / columns;
    return Vec2{cell % columns + 0.5, row + 0.5} * cell_size;
}

PathField::PathField(const Room& room, Vec2 goal, double radius) : goal_(goal) {
    const auto for_each_cell = [](const Rect& area, auto visit) {
        const int first = cell_at({area.left, area.top});
        const int last = cell_at({area.right, area.bottom});
        for (int row = first / columns; row <= last / columns; ++row) {
            for (int column = first % columns; column <= last % columns; ++column) {
                visit(row * columns + column);
            }
        }
    };
    steps_.fill(blocked);
    for_each_cell(room.bounds.inset(radius + cell_size / 2.0), [&](int cell) { steps_[cell] = unreached; });
    for (const Prop& prop : room.props) {
        if (is_avoided(prop)) {
            for_each_cell(prop.area.inset(-radius), [&](int cell) {
                steps_[cell] = gap_to(prop, centre_of(cell)) < radius ? blocked : steps_[cell];
            });
        }
    }

    // A breadth-first flood, from the free cells around the goal, which may itself hug a prop or stand on a grinder.
    core::FixedList<std::int16_t, std::size_t{columns} * rows> queue;
    const auto reach = [&](int cell, int steps) {
        if (steps_[cell] == unreached) {
            steps_[cell] = static_cast<std::int16_t>(steps);
            queue.push(static_cast<std::int16_t>(cell));
        }
    };
    constexpr int widest_search = 5;
    for (int ring = 0; ring <= widest_search && queue.empty(); ++ring) {
        for_each_cell(Rect::around(goal, {}).inset(-ring * cell_size), [&](int cell) { reach(cell, 1); });
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int cell = queue[next];
        for (const int offset : {-columns, 1, columns, -1}) {
            reach(cell + offset, steps_[cell] + 1);
        }
    }
}

std::optional<Vec2> PathField::direction_from(Vec2 position) const {
    const int here = cell_at(position);
    int best = -1;
    for (const int offset : {0, -columns, 1, columns, -1, -columns - 1, -columns + 1, columns - 1, columns + 1}) {
        if (steps_[here + offset] > unreached && (best < 0 || steps_[here + offset] < steps_[best])) {
            best = here + offset;
        }
    }
    if (best < 0) {
        return std::nullopt;
    }
    return normalized((steps_[best] == 1 ? goal_ : centre_of(best)) - position);
}

} // namespace meatslicer::sim
