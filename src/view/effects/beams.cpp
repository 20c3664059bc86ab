#include "beams.hpp"

#include "scoring.hpp"

namespace meatslicer::view {
namespace {

using sim::Hazard;

/// The part that lies across the boss's picture, and the rest.
std::pair<Lane, Lane> parts_of(const ArenaFrame& frame, const Hazard& beam) {
    constexpr double step = 8;
    const Vec2 from = frame.place(beam);
    const Vec2 along = core::heading(beam.angle - (beam.warning <= 0 ? beam.spin * frame.lag() : 0));
    double hidden = std::min(beam_muzzle, beam.length);
    while (hidden + step < beam.length && frame.veil.cover(from + along * hidden) > 0.5) {
        hidden += step;
    }
    return {{from, along, hidden, beam.radius}, {from + along * hidden, along, beam.length - hidden, beam.radius}};
}

/// `start` is how far from its source the lane begins, so that the filaments of two parts join.
void draw_ray(const ArenaFrame& frame, const Lane& lane, double start) {
    constexpr double joint_length = 8;
    Painter& painter = frame.painter;
    const Color colour = frame.options.hostile_colour();
    const Vec2 to = lane.at(1);
    const double radius = lane.half_width;
    painter.line(lane.from, to, radius * 2 + 6, hostile_ink);
    painter.line(lane.from, to, radius * 2, colour);
    draw_ribbon(painter, lane.from, to, radius * 0.7, platform::white, platform::white.faded(0));
    painter.line(lane.from, to, radius * (0.42 + 0.1 * pulse(frame.seconds(), 9)), platform::white);
    for (const double hand : {-1.0, 1.0}) {
        const auto joint = [&](int index) {
            const double reach = std::min(index * joint_length, lane.length);
            const double sway = core::sin((start + reach) * 0.08 - frame.seconds() * 38) * hand * radius * 0.85;
            return lane.from + lane.along * reach + core::right_of(lane.along) * sway;
        };
        for (int index = 0; index * joint_length < lane.length; ++index) {
            painter.line(joint(index), joint(index + 1), 1.6, platform::white.faded(0.9));
        }
    }
}

/// The ball of light that a beam leaves from.
void draw_muzzle(const ArenaFrame& frame, Vec2 at, double radius) {
    const Color colour = frame.options.hostile_colour();
    const auto glow = [&](double reach, Color tint) {
        frame.painter.sprite(frame.art.glow, at, {.scale = both(reach / EffectArt::glow_radius), .tint = tint});
    };
    glow(radius * 2.6, colour);
    frame.painter.ring(at, 0, radius, platform::white, platform::mix(colour, platform::white, 0.3));
    glow(radius * 1.7, platform::white);
}

void draw_tip(const ArenaFrame& frame, const Lane& lane) {
    const Color colour = frame.options.hostile_colour();
    const Vec2 tip = lane.at(1);
    const double side = core::angle_of(-core::right_of(lane.along));
    frame.painter.ring(tip, 0, lane.half_width + 3, hostile_ink, hostile_ink, Blend::alpha, side, core::pi);
    frame.painter.ring(tip, 0, lane.half_width, platform::white, colour, Blend::alpha, side, core::pi);
    draw_sparks(frame.painter, tip, lane.along * 16 + Vec2{0, -26}, colour, frame.seconds());
}

/// Barbs that stream off the side that it will sweep toward.
void draw_sweep(const ArenaFrame& frame, const Lane& lane, double spin) {
    constexpr int barbs = 3;
    const Vec2 way = core::right_of(lane.along) * (spin > 0 ? 1 : -1);
    const Sprite barb = frame.art.all.get("fx/tell/barb");
    const Color colour = frame.options.hostile_colour();
    for (int index = 0; spin != 0 && index < barbs; ++index) {
        const double out = lane.half_width + 11 + 6 * pulse(frame.seconds(), 4);
        frame.painter.sprite(barb, lane.at((index + 0.6) / barbs) + way * out,
                             {.angle = core::angle_of(way), .tint = colour});
    }
}

} // namespace

double beam_nearness(double angle) {
    return saturate((core::sin(angle) + 0.45) / 0.15);
}

void draw_beams_on_ground(const ArenaFrame& frame) {
    const auto on_the_floor = frame.painter.clip(frame.world.room().bounds);
    const Color colour = frame.options.hostile_colour();
    for (const Hazard& beam : frame.world.hazards) {
        if (beam.attacker.how != sim::HarmKind::beam) {
            continue;
        }
        const Lane hidden = parts_of(frame, beam).first;
        const Lane whole{hidden.from, hidden.along, beam.length, beam.radius};
        if (beam.warning > 0) {
            draw_scorch(frame.painter, whole, frame.warned_share(beam), colour);
        } else {
            draw_ribbon(frame.painter, whole.from, whole.at(1), beam.radius * 3, colour.faded(0.45), colour.faded(0),
                        Blend::add);
            draw_ray(frame, hidden, 0);
        }
    }
}

void draw_beams(const ArenaFrame& frame) {
    const auto in_the_room = frame.painter.clip(frame.world.room().bounds.inset(-6));
    const Color colour = frame.options.hostile_colour();
    for (const Hazard& beam : frame.world.hazards) {
        if (beam.attacker.how != sim::HarmKind::beam) {
            continue;
        }
        const auto [hidden, clear] = parts_of(frame, beam);
        const bool live = beam.warning <= 0;
        const Lane across{hidden.from + hidden.along * beam_muzzle, hidden.along,
                          std::max(0.0, hidden.length - beam_muzzle), beam.radius};
        const double nearness = beam_nearness(core::angle_of(hidden.along));
        if (live) {
            draw_ray(frame, clear, hidden.length);
            draw_tip(frame, clear);
        } else {
            const double burnt = frame.warned_share(beam) * beam.length - hidden.length;
            draw_sighting_line(frame.painter, clear, saturate(burnt / std::max(clear.length, 1.0)), colour);
            draw_sweep(frame, clear, beam.spin);
        }
        if (nearness > 0) {
            const auto before_its_boss = frame.painter.fade(nearness);
            if (live) {
                draw_ray(frame, across, beam_muzzle);
                draw_muzzle(frame, across.from, beam.radius * (1.15 + 0.15 * pulse(frame.seconds(), 9)));
            } else {
                draw_dashes(frame.painter, across, 0, platform::white);
                draw_muzzle(frame, across.from, beam.radius * 0.6 * frame.warned_share(beam));
            }
        }
    }
}

} // namespace meatslicer::view
