#include "cones.hpp"

#include "meatslicer/sim/floor/cover.hpp"
#include "radial_warnings.hpp"

#include <array>

namespace meatslicer::view {
namespace {

constexpr std::size_t slices = 20;

/// `across` runs from 0 at one edge to 1 at the other.
Vec2 way_of(const sim::Warning& cone, double across) {
    return core::rotated(cone.along, cone.gap * (2 * across - 1));
}

double reach_of(const ArenaFrame& frame, const sim::Warning& cone, Vec2 way) {
    const auto stop = sim::obstruction(frame.world.room(), cone.from, cone.from + way * cone.length);
    return cone.length * (stop ? stop->share : 1);
}

void draw_intake(const ArenaFrame& frame, const sim::Warning& cone, Color colour) {
    constexpr int sparks = 12;
    for (int spark = 0; spark < sparks; ++spark) {
        const Vec2 way = way_of(cone, (spark + 0.5) / sparks);
        const double left = 1 - std::fmod(cone.progress() * 1.8 + scattered(spark), 1.0);
        const double reach = reach_of(frame, cone, way);
        frame.painter.line({cone.from + way * (reach * left * 0.8), colour},
                           {cone.from + way * (reach * left), colour.faded(0)}, 2);
    }
}

} // namespace

std::vector<Sprite> sheet_flames(const Sprites& sprites, bool colour_blind) {
    return sprites.frames(colour_blind ? "fx/hostile_azure/sheet_flame_" : "fx/hostile/sheet_flame_");
}

void draw_cone_on_ground(const ArenaFrame& frame, const sim::Warning& cone) {
    Painter& painter = frame.painter;
    const Color hostile = frame.options.hostile_colour();
    const double progress = cone.progress();
    std::array<Vec2, slices + 3> rim;
    rim.front() = rim.back() = cone.from;
    for (std::size_t index = 0; index <= slices; ++index) {
        const Vec2 way = way_of(cone, static_cast<double>(index) / slices);
        rim[index + 1] = cone.from + way * reach_of(frame, cone, way);
    }
    const Color shade = hostile_ink.faded(0.45);
    const Color heat = platform::mix(hostile_ink, hostile, 0.45).faded(0.7);
    const auto scorched = [&](Vec2 end) {
        return core::lerp(cone.from, end, saturate(cone.length * progress / (1 + core::distance(cone.from, end))));
    };
    for (std::size_t index = 1; index <= slices; ++index) {
        painter.triangle({cone.from, shade}, {rim[index], shade}, {rim[index + 1], shade});
        painter.triangle({cone.from, heat.faded(0)}, {scorched(rim[index]), heat}, {scorched(rim[index + 1]), heat});
    }
    if (cone.left > 0) {
        draw_intake(frame, cone, hostile);
    }
    const Color edge = cone.left > 0 ? whitened(hostile, progress) : hostile;
    for (const auto& [width, colour] : {std::pair{5.0, hostile_ink}, std::pair{2.0, edge}}) {
        for (std::size_t index = 1; index < rim.size(); ++index) {
            painter.line(rim[index - 1], rim[index], width, colour);
        }
    }
}

void draw_cone_flames(const ArenaFrame& frame, const sim::Warning& cone, double body_radius) {
    constexpr int tongues = 30;
    constexpr double gusts_a_second = 2.6;
    const std::vector<Sprite> flames = sheet_flames(frame.art.all, frame.options.colour_blind);
    for (int tongue = 0; tongue < tongues; ++tongue) {
        const double flown = std::fmod(std::abs(frame.seconds()) * gusts_a_second + 1.0 * tongue / tongues, 1.0);
        const Vec2 way = way_of(cone, core::lerp(0.1, 0.9, scattered(tongue)));
        const double out = core::lerp(body_radius * 1.6, cone.length, std::pow(flown, 0.8));
        if (out <= reach_of(frame, cone, way)) {
            // Each flies foot first, and trails its tip.
            frame.painter.sprite(looped(flames, frame.seconds() * 3 + scattered(tongue * 3)), cone.from + way * out,
                                 {.angle = core::angle_of(way) - core::pi / 2,
                                  .scale = both(core::lerp(0.45, 1.35, flown)),
                                  .tint = platform::white.faded(saturate((1 - flown) * 8))});
        }
    }
}

} // namespace meatslicer::view
