#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::sim {
namespace {

constexpr int settling_passes = 3;
constexpr double deepest_wedge = 0.5;
/// Shorter than any prop is thick, so that nothing can step through one.
constexpr double longest_stride = 12;

/// The quickest way away from an outline, from inside it or out.
Vec2 away_from(const Outline& outline, Vec2 point, const Rect& floor) {
    const Rect& area = outline.area;
    if (outline.round) {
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
    bool moved = !room.is_bare();
    const auto leave = [&](const Outline& outline) {
        if (const double overlap = radius - gap_to(outline, position); overlap > 1e-6) {
            position = floor.clamp(position + away_from(outline, position, floor) * overlap);
            moved = true;
        }
    };
    for (int pass = 0; moved && pass < settling_passes; ++pass) {
        moved = false;
        for (const Prop& prop : room.props) {
            if (prop.area.inset(-radius).contains(position) && in_the_way(prop)) {
                leave(prop.outline());
            }
        }
        room.bodies.near(Rect::around(position, {radius, radius}), [&](int index) {
            if (const Body& body = room.bodies.list[index]; body.is_on_floor()) {
                leave(body.outline());
            }
        });
    }
    return position;
}

/// Into the bodies that can move or break. Layouts leave room between their pieces, but these can leave any gap.
double depth_in_loose_bodies(const Room& room, Vec2 position, double radius) {
    double depth = 0;
    room.bodies.near(Rect::around(position, {radius, radius}), [&](int index) {
        if (const Body& body = room.bodies.list[index];
            body.is_on_floor() && (body.mass > 0 || body.kind != BodyKind::barrel)) {
            depth = std::max(depth, radius - gap_to(body.outline(), position));
        }
    });
    return depth;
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

} // namespace

std::optional<Obstruction> enter(const Outline& outline, double margin, Vec2 from, Vec2 to) {
    const Rect area = outline.area.inset(-margin);
    if (!area.overlaps(Rect::spanning(from, to))) {
        return std::nullopt;
    }
    return outline.round ? enter_circle(area.centre(), area.width() / 2, from, to) : enter_box(area, from, to);
}

bool stops_shots(const Prop& prop) {
    return prop.kind == PropKind::pillar || prop.kind == PropKind::block;
}

bool stops_walkers(const Prop& prop) {
    return stops_shots(prop) || prop.kind == PropKind::pit;
}

bool is_avoided(const Prop& prop) {
    return prop.kind != PropKind::belt;
}

bool can_be_shouldered(const Room& room, const Body& body) {
    return body.is_breakable() || ((body.kind == BodyKind::crate || body.thing) && room.cleared);
}

double gap_to(const Outline& outline, Vec2 point) {
    const Rect& area = outline.area;
    if (outline.round) {
        return distance(point, area.centre()) - area.width() / 2;
    }
    if (!area.contains(point)) {
        return distance(point, area.clamp(point));
    }
    return -std::min({point.x - area.left, area.right - point.x, point.y - area.top, area.bottom - point.y});
}

Vec2 settle(const Room& room, Vec2 position, double radius) {
    return push_clear(room, position, radius, stops_walkers);
}

Vec2 safe_spot(const Room& room, Vec2 position, double radius) {
    return push_clear(room, position, radius, is_avoided);
}

Vec2 slide(const Room& room, Vec2 from, Vec2 by, double radius) {
    if (room.is_bare()) {
        return settle(room, from + by, radius);
    }
    constexpr double most_strides = 80;
    const int strides = 1 + static_cast<int>(std::min(length(by) / longest_stride, most_strides));
    for (int stride = 0; stride < strides; ++stride) {
        const Vec2 next = settle(room, from + by / strides, radius);
        // Settling cannot clear a gap that is too narrow, so the walker stops short of it.
        if (const double depth = depth_in_loose_bodies(room, next, radius);
            depth > deepest_wedge && depth > depth_in_loose_bodies(room, from, radius)) {
            break;
        }
        from = next;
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
    if (room.is_bare()) {
        return first;
    }
    const auto consider = [&](const Outline& outline, int body) {
        const std::optional<Obstruction> entry = enter(outline, 0, from, to);
        if (entry && (!first || entry->share < first->share)) {
            first = {entry->share, entry->normal, body};
        }
    };
    for (const Prop& prop : room.props) {
        if (stops_shots(prop)) {
            consider(prop.outline(), -1);
        }
    }
    room.bodies.near(Rect::spanning(from, to), [&](int index) { consider(room.bodies.list[index].outline(), index); });
    return first;
}

bool clear_walk(const Room& room, Vec2 from, Vec2 to, double radius) {
    if (room.is_bare()) {
        return true;
    }
    bool clear = std::ranges::none_of(
        room.props, [&](const Prop& prop) { return is_avoided(prop) && enter(prop.outline(), radius, from, to); });
    room.bodies.near(Rect::spanning(from, to).inset(-radius),
                     [&](int index) { clear = clear && !enter(room.bodies.list[index].outline(), radius, from, to); });
    return clear;
}

} // namespace meatslicer::sim
