#include "sight_warning.hpp"

#include "scoring.hpp"

namespace meatslicer::view {
namespace {

constexpr double dash_speed = 90;
/// The cross hairs close from one radius to the other, which is just outside a butcher.
constexpr double widest_hairs = 62;
constexpr double tightest_hairs = 32;
/// The first share of the lock, in which its edges close in.
constexpr double closing_share = 0.25;

void draw_cross_hairs(Painter& painter, Vec2 centre, double share, Color colour) {
    const double radius = core::lerp(widest_hairs, tightest_hairs, eased_out(share));
    for (int quarter = 0; quarter < 4; ++quarter) {
        const double turn = (quarter + 0.5 - (1 - share)) * core::pi / 2;
        const Vec2 out = core::heading(turn);
        for (const auto& [width, ink] : {std::pair{4.5, hostile_ink}, std::pair{2.0, colour}}) {
            draw_hoop(painter, centre, radius, width, ink, turn - 0.4, 0.8);
            painter.line(centre + out * (radius - 7), centre + out * (radius + 7), width, ink);
        }
    }
}

void draw_locked_lane(Painter& painter, const Lane& lane, double share, Color colour) {
    const double open = saturate(1 - share / closing_share);
    painter.line(lane.from, lane.at(1), 2 * lane.half_width + 2, hostile_ink.faded(0.6));
    for (const double hand : {-1.0, 1.0}) {
        const Vec2 aside = core::right_of(lane.along) * (hand * (lane.half_width - 0.5 + 5 * open));
        painter.line(lane.from + aside, lane.at(1) + aside, 1, colour.faded(0.75));
    }
    draw_hatching(painter, lane, share, colour);
}

void draw_live_lane(Painter& painter, const Lane& lane, Color colour) {
    painter.line(lane.from, lane.at(1), 2 * lane.half_width + 4, hostile_ink);
    draw_ribbon(painter, lane.from, lane.at(1), lane.half_width, platform::white, colour);
}

} // namespace

void draw_sight(const ArenaFrame& frame, const sim::Enemy& enemy, const sim::Warning& sight) {
    const Lane lane{sight.from, sight.along, sight.length, sight.radius};
    const Color colour = frame.options.hostile_colour();
    const double lock_time = std::clamp(sight.locks_at, sim::dt, std::max(sight.full, sim::dt));
    if (sight.left == 0) {
        draw_live_lane(frame.painter, lane, colour);
    } else if (sight.left <= lock_time) {
        draw_locked_lane(frame.painter, lane, saturate(1 - sight.left / lock_time), colour);
    } else {
        draw_dashes(frame.painter, lane, std::abs(frame.seconds()) * dash_speed, colour);
        const Vec2 target = frame.place(frame.world.players[std::max(0, enemy.target)]);
        // With cover in the way, it has nobody in its sights.
        if (core::within(target, lane.from, lane.length)) {
            const double followed = (sight.full - sight.left) / std::max(sight.full - lock_time, sim::dt);
            draw_cross_hairs(frame.painter, target, saturate(followed), colour);
        }
    }
    frame.art.draw_glow(frame.painter, lane.at(1), 16, colour);
}

} // namespace meatslicer::view
