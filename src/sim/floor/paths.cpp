#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::sim {
namespace {

constexpr std::int16_t blocked = -1;
constexpr std::int16_t unreached = 0;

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

/// The cells whose centres are inside a shape that lies in the area. It is convex, so a row is tested only at its ends.
template <class Test>
void PathField::mark(const Rect& area, std::int16_t value, Test is_inside) {
    const int first = cell_at({area.left, area.top});
    const int last = cell_at({area.right, area.bottom});
    const int first_column = first % columns_;
    const int last_column = last % columns_;
    for (int row = first / columns_, last_row = last / columns_; row <= last_row; ++row) {
        const auto has = [&](int column) { return is_inside(Vec2{column + 0.5, row + 0.5} * cell_size); };
        int left = first_column;
        int right = last_column;
        while (left <= right && !has(left)) {
            ++left;
        }
        while (left < right && !has(right)) {
            --right;
        }
        std::fill_n(steps_.data() + row * columns_ + left, std::max(0, right - left + 1), value);
    }
}

PathField::PathField(const Room& room, Vec2 goal, double radius, std::span<const Gap> shut, double brushes_aside)
    : goal_(goal), shut_(shut), columns_(static_cast<int>(extent_of(room.bounds).x) / cell_size),
      rows_(static_cast<int>(extent_of(room.bounds).y) / cell_size), steps_(static_cast<std::size_t>(columns_) * rows_),
      queue_(static_cast<std::size_t>(columns_) * rows_) {
    mark_obstacles(room, radius, brushes_aside);
    begin_flood();
}

void PathField::mark_obstacles(const Room& room, double radius, double brushes_aside) {
    std::fill_n(steps_.data(), columns_ * rows_, blocked);
    mark(room.bounds.inset(radius + cell_size / 2.0), unreached, [](Vec2) { return true; });
    const auto block = [&](const Outline& outline) {
        mark(outline.area.inset(-radius), blocked, [&](Vec2 point) { return gap_to(outline, point) < radius; });
    };
    for (const Prop& prop : room.props) {
        if (is_avoided(prop)) {
            block(prop.outline());
        }
    }
    for (const Body& body : room.bodies.list) {
        if (body.is_on_floor() && (body.mass <= 0 || body.mass >= brushes_aside)) {
            block(body.outline());
        }
    }
    for (const Gap& gap : shut_) {
        mark(Rect::spanning(gap.from, gap.to).inset(-radius), blocked,
             [&](Vec2 point) { return within(point, nearest_on_segment(gap.from, gap.to, point), radius); });
    }
}

/// From the free cells around the goal, which may itself hug a prop or stand on a grinder.
void PathField::begin_flood() {
    constexpr int widest_search = 5;
    std::int16_t* steps = steps_.data();
    for (int ring = 0; ring <= widest_search && queued_ == 0; ++ring) {
        const int first = cell_at(goal_ - Vec2{1, 1} * (ring * cell_size));
        const int last = cell_at(goal_ + Vec2{1, 1} * (ring * cell_size));
        for (int row = first / columns_; row <= last / columns_; ++row) {
            for (int cell = row * columns_ + first % columns_; cell <= row * columns_ + last % columns_; ++cell) {
                if (steps[cell] == unreached) {
                    steps[cell] = 1;
                    queue_.data()[queued_++] = static_cast<std::uint16_t>(cell);
                }
            }
        }
    }
}

/// Reaches all that is one step further from the goal. False when there is no more.
bool PathField::flood_one_step() const {
    std::uint16_t* queue = queue_.data();
    std::int16_t* steps = steps_.data();
    const int front_end = queued_;
    int queued = queued_;
    const auto reach = [&](int cell, int count) {
        if (steps[cell] == unreached) {
            steps[cell] = static_cast<std::int16_t>(count);
            queue[queued++] = static_cast<std::uint16_t>(cell);
        }
    };
    for (int next = spread_; next < front_end; ++next) {
        const int cell = queue[next];
        const int count = steps[cell] + 1;
        reach(cell - columns_, count);
        reach(cell + 1, count);
        reach(cell + columns_, count);
        reach(cell - 1, count);
    }
    spread_ = front_end;
    queued_ = queued;
    return queued > front_end;
}

/// Of the cells that the flood has reached; -1 for none.
int PathField::best_step_from(Vec2 position, int here) const {
    const std::int16_t* steps = steps_.data();
    int best = -1;
    for (const int offset : {0, -columns_, 1, columns_, -1, -columns_ - 1, -columns_ + 1, columns_ - 1, columns_ + 1}) {
        const int cell = here + offset;
        if (steps[cell] > unreached && (best < 0 || steps[cell] < steps[best]) &&
            !crosses(shut_, position, centre_of(cell))) {
            best = cell;
        }
    }
    return best;
}

std::optional<Vec2> PathField::direction_from(Vec2 position) const {
    const int here = cell_at(position);
    int best = best_step_from(position, here);
    while (best < 0 && flood_one_step()) {
        best = best_step_from(position, here);
    }
    if (best < 0) {
        return std::nullopt;
    }
    return normalized((steps_.data()[best] == 1 ? goal_ : centre_of(best)) - position);
}

bool PathField::has_way_from(Vec2 position) const {
    const bool is_flooded = shut_.empty() && steps_.data()[cell_at(position)] > unreached;
    return is_flooded || direction_from(position).has_value();
}

} // namespace meatslicer::sim
