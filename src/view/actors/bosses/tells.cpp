#include "view/actors/bosses/tells.hpp"

#include "meatslicer/sim/queries.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

using core::Vec2;
using platform::Color;
using sim::BossMove;

constexpr Color outline = platform::rgb(0x14000f, 0.8);
constexpr double bolt_half_width = 9;

/// How far a circle can go along a unit vector before it meets a wall.
double distance_to_wall(const core::Rect& range, Vec2 from, Vec2 direction) {
    const auto along = [](double place, double step, double low, double high) {
        return std::abs(step) < 1e-6 ? 1e6 : ((step > 0 ? high : low) - place) / step;
    };
    return std::max(0.0, std::min(along(from.x, direction.x, range.left, range.right),
                                  along(from.y, direction.y, range.top, range.bottom)));
}

struct Warning {
    platform::Painter& painter;
    Color hostile;
    double progress;

    /// Whitens just before the blow.
    Color bright() const { return platform::mix(hostile, platform::white, 0.75 * std::pow(progress, 6)); }

    void edge(Vec2 from, Vec2 to) const {
        painter.line(from, to, 4.5, outline);
        painter.line(from, to, 2, bright());
    }

    void arc(Vec2 centre, double radius, double start = 0, double sweep = core::tau) const {
        painter.ring(centre, radius - 2.25, radius + 2.25, outline, outline, platform::Blend::alpha, start, sweep);
        painter.ring(centre, radius - 1, radius + 1, bright(), bright(), platform::Blend::alpha, start, sweep);
    }

    /// The reach of a swing: it fills, and its white dashes join up, as the time runs out.
    void circle(Vec2 centre, double radius) const {
        constexpr int dashes = 12;
        painter.ring(centre, 0, radius * progress, hostile.faded(0), hostile.faded(0.15));
        painter.ring(centre, std::max(0.0, radius * progress - 1.5), radius * progress, hostile.faded(0.6),
                     hostile.faded(0.6));
        painter.ring(centre, radius - 4, radius + 4, outline, outline);
        painter.ring(centre, radius - 2.25, radius + 2.25, hostile, hostile);
        for (int dash = 0; dash < dashes; ++dash) {
            painter.ring(centre, radius - 1, radius + 1, platform::white, platform::white, platform::Blend::alpha,
                         progress + core::tau * dash / dashes, core::lerp(0.3, 1, progress) * core::tau / dashes);
        }
    }

    void chevron(Vec2 tip, Vec2 direction, double size) const {
        const Vec2 wing = core::right_of(direction) * size;
        edge(tip - direction * size + wing, tip);
        edge(tip - direction * size - wing, tip);
    }

    /// The ground that a circle will cover, filling as the time runs out.
    void lane(Vec2 from, Vec2 direction, double length, double radius) const {
        const Vec2 to = from + direction * length;
        const Vec2 across = core::right_of(direction) * radius;
        const double cap = core::angle_of(direction) - core::pi / 2;
        const Color wash = hostile.faded(0.14);
        painter.line(from, to, 2 * radius, wash);
        painter.ring(to, 0, radius, wash, wash, platform::Blend::alpha, cap, core::pi);
        painter.line(from, core::lerp(from, to, progress), 2 * radius, hostile.faded(0.26));
        edge(from + across, to + across);
        edge(from - across, to - across);
        arc(to, radius, cap, core::pi);
    }

    void charge(Vec2 from, Vec2 direction, double length, double radius) const {
        constexpr double spacing = 56;
        lane(from, direction, length, radius);
        for (int index = 1; (index + progress) * spacing < length + radius / 2; ++index) {
            chevron(from + direction * ((index + progress) * spacing), direction, radius * 0.36);
        }
    }

    /// Arrowheads that gather at the body's rim, where the shots will come out.
    void shots(Vec2 centre, double rim, double first_angle, double gap, int count) const {
        const auto faded = painter.fade(std::min(1.0, progress * 4));
        for (int index = 0; index < count; ++index) {
            const Vec2 direction = core::heading(first_angle + gap * index);
            chevron(centre + direction * (rim + 22 * (1 - progress)), direction, 7);
        }
    }

    /// The wall that the shots will leave, with the way through left dark.
    void line(const core::Rect& room, const sim::LineCall& call) const {
        constexpr double depth = 46;
        constexpr double spacing = 34;
        const Vec2 travel = -sim::outward(call.from);
        for (const Vec2 along : {core::right_of(travel), -core::right_of(travel)}) {
            const Vec2 start = call.opening + along * (call.width / 2);
            const double length = distance_to_wall(room, start, along);
            const Vec2 end = start + along * length;
            const Vec2 reach = travel * (depth + 70 * progress);
            painter.quad({start, hostile.faded(0.55)}, {end, hostile.faded(0.55)}, {end + reach, hostile.faded(0)},
                         {start + reach, hostile.faded(0)});
            edge(start, start + reach);
            for (int index = 0; (index + 0.5) * spacing < length; ++index) {
                chevron(start + along * ((index + 0.5) * spacing) + travel * (14 + 20 * progress), travel, 8);
            }
        }
    }
};

} // namespace

void draw_tell(platform::Painter& painter, const sim::World& world, const sim::Content& content, const sim::Enemy& body,
               Vec2 at, Color hostile) {
    if (!world.boss->tell) {
        return;
    }
    const sim::Tell& tell = *world.boss->tell;
    const core::Rect& room = world.room().bounds;
    const Warning warning{painter, hostile, std::clamp(tell.progress(), 0.0, 1.0)};

    if (const std::optional<sim::LineCall> line = sim::told_line(world, content)) {
        warning.line(room, *line);
    } else if (tell.move == BossMove::charge) {
        const double to_wall = distance_to_wall(room.inset(body.radius), at, body.facing);
        warning.charge(at, body.facing, std::min(tell.lane, to_wall), body.radius);
    } else if (tell.lane > 0) {
        warning.lane(at, body.facing, std::min(tell.lane, distance_to_wall(room, at, body.facing)), bolt_half_width);
    }
    constexpr double row_pitch = 13;
    double rim = body.radius + 36;
    for (const sim::Spread& volley : sim::told_volleys(world, content)) {
        if (volley.is_ring) {
            // Where its gaps will fall is not known until it fires, so the arrows show none.
            warning.shots(at, rim, volley.first, core::tau / volley.count, volley.count);
        } else {
            const Vec2 aim = volley.aim_is_fixed
                                 ? body.facing
                                 : core::normalized(world.players[body.target].position - at, body.facing);
            warning.shots(at, rim, core::angle_of(aim) + volley.first, volley.gap, volley.count);
        }
        rim += row_pitch;
    }
    if (body.stance == sim::Stance::gone) {
        warning.arc(at, body.radius + 30 * (1 - warning.progress));
    }
    if (tell.circle > 0) {
        warning.circle(at, tell.circle);
    }
}

} // namespace meatslicer::view::bosses
