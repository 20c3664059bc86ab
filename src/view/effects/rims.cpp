#include "rims.hpp"

#include "meatslicer/sim/floor/cover.hpp"
#include "view/actors/hiding.hpp"

#include <utility>

namespace meatslicer::view {
namespace {

constexpr double piece_length = 9;
constexpr double faint_opacity = 0.45;
/// Any stronger, and it would cut the boss's picture in two.
constexpr double opacity_over_boss = 0.16;

/// From 0 to 1: how likely the floor here is to be hidden by anything but a boss.
double hiddenness(const ArenaFrame& frame, Vec2 point) {
    // In radii: a figure's picture is about this wide, and its middle this far above its place.
    constexpr double figure_reach = 1.7;
    constexpr double figure_rise = 0.3;
    constexpr double prop_height = 40;
    const auto figure_hides = [&](const sim::Enemy& enemy) {
        return enemy.type && !is_hidden(frame.content, enemy) &&
               core::within(enemy.position - Vec2{0, enemy.radius * figure_rise}, point, enemy.radius * figure_reach);
    };
    const auto prop_hides = [&](const sim::Prop& prop) {
        return sim::stops_shots(prop) &&
               Rect{prop.area.left, prop.area.top - prop_height, prop.area.right, prop.area.bottom}.contains(point);
    };
    if (frame.clutter >= 1 || std::ranges::any_of(frame.world.enemies, figure_hides) ||
        std::ranges::any_of(frame.world.room().props, prop_hides)) {
        return 1;
    }
    return frame.clutter;
}

} // namespace

void draw_rim(const ArenaFrame& frame, Vec2 centre, double radius, double share,
              const std::function<bool(Vec2)>& leaves_out) {
    const int pieces = std::max(12, static_cast<int>(core::tau * radius / piece_length));
    const Vec2 turn = core::heading(core::tau / pieces);
    Vec2 out{0, 1};
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 back = std::exchange(out, core::rotated(out, turn));
        const Vec2 middle = centre + (back + out) * (radius / 2);
        if (leaves_out && leaves_out(middle)) {
            continue;
        }
        const auto band = [&](double half_width, Color colour) {
            const double inner = radius - half_width;
            const double outer = radius + half_width;
            frame.painter.quad({centre + back * inner, colour}, {centre + back * outer, colour},
                               {centre + out * outer, colour}, {centre + out * inner, colour});
        };
        const double over_boss = frame.veil.cover(middle);
        const double hidden = hiddenness(frame, middle) * (1 - over_boss);
        const double opacity = core::lerp(core::lerp(faint_opacity, opacity_over_boss, over_boss), 1, hidden);
        const bool burnt = std::min(piece, pieces - 1 - piece) < share * pieces / 2;
        // Every other piece is pale, so that it is a pattern even in greyscale.
        const double whiteness = hidden * (burnt ? 0.9 : piece % 2 * 0.6);
        band(3 + 2.5 * frame.clutter, hostile_ink.faded(hidden));
        band(0.6 + 0.7 * hidden + 0.6 * frame.clutter, platform::mix(frame.options.hostile_colour(), platform::white,
                                                                     piece % 2 == 0 ? whiteness * 0.5 : whiteness)
                                                           .faded(opacity));
    }
}

} // namespace meatslicer::view
