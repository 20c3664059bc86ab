#include "sim/modes/day_shift/space.hpp"

#include "sim/bodies/contact.hpp"

namespace meatslicer::sim::day_shift {
namespace {

bool is_clear(const Room& room, const Outline& outline) {
    bool clear = room.bounds.encloses(outline.area) && std::ranges::none_of(room.props, [&](const Prop& prop) {
                     return overlap_of(prop.outline(), outline).has_value();
                 });
    room.bodies.near(outline.area, [&](int index) {
        const Body& body = room.bodies.list[index];
        clear = clear && !(body.is_on_floor() && overlap_of(body.outline(), outline));
    });
    return clear;
}

} // namespace

Vec2 short_of_walls(const Room& room, Vec2 from, Vec2 to, double radius) {
    // A clamp afterwards could slide it along the outer wall into a fitting.
    const Rect floor = room.bounds.inset(std::min(radius, room.bounds.shorter_side() / 2));
    double share = wall_crossing(floor, from, to).value_or(Obstruction{}).share;
    for (const Prop& prop : room.props) {
        if (const std::optional<Obstruction> entry = enter(prop.outline(), radius, from, to)) {
            share = std::min(share, entry->share);
        }
    }
    return share < 1 ? lerp(from, to, share) : to;
}

bool is_behind_wall(const Room& room, Vec2 from, Vec2 to) {
    // What leans on a wall, and the wall's own face, are not behind it.
    constexpr double skin = -1;
    return std::ranges::any_of(room.props,
                               [&](const Prop& prop) { return enter(prop.outline(), skin, from, to).has_value(); });
}

std::optional<Vec2> space_beside(const Tick& tick, const Outline& wanted, double clearance) {
    constexpr int directions = 24;
    const Player& player = tick.world.players.front();
    const Vec2 half = Vec2{wanted.area.width(), wanted.area.height()} / 2;
    const double away = clearance + (wanted.round ? half.x : length(half)) + 1;
    for (int tried = 0; tried < directions; ++tried) {
        const int turns = tried % 2 == 0 ? -tried / 2 : (tried + 1) / 2;
        const Vec2 spot = player.position + rotated(player.aim, core::tau * turns / directions) * away;
        if (is_clear(tick.world.room(), {Rect::around(spot, half), wanted.round}) &&
            !is_behind_wall(tick.world.room(), player.position, spot)) {
            return spot;
        }
    }
    return std::nullopt;
}

} // namespace meatslicer::sim::day_shift
