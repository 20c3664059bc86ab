#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::sim {
namespace {

constexpr int settling_passes = 3;
/// Shorter than any prop is thick, so that nothing can step through one.
constexpr double longest_stride = 12;

bool is_round(const Prop& prop) {
    return prop.kind == PropKind::pillar || prop.kind == PropKind::grinder || prop.kind == PropKind::barrel;
}

/// The quickest way away from a prop, from inside it or out.
Vec2 away_from(const Prop& prop, Vec2 point, const Rect& floor) {
    const Rect& area = prop.area;
    if (is_round(prop)) {
        return normalized(point - area.centre());
    }
    if (!area.contains(point)) {
        return normalized(point - area.clamp(point));
    }
    // Never out through a side that stands against the wall.
    constexpr double no_way = 1e9;
    const std::array<double, 4> depths{area.top > floor.top ? point.y - area.top : no_way,
                                       area.right < floor.right ? area.right - point.x : no_way,
                                       area.bottom < floor.bottom ? area.bottom - point.y : no_way,
                                       area.left > floor.left ? point.x - area.left : no_way};
    return outward(static_cast<Side>(std::min_element(depths.begin(), depths.end()) - depths.begin()));
}

Vec2 push_clear(const Room& room, Vec2 position, double radius, bool (*in_the_way)(const Prop&)) {
    const Rect floor = room.bounds.inset(std::min(radius, room.bounds.shorter_side() / 2));
    position = floor.clamp(position);
    bool moved = !room.props.empty();
    for (int pass = 0; moved && pass < settling_passes; ++pass) {
        moved = false;
        for (const Prop& prop : room.props) {
            if (!prop.area.inset(-radius).contains(position) || !in_the_way(prop)) {
                continue;
            }
            if (const double overlap = radius - gap_to(prop, position); overlap > 1e-6) {
                position = floor.clamp(position + away_from(prop, position, floor) * overlap);
                moved = true;
            }
        }
    }
    return position;
}

std::optional<Obstruction> enter_circle(Vec2 centre, double radius, Vec2 from, Vec2 to) {
    const Vec2 line = to - from;
    const Vec2 offset = from - centre;
    const double approach = dot(offset, line);
    const double root = approach * approach - length_squared(line) * (length_squared(offset) - radius * radius);
    if (approach >= 0 || root < 0) {
        return std::nullopt;
    }
    const double share = std::max(0.0, (-approach - std::sqrt(root)) / length_squared(line));
    return share <= 1 ? std::optional<Obstruction>({share, normalized(offset + line * share)}) : std::nullopt;
}

std::optional<Obstruction> enter_box(const Rect& box, Vec2 from, Vec2 to) {
    Obstruction entry{0, normalized(from - to)};
    double exit = 1;
    const auto clip = [&](double start, double run, double low, double high, Vec2 axis) {
        if (run == 0) {
            exit = start < low || start > high ? -1 : exit;
            return;
        }
        const double first = ((run > 0 ? low : high) - start) / run;
        if (first > entry.share) {
            entry = {first, run > 0 ? -axis : axis};
        }
        exit = std::min(exit, ((run > 0 ? high : low) - start) / run);
    };
    clip(from.x, to.x - from.x, box.left, box.right, {1, 0});
    clip(from.y, to.y - from.y, box.top, box.bottom, {0, 1});
    return entry.share <= exit ? std::optional(entry) : std::nullopt;
}

std::optional<Obstruction> enter(const Prop& prop, double margin, Vec2 from, Vec2 to) {
    const Rect line{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x), std::max(from.y, to.y)};
    const Rect area = prop.area.inset(-margin);
    if (!area.overlaps(line)) {
        return std::nullopt;
    }
    return is_round(prop) ? enter_circle(area.centre(), area.width() / 2, from, to) : enter_box(area, from, to);
}

} // namespace

bool stops_shots(const Prop& prop) {
    return prop.kind == PropKind::pillar || prop.kind == PropKind::block || prop.kind == PropKind::barrel;
}

bool stops_bodies(const Prop& prop) {
    return stops_shots(prop) || prop.kind == PropKind::pit;
}

bool is_avoided(const Prop& prop) {
    return prop.kind != PropKind::belt;
}

double gap_to(const Prop& prop, Vec2 point) {
    const Rect& area = prop.area;
    if (is_round(prop)) {
        return distance(point, area.centre()) - area.width() / 2;
    }
    if (!area.contains(point)) {
        return distance(point, area.clamp(point));
    }
    return -std::min({point.x - area.left, area.right - point.x, point.y - area.top, area.bottom - point.y});
}

Vec2 settle(const Room& room, Vec2 position, double radius) {
    return push_clear(room, position, radius, stops_bodies);
}

Vec2 safe_spot(const Room& room, Vec2 position, double radius) {
    return push_clear(room, position, radius, is_avoided);
}

Vec2 slide(const Room& room, Vec2 from, Vec2 by, double radius) {
    if (room.props.empty()) {
        return settle(room, from + by, radius);
    }
    constexpr double most_strides = 80;
    const int strides = 1 + static_cast<int>(std::min(length(by) / longest_stride, most_strides));
    for (int stride = 0; stride < strides; ++stride) {
        from = settle(room, from + by / strides, radius);
    }
    return from;
}

std::optional<Obstruction> wall_crossing(const Rect& bounds, Vec2 from, Vec2 to) {
    if (bounds.contains(to)) {
        return std::nullopt;
    }
    const Vec2 wall = bounds.clamp(to);
    const auto share_to = [](double start, double end, double limit) {
        constexpr double never = 2;
        return end == limit ? never : end == start ? 0 : std::clamp((limit - start) / (end - start), 0.0, 1.0);
    };
    const double across = share_to(from.x, to.x, wall.x);
    const double down = share_to(from.y, to.y, wall.y);
    return across <= down ? Obstruction{across, {to.x < wall.x ? 1.0 : -1.0, 0}}
                          : Obstruction{down, {0, to.y < wall.y ? 1.0 : -1.0}};
}

std::optional<Obstruction> obstruction(const Room& room, Vec2 from, Vec2 to) {
    std::optional<Obstruction> first = wall_crossing(room.bounds, from, to);
    for (int index = 0; index < std::ssize(room.props); ++index) {
        const auto entry = stops_shots(room.props[index]) ? enter(room.props[index], 0, from, to) : std::nullopt;
        if (entry && (!first || entry->share < first->share)) {
            first = {entry->share, entry->normal, index};
        }
    }
    return first;
}

bool clear_walk(const Room& room, Vec2 from, Vec2 to, double radius) {
    return std::none_of(room.props.begin(), room.props.end(),
                        [&](const Prop& prop) { return is_avoided(prop) && enter(prop, radius, from, to); });
}

} // namespace meatslicer::sim
