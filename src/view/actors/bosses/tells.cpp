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
    Sprite bead = painter.sprites().get("fx/tell/bead");
    Sprite barb = painter.sprites().get("fx/tell/barb");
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

    /// The shadow of a body that is on its way back, with barbs closing on it.
    void arrival(Vec2 centre, double radius) const {
        constexpr int barbs = 6;
        painter.ring(centre, 0, radius * (0.5 + 0.7 * progress), hostile_ink, hostile_ink.faded(0));
        for (int index = 0; index < barbs; ++index) {
            const double angle = core::tau * index / barbs;
            painter.sprite(barb, centre - core::heading(angle) * (radius + 10 + 26 * (1 - progress)),
                           {.angle = angle, .tint = bright()});
        }
    }

    /// Beads that swell about the body, where the shots will come out.
    void shots(Vec2 centre, double rim, double first_angle, double gap, int count) const {
        for (int index = 0; index < count; ++index) {
            const double angle = first_angle + gap * index;
            painter.sprite(bead, centre + core::heading(angle) * (rim + 14 * (1 - progress)),
                           {.angle = angle, .scale = both(core::lerp(0.55, 1, eased_out(progress))), .tint = bright()});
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
    const auto on_the_floor = painter.clip(room);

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
    if (body.stance == sim::Stance::gone) {
        warning.arrival(at, body.radius);
    }
    if (tell.circle > 0) {
        warning.swing(at, body.radius, tell.circle);
    }
}

void draw_told_shots(platform::Painter& painter, const sim::World& world, const sim::Content& content,
                     const sim::Enemy& body, Vec2 at, Color hostile) {
    if (!world.boss->tell) {
        return;
    }
    constexpr double row_pitch = 16;
    const Warning warning{painter, hostile, saturate(world.boss->tell->progress())};
    double rim = body.radius + 40;
    for (const sim::Spread& volley : sim::told_volleys(world, content)) {
        if (volley.is_ring) {
            // Where its gaps will fall is not known until it fires, so the beads show none.
            warning.shots(at, rim, volley.first, core::tau / volley.count, volley.count);
        } else {
            const Vec2 aim = volley.aim_is_fixed
                                 ? body.facing
                                 : core::normalized(world.players[body.target].position - at, body.facing);
            warning.shots(at, rim, core::angle_of(aim) + volley.first, volley.gap, volley.count);
        }
        rim += row_pitch;
    }
}

} // namespace meatslicer::view::bosses
