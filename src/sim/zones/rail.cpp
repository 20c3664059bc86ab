// The shapes of rails, and where one is put in a room that has none.
#include "meatslicer/sim/zones/rail.hpp"

#include "meatslicer/sim/floor/cover.hpp"

#include <cmath>

namespace meatslicer::sim {
namespace {

constexpr double widest_bend = 60;
constexpr double hoisting_run = 44;
constexpr double survey_step = 8;
/// Of the room's width and height: how far its own loop keeps from the walls.
constexpr Vec2 house_margin{0.19, 0.25};
/// Room for a carcass to pass a prop or a body.
constexpr double headway = 8;

double bend_of(const Rect& area) {
    return std::min(widest_bend, area.shorter_side() / 2);
}

/// Clockwise, from the west end of the north side.
Vec2 round_loop(const Rect& area, double along) {
    const double bend = bend_of(area);
    const Rect inner = area.inset(bend);
    const double quarter = bend * core::pi / 2;
    Vec2 corner{inner.left, inner.top};
    Vec2 way{1, 0};
    for (int side = 0; side < 4; ++side) {
        const double straight = side % 2 == 0 ? inner.width() : inner.height();
        const Vec2 out = -right_of(way) * bend;
        if (along < straight + quarter) {
            return corner + way * std::min(along, straight) + rotated(out, std::max(0.0, along - straight) / bend);
        }
        along -= straight + quarter;
        corner += way * straight;
        way = right_of(way);
    }
    return {inner.left, area.top};
}

bool is_clear(const Room& room, const Rail& rail, double radius) {
    for (int step = 0; step * survey_step < rail.length(); ++step) {
        const Vec2 at = rail.at(step * survey_step);
        if (safe_spot(room, at, radius + headway) != at) {
            return false;
        }
    }
    return true;
}

/// The room's own loop if it is clear, or else the first of a pair of lines that is, or else a few hooks.
void put_up_rails(Room& room, double radius, Vec2 flow) {
    // As shares of the room, to each side of its middle.
    constexpr std::array offsets{0.25, 0.15, 0.36};
    constexpr std::array<Vec2, 3> hook_places{{{0.3, 0.22}, {0.3, -0.22}, {0.14, 0}}};
    const auto put_up = [&](std::string_view name, const Rect& area, Vec2 way) {
        const Marker marker{std::string(name), area, way};
        if (const std::optional<Rail> rail = rail_of(marker);
            rail && room.bounds.encloses(area) && area.shorter_side() >= 1 && is_clear(room, *rail, radius)) {
            room.markers.push_back(marker);
        }
        return !room.markers.empty();
    };
    if (put_up(loop_marker, house_rail(room.bounds).area, flow)) {
        return;
    }
    const Rect span = room.bounds.inset(2 * radius);
    for (const double offset : offsets) {
        for (const Vec2 along : {Vec2{1, 0}, Vec2{0, 1}}) {
            const Vec2 half{along.x * span.width() / 2 + 1, along.y * span.height() / 2 + 1};
            const Vec2 aside = Vec2{along.y * room.bounds.width(), along.x * room.bounds.height()} * offset;
            put_up(line_marker, Rect::around(span.centre() - aside, half), along * flow.x);
            if (put_up(line_marker, Rect::around(span.centre() + aside, half), along * -flow.x)) {
                return;
            }
        }
    }
    for (const Vec2 place : hook_places) {
        const Vec2 offset{place.x * room.bounds.width(), place.y * room.bounds.height()};
        put_up(hook_marker, Rect::around(span.centre() - offset, {1, 1}), {});
        put_up(hook_marker, Rect::around(span.centre() + offset, {1, 1}), {});
    }
}

} // namespace

double Rail::length() const {
    switch (shape) {
    case Shape::loop: return 2 * (area.width() + area.height()) - (8 - core::tau) * bend_of(area);
    case Shape::line: return std::max(area.width(), area.height());
    case Shape::hook: break;
    }
    return 1;
}

Vec2 Rail::at(double along) const {
    const double run = is_reversed ? length() - along : along;
    switch (shape) {
    case Shape::loop: return round_loop(area, run);
    case Shape::line:
        return area.width() >= area.height() ? Vec2{area.left + run, area.centre().y}
                                             : Vec2{area.centre().x, area.top + run};
    case Shape::hook: break;
    }
    return area.centre();
}

double Rail::nearest_to(Vec2 point) const {
    double best = 0;
    double least = length_squared(at(0) - point);
    for (int step = 1; step * survey_step < length(); ++step) {
        if (const double gap = length_squared(at(step * survey_step) - point); gap < least) {
            least = gap;
            best = step * survey_step;
        }
    }
    return best;
}

double Rail::lowered_at(double along) const {
    return shape == Shape::line ? std::clamp(std::min(along, length() - along) / hoisting_run, 0.0, 1.0) : 1;
}

std::optional<Rail> rail_of(const Marker& marker) {
    if (marker.name == loop_marker) {
        return Rail{Rail::Shape::loop, marker.area, marker.flow.x < 0};
    }
    if (marker.name == line_marker) {
        return Rail{Rail::Shape::line, marker.area, marker.flow.x + marker.flow.y < 0};
    }
    return marker.name == hook_marker ? std::optional(Rail{Rail::Shape::hook, marker.area}) : std::nullopt;
}

Rail house_rail(const Rect& bounds) {
    return {Rail::Shape::loop, Rect::around(bounds.centre(), {bounds.width() * (0.5 - house_margin.x),
                                                              bounds.height() * (0.5 - house_margin.y)})};
}

void RailRule::fit_out(Room& room, Random& random) const {
    const bool is_for_fighting =
        room.type == RoomType::combat || room.type == RoomType::elite || room.type == RoomType::boss;
    if (is_for_fighting && room.markers.empty()) {
        // A boss's rail always runs clockwise, as a boss that rides it does.
        const bool is_reversed = room.type != RoomType::boss && !room.is_bare() && random.chance(0.5);
        put_up_rails(room, radius, {is_reversed ? -speed : speed, 0});
    }
}

} // namespace meatslicer::sim
