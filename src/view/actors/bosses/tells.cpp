#include "view/actors/bosses/tells.hpp"

#include "meatslicer/sim/queries.hpp"
#include "view/effects/scoring.hpp"

namespace meatslicer::view::bosses {
namespace {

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
    Painter& painter;
    Color hostile;
    double progress;
    Sprite hook = painter.sprites().get("fx/tell/hook_shadow");
    Sprite link = painter.sprites().get("fx/tell/link");

    /// Whitens toward the blow.
    Color bright() const { return platform::mix(hostile, platform::white, 0.15 + 0.7 * progress * progress); }

    /// A chain on the floor marks the reach of a swing, and the hooks' shadows grow as they wheel out to it.
    void swing(Vec2 centre, double body_radius, double radius) const {
        constexpr int hooks = 8;
        constexpr double link_length = 17;
        constexpr double hook_reach = 16;
        const int links = static_cast<int>(core::tau * radius / link_length);
        painter.ring(centre, radius - 22, radius, hostile.faded(0), hostile.faded(0.3));
        for (int index = 0; index < links; ++index) {
            const double angle = core::tau * index / links;
            painter.sprite(link, centre + core::heading(angle) * radius,
                           {.angle = angle + core::pi / 2, .tint = bright()});
        }
        const double out = core::lerp(std::min(body_radius * 1.6, radius / 2), radius - hook_reach, progress);
        for (int index = 0; index < hooks; ++index) {
            const double angle = progress * 1.5 + core::tau * index / hooks;
            for (const double groove : {-9.0, 0.0, 9.0}) {
                const double sweep = (0.55 - std::abs(groove) * 0.02) * (0.4 + 0.6 * progress);
                draw_hoop(painter, centre, out + groove, 1.5, hostile.faded(0.7), angle - 0.1, -sweep);
            }
            painter.sprite(
                hook, centre + core::heading(angle) * out,
                {.angle = angle + core::pi / 2, .scale = both(core::lerp(0.6, 1.1, progress)), .tint = bright()});
        }
    }

    /// The shadows of the hooks that will leave a wall. White chains mark the way through.
    void line(const Rect& room, const sim::LineCall& call) const {
        constexpr double spacing = 34;
        constexpr double link_length = 17;
        const Vec2 travel = -sim::outward(call.from);
        const double angle = core::angle_of(travel);
        const double reach = 34 + 76 * progress;
        for (const Vec2 along : {core::right_of(travel), -core::right_of(travel)}) {
            const Vec2 start = call.opening + along * (call.width / 2);
            const double length = distance_to_wall(room, start, along);
            const Vec2 end = start + along * length;
            painter.quad({start, hostile_ink}, {end, hostile_ink}, {end + travel * reach, hostile_ink.faded(0)},
                         {start + travel * reach, hostile_ink.faded(0)});
            for (int index = 0; index * spacing < length; ++index) {
                const Vec2 foot = start + along * (index * spacing);
                for (int piece = 0; piece * link_length < reach - 24; ++piece) {
                    painter.sprite(link, foot + travel * (reach - 30 - piece * link_length),
                                   {.angle = angle, .tint = index == 0 ? platform::white : hostile});
                }
                painter.sprite(hook, foot + travel * (reach - 6) + core::right_of(travel) * 5,
                               {.angle = angle, .scale = both(core::lerp(0.65, 0.95, progress)), .tint = bright()});
            }
        }
    }

    /// A glare thrown across the floor from the body, down the way of each shot. It has no head and no outline, so
    /// that it cannot be taken for one. A thread of light runs out along it as the time does.
    void volley(Vec2 centre, double body_radius, double first_angle, double gap, int count) const {
        constexpr double reach = 150;
        constexpr double widest = 9;
        const double half_width = std::min(widest, std::max(3.0, std::abs(gap) * (body_radius + reach) * 0.4));
        const Color glare = hostile.faded(0.45 + 0.25 * progress);
        const Color thread = platform::mix(hostile, platform::white, 0.3 * progress).faded(0.85);
        for (int index = 0; index < count; ++index) {
            const Vec2 along = core::heading(first_angle + gap * index);
            const Lane lane{centre + along * body_radius, along, reach, half_width};
            for (const Vec2 side : {core::right_of(along), -core::right_of(along)}) {
                const auto streak = [&](double share, double from_width, double to_width, Color colour) {
                    const Color clear = colour.faded(0);
                    const Vec2 waist = lane.at(share * 0.6);
                    const Vec2 edge = waist + side * core::lerp(from_width, to_width, 0.6);
                    painter.quad({lane.from, colour}, {waist, colour}, {edge, clear},
                                 {lane.from + side * from_width, clear});
                    painter.triangle({waist, colour}, {edge, clear}, {lane.at(share), clear});
                };
                streak(1, 2, half_width, glare.faded(0.6));
                streak(core::lerp(0.55, 1, progress), 1.8, 1.8, thread);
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
    const Rect& room = world.room().bounds;
    const Warning warning{painter, hostile, saturate(tell.progress())};

    if (const std::optional<sim::LineCall> line = sim::told_line(world, content)) {
        warning.line(room, *line);
    } else if (tell.move == sim::BossMove::charge) {
        const double to_wall = distance_to_wall(room.inset(body.radius), at, body.facing);
        draw_track(painter, {at, body.facing, std::min(tell.lane, to_wall), body.radius}, warning.progress, hostile);
    } else if (tell.lane > 0) {
        const Lane lane{at, body.facing, std::min(tell.lane, distance_to_wall(room, at, body.facing)), bolt_half_width};
        draw_scorch(painter, lane, warning.progress, hostile);
        draw_sighting_line(painter, lane, warning.progress, hostile);
    }
    for (const sim::Spread& volley : sim::told_volleys(world, content)) {
        if (volley.is_ring) {
            // Where its gaps will fall is not known until it fires, so the warning shows none.
            warning.volley(at, body.radius, volley.first, core::tau / volley.count, volley.count);
        } else {
            const Vec2 aim = volley.aim_is_fixed
                                 ? body.facing
                                 : core::normalized(world.players[body.target].position - at, body.facing);
            warning.volley(at, body.radius, core::angle_of(aim) + volley.first, volley.gap, volley.count);
        }
    }
    if (tell.circle > 0) {
        warning.swing(at, body.radius, tell.circle);
    }
}

} // namespace meatslicer::view::bosses
