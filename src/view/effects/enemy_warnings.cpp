#include "enemy_warnings.hpp"

#include "cones.hpp"
#include "meatslicer/sim/warnings.hpp"
#include "radial_warnings.hpp"
#include "scoring.hpp"
#include "sight_warning.hpp"

namespace meatslicer::view {
namespace {

using sim::Warning;
using Shape = Warning::Shape;

/// A mod's figures may ask for any size.
constexpr double widest = 600;
constexpr double longest = 4000;

Lane lane_of(const Warning& warning) {
    return {warning.from, warning.along, warning.length, warning.radius};
}

/// `sag` is how far its middle hangs down the screen.
void draw_links(const ArenaFrame& frame, const Lane& lane, double sag, Color colour) {
    constexpr double link_length = 17;
    const Sprite link = frame.art.all.get("fx/tell/link");
    const int links = std::max(1, static_cast<int>(lane.length / link_length));
    const auto joint = [&](int index) {
        const double share = 1.0 * index / links;
        return lane.at(share) + Vec2{0, 4 * sag * share * (1 - share)};
    };
    for (int index = 0; index < links; ++index) {
        frame.painter.sprite(link, core::lerp(joint(index), joint(index + 1), 0.5),
                             {.angle = core::angle_of(joint(index + 1) - joint(index)), .tint = colour});
    }
}

void draw_live_chain(const ArenaFrame& frame, const Lane& lane) {
    const Color hostile = frame.options.hostile_colour();
    draw_ribbon(frame.painter, lane.from, lane.at(1), lane.half_width + 9, hostile.faded(0.9), hostile.faded(0));
    frame.painter.line(lane.from, lane.at(1), 2 * lane.half_width, hostile);
    draw_links(frame, lane, 0, whitened(hostile, 1));
}

void draw_on_ground(const ArenaFrame& frame, const sim::Enemy& enemy, const Warning& warning) {
    constexpr double slack = 34;
    Painter& painter = frame.painter;
    const Color hostile = frame.options.hostile_colour();
    const double progress = warning.progress();
    switch (warning.shape) {
    case Shape::track: draw_track(painter, lane_of(warning), progress, hostile); break;
    case Shape::sight: draw_sight(frame, enemy, warning); break;
    case Shape::tether:
        if (warning.left > 0) {
            draw_sighting_line(painter, lane_of(warning), progress, hostile);
            draw_links(frame, lane_of(warning), slack * (1 - progress * progress),
                       platform::mix(hue::steel, hostile, progress));
        }
        break;
    case Shape::swing:
        if (warning.left > 0) {
            draw_swing(painter, warning.from, enemy.radius, warning.radius, progress, hostile);
        }
        break;
    case Shape::spread:
        draw_rays(painter, {warning.from, enemy.radius, core::angle_of(warning.along), warning.gap, warning.count},
                  progress, hostile);
        break;
    case Shape::cone: draw_cone_on_ground(frame, warning); break;
    case Shape::landing: draw_landing(painter, warning.from, warning.radius, progress, hostile); break;
    case Shape::blast: break;
    }
}

void draw_lash(const ArenaFrame& frame, const sim::Enemy& enemy, const Warning& warning) {
    constexpr double whirl_rate = 26;
    constexpr double blur = 4.4;
    const Color hostile = frame.options.hostile_colour();
    // It leaves from the edge of a body, so that the face still shows.
    const double grip = std::min(enemy.radius, warning.length / 2);
    if (warning.shape == Shape::tether) {
        draw_live_chain(
            frame, {warning.from + warning.along * grip, warning.along, warning.length - 2 * grip, warning.radius});
    } else if (warning.shape == Shape::cone) {
        draw_cone_flames(frame, warning, enemy.radius);
    } else if (warning.shape == Shape::swing) {
        const double turn = std::fmod(frame.seconds() * whirl_rate, core::tau);
        const Vec2 out = core::heading(turn);
        frame.painter.ring(warning.from, enemy.radius, warning.radius, hostile.faded(0), hostile.faded(0.55),
                           Blend::alpha, turn - blur, blur);
        draw_hoop(frame.painter, warning.from, warning.radius, 3, whitened(hostile, 1));
        draw_live_chain(frame, {warning.from + out * enemy.radius, out, warning.radius - enemy.radius, 4});
    }
}

template <class Draw>
void for_each_warning(const ArenaFrame& frame, Draw draw) {
    for (const sim::Enemy& enemy : frame.world.enemies) {
        for (Warning warning : sim::warnings_of(frame.world, frame.content, enemy)) {
            warning.from = warning.from == enemy.position ? frame.place(enemy) : warning.from;
            warning.radius = std::clamp(warning.radius, 0.0, widest);
            warning.length = std::clamp(warning.length, 0.0, longest);
            draw(enemy, warning);
        }
    }
}

} // namespace

void draw_enemy_warnings(const ArenaFrame& frame) {
    const auto on_the_floor = frame.painter.clip(frame.world.room().bounds);
    for_each_warning(frame,
                     [&](const sim::Enemy& enemy, const Warning& warning) { draw_on_ground(frame, enemy, warning); });
}

void draw_enemy_lashes(const ArenaFrame& frame) {
    for_each_warning(frame, [&](const sim::Enemy& enemy, const Warning& warning) {
        if (warning.left == 0) {
            draw_lash(frame, enemy, warning);
        }
    });
}

} // namespace meatslicer::view
