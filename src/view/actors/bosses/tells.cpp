#include "view/actors/bosses/tells.hpp"

#include "meatslicer/sim/queries.hpp"
#include "view/effects/radial_warnings.hpp"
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

    Color bright() const { return whitened(hostile, progress); }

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
    const bool is_straight = !world.boss->banks;

    if (const std::optional<sim::LineCall> line = sim::told_line(world, content)) {
        warning.line(room, *line);
    } else if (is_straight && tell.move == sim::BossMove::charge) {
        const double to_wall = distance_to_wall(room.inset(body.radius), at, body.facing);
        draw_track(painter, {at, body.facing, std::min(tell.lane, to_wall), body.radius}, warning.progress, hostile);
    } else if (is_straight && tell.lane > 0) {
        const Lane lane{at, body.facing, std::min(tell.lane, distance_to_wall(room, at, body.facing)), bolt_half_width};
        draw_scorch(painter, lane, warning.progress, hostile);
        draw_sighting_line(painter, lane, warning.progress, hostile);
    }
    for (const sim::Spread& volley : sim::told_volleys(world, content)) {
        if (volley.is_ring && !volley.ring_is_aimed) {
            // Where its gaps will fall is not known until it fires, so the warning shows none.
            draw_rays(painter, {at, body.radius, volley.first, core::tau / volley.count, volley.count},
                      warning.progress, hostile);
        } else {
            const Vec2 aim = volley.aim_is_fixed
                                 ? body.facing
                                 : core::normalized(world.players[body.target].position - at, body.facing);
            draw_rays(painter, {at, body.radius, core::angle_of(aim) + volley.first, volley.gap, volley.count},
                      warning.progress, hostile);
        }
    }
    if (tell.circle > 0) {
        draw_swing(painter, at, body.radius, tell.circle, warning.progress, hostile);
    }
}

} // namespace meatslicer::view::bosses
