#include "scoring.hpp"

namespace meatslicer::view {
namespace {

constexpr double tile_length = 64;
constexpr double track_art_half_width = 45;
constexpr double scorch_art_half_width = 13;

Color heated(Color colour, double heat) {
    return platform::mix(colour, platform::white, 0.05 + 0.7 * saturate(heat));
}

/// Repeats a sprite down the lane. Those that `share` has passed are hot.
void lay_tiles(Painter& painter, Sprite tile, double art_half_width, const Lane& lane, double share, Color colour) {
    const int tiles = std::max(1, static_cast<int>(std::lround(lane.length / tile_length)));
    // They overlap by a pixel, since each is snapped to its own.
    const Vec2 scale{(lane.length / tiles + 1) / tile_length, lane.half_width / art_half_width};
    for (int index = 0; index < tiles; ++index) {
        painter.sprite(
            tile, lane.at((index + 0.5) / tiles),
            {.angle = core::angle_of(lane.along), .scale = scale, .tint = heated(colour, share * tiles - index)});
    }
}

} // namespace

void draw_sparks(Painter& painter, Vec2 at, Vec2 way, Color colour, double seconds) {
    constexpr int sparks = 8;
    for (int spark = 0; spark < sparks; ++spark) {
        const double turns = seconds * 4 + scattered(spark);
        const double flown = turns - std::floor(turns);
        const Vec2 out = core::rotated(way, (scattered(spark * 3 + std::floor(turns) * 7) - 0.5) * 3);
        const auto place = [&](double share) { return at + out * (share * 1.7) + Vec2{0, 16 * share * share}; };
        painter.line({place(flown), colour}, {place(flown + 0.2), platform::white}, 2.4 - flown);
    }
    painter.sprite(painter.sprites().get("fx/star"), at,
                   {.angle = seconds * 9, .scale = both(0.7 + 0.25 * pulse(seconds, 14))});
}

void draw_track(Painter& painter, const Lane& lane, double share, Color colour) {
    const Color soot = hostile_ink.faded(0.4);
    const Vec2 across = core::right_of(lane.along);
    const Vec2 end = lane.at(1);
    painter.line(lane.from, end, 2 * lane.half_width, soot);
    painter.ring(end, 0, lane.half_width, soot, soot, Blend::alpha, core::angle_of(-across), core::pi);
    for (const double groove : {-0.9, -0.45, 0.0, 0.45, 0.9}) {
        const Vec2 aside = across * (groove * lane.half_width);
        const Vec2 front = lane.at(share) + aside;
        draw_ribbon(painter, lane.from + aside, front, 5, colour.faded(0.8), colour.faded(0));
        painter.line({lane.from + aside, colour}, {front, platform::white}, 1.5);
    }
    lay_tiles(painter, painter.sprites().get("fx/tell/track"), track_art_half_width, lane, share, colour);
    painter.sprite(painter.sprites().get("fx/tell/track_end"), end,
                   {.angle = core::angle_of(lane.along),
                    .scale = both(lane.half_width / track_art_half_width),
                    .tint = heated(colour, share * 8 - 7)});
    for (const double side : {-1.0, 0.0, 1.0}) {
        draw_sparks(painter, lane.at(share) + across * (side * 0.9 * lane.half_width), lane.along * -20 + Vec2{0, -16},
                    colour, share + side * 0.37);
    }
}

void draw_hatching(Painter& painter, const Lane& lane, double share, Color colour) {
    constexpr double pitch = 18;
    constexpr double steepest = 0.8;
    const double reach = std::max(lane.half_width - 1, 1.0);
    const Vec2 slant = core::right_of(lane.along) * reach + lane.along * std::min(reach * steepest, pitch / 2);
    for (int bar = 1; (bar + 0.5) * pitch < lane.length; ++bar) {
        const bool lit = bar * pitch <= share * lane.length;
        const Color ink = lit ? heated(colour, 0.15) : colour.faded(0.6);
        const Vec2 half = lane.along * (lit ? 3.5 : 1.25);
        const Vec2 at = lane.from + lane.along * (bar * pitch);
        painter.quad({at - slant - half, ink}, {at - slant + half, ink}, {at + slant + half, ink},
                     {at + slant - half, ink});
    }
}

void draw_dashes(Painter& painter, const Lane& lane, double shift, Color colour) {
    constexpr double pitch = 18;
    constexpr double dash_length = 8;
    const double first = std::fmod(shift, pitch);
    for (int dash = 0; first + dash * pitch < lane.length; ++dash) {
        const double start = first + dash * pitch;
        const Vec2 from = lane.from + lane.along * start;
        const Vec2 to = lane.from + lane.along * std::min(start + dash_length, lane.length);
        painter.line(from - lane.along, to + lane.along, 5, hostile_ink.faded(0.6));
        painter.line(from, to, 2.5, colour);
    }
}

void draw_scorch(Painter& painter, const Lane& lane, double share, Color colour) {
    lay_tiles(painter, painter.sprites().get("fx/tell/scorch_line"), scorch_art_half_width, lane, share, colour);
    painter.sprite(painter.sprites().get("fx/tell/scorch_end"), lane.at(1),
                   {.angle = core::angle_of(lane.along),
                    .scale = both(lane.half_width / scorch_art_half_width),
                    .tint = heated(colour, share * 8 - 7)});
    painter.line(lane.from, lane.at(share), 2 * lane.half_width - 2, colour.faded(0.2));
    draw_hatching(painter, lane, share, colour);
}

void draw_sighting_line(Painter& painter, const Lane& lane, double share, Color colour) {
    draw_dashes(painter, lane, 0, heated(colour, 0.3));
    draw_sparks(painter, lane.at(share), {0, -20}, colour, share);
}

} // namespace meatslicer::view
