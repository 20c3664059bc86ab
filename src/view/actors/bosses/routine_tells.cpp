#include "view/actors/bosses/routine_tells.hpp"

#include "view/effects/radial_warnings.hpp"
#include "view/effects/scoring.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

/// The heat runs down the whole track once, from leg to leg.
void draw_rush(Painter& painter, const sim::RushTrack& track, Vec2 at, double half_width, double progress,
               Color hostile) {
    double heated = 0;
    for (const sim::TrackLeg& leg : track) {
        heated += core::distance(leg.from, leg.to) * progress;
    }
    for (const sim::TrackLeg& leg : track) {
        const Vec2 from = &leg == track.begin() ? at : leg.from;
        const double length = std::max(1.0, core::distance(from, leg.to));
        draw_track(painter, {from, core::normalized(leg.to - from), length, half_width}, saturate(heated / length),
                   hostile);
        heated -= length;
    }
}

/// The rope's shadow, with the floor inside it darkening. White arrows lead out through the opening.
void draw_noose(Painter& painter, const sim::NooseCall& noose, double progress, Color hostile) {
    constexpr double twist_length = 11;
    constexpr int arrows = 3;
    const double arc = core::tau - noose.opening;
    const double start = core::angle_of(noose.way_out) + noose.opening / 2;
    const int twists = std::max(1, static_cast<int>(arc * noose.radius / twist_length));
    const Sprite twist = painter.sprites().get("fx/tell/twist");
    painter.ring(noose.centre, noose.radius * core::lerp(0.85, 0.45, progress), noose.radius, hostile.faded(0),
                 hostile.faded(0.3), Blend::alpha, start, arc);
    for (int index = 0; index <= twists; ++index) {
        const double angle = start + arc * index / twists;
        const bool is_end = index == 0 || index == twists;
        painter.sprite(twist, noose.centre + core::heading(angle) * noose.radius,
                       {.angle = angle + core::pi / 2,
                        .scale = both(is_end ? 1.6 : 1),
                        .tint = is_end ? platform::white : whitened(hostile, progress)});
    }
    for (int index = 0; index < arrows; ++index) {
        const Vec2 tip = noose.centre + noose.way_out * (noose.radius * (0.6 + 0.2 * index));
        const Color colour = platform::white.faded(0.35 + 0.55 * pulse(progress - index * 0.1, 2.5));
        for (const double side : {-1.0, 1.0}) {
            painter.line(tip, tip + core::rotated(noose.way_out, side * 2.3) * 15, 3, colour);
        }
    }
}

} // namespace

void draw_routine_tells(platform::Painter& painter, const sim::World& world, const sim::Content& content,
                        const sim::Enemy& body, Vec2 at, Color hostile) {
    if (!world.boss) {
        return;
    }
    const sim::BossFight& fight = *world.boss;
    const double progress = fight.tell ? saturate(fight.tell->progress()) : 1;
    {
        // Once the rush is under way, the body matters more than its track.
        const auto faint = painter.fade(fight.tell ? 1 : 0.6);
        draw_rush(painter, sim::told_track(world), at, body.radius, fight.tell ? progress : 0, hostile);
    }
    if (const std::optional<sim::BossLeap>& leap = fight.leap) {
        const double whole = std::max(sim::dt, leap->wind_up + leap->flight);
        draw_landing(painter, leap->to, leap->radius, saturate(1 - fight.time_to_land(*leap) / whole), hostile);
    }
    if (const std::optional<sim::NooseCall> noose = sim::told_noose(world, content)) {
        draw_noose(painter, *noose, progress, hostile);
    }
}

} // namespace meatslicer::view::bosses
