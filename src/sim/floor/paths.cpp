#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::sim {
namespace {

constexpr int blocked = -1;
constexpr int unreached = 0;

} // namespace

/// Kept off the outermost cells, so that every cell in use has eight neighbours.
int PathField::cell_at(Vec2 position) const {
    const Vec2 cell = Rect{1, 1, columns_ - 2.0, rows_ - 2.0}.clamp(position / cell_size);
    return static_cast<int>(cell.y) * columns_ + static_cast<int>(cell.x);
}

Vec2 PathField::centre_of(int cell) const {
    const int row = cell / columns_;
    return Vec2{cell % columns_ + 0.5, row + 0.5} * cell_size;
}

template <class Visitor>
void PathField::for_each_cell(const Rect& area, Visitor visit) const {
    const int first = cell_at({area.left, area.top});
    const int last = cell_at({area.right, area.bottom});
    for (int row = first / columns_; row <= last / columns_; ++row) {
        for (int column = first % columns_; column <= last % columns_; ++column) {
            visit(row * columns_ + column);
        }
    }
}

PathField::PathField(const Room& room, Vec2 goal, double radius)
    : goal_(goal), columns_(static_cast<int>(extent_of(room.bounds).x) / cell_size),
      rows_(static_cast<int>(extent_of(room.bounds).y) / cell_size),
      steps_(static_cast<std::size_t>(columns_) * rows_) {
    mark_obstacles(room, radius);
    flood();
}

void PathField::mark_obstacles(const Room& room, double radius) {
    int* steps = steps_.data();
    std::fill_n(steps, columns_ * rows_, blocked);
    for_each_cell(room.bounds.inset(radius + cell_size / 2.0), [&](int cell) { steps[cell] = unreached; });
    const auto block = [&](const Outline& outline) {
        for_each_cell(outline.area.inset(-radius), [&](int cell) {
            steps[cell] = gap_to(outline, centre_of(cell)) < radius ? blocked : steps[cell];
        });
    };
    for (const Prop& prop : room.props) {
        if (is_avoided(prop)) {
            block(prop.outline());
        }
    }
    for (const Body& body : room.bodies.list) {
        block(body.outline());
    }
}

/// Breadth first, from the free cells around the goal, which may itself hug a prop or stand on a grinder.
void PathField::flood() {
    core::SmallBuffer<int, usual_cells> buffer(static_cast<std::size_t>(columns_) * rows_);
    int* queue = buffer.data();
    int* steps = steps_.data();
    int queued = 0;
    const auto reach = [&](int cell, int count) {
        if (steps[cell] == unreached) {
            steps[cell] = count;
            queue[queued++] = cell;
        }
    };
    constexpr int widest_search = 5;
    for (int ring = 0; ring <= widest_search && queued == 0; ++ring) {
        for_each_cell(Rect::around(goal_, {}).inset(-ring * cell_size), [&](int cell) { reach(cell, 1); });
    }
    const std::array offsets{-columns_, 1, columns_, -1};
    for (int next = 0; next < queued; ++next) {
        const int cell = queue[next];
        for (const int offset : offsets) {
            reach(cell + offset, steps[cell] + 1);
        }
    }
}

std::optional<Vec2> PathField::direction_from(Vec2 position) const {
    const int here = cell_at(position);
    const int* steps = steps_.data();
    int best = -1;
    for (const int offset : {0, -columns_, 1, columns_, -1, -columns_ - 1, -columns_ + 1, columns_ - 1, columns_ + 1}) {
        if (steps[here + offset] > unreached && (best < 0 || steps[here + offset] < steps[best])) {
            best = here + offset;
        }
    }
    if (best < 0) {
        return std::nullopt;
    }
    return normalized((steps[best] == 1 ? goal_ : centre_of(best)) - position);
}

} // namespace meatslicer::sim
