// The butcher's temper, seen from the inside.
#include "view/modes/day_shift/hud/site_frame.hpp"

namespace meatslicer::view::site_hud {
namespace {

/// Of a vein's picture, from its root to its furthest tip.
constexpr double vein_length = 152;
/// The furthest that any comes in from the top or the bottom, and from a side.
constexpr Vec2 deepest{140, 112};
constexpr double calm = 0.12;
constexpr double shade_depth = 64;
/// A vein this near to the butcher is at its faintest.
constexpr double clearance = 90;

struct Root {
    /// As shares of the screen.
    Vec2 place;
    /// The flush at which it starts to grow.
    double starts = 0;
};

/// The corners come first, and the middles of the edges last.
constexpr auto roots = std::to_array<Root>({
    {{0, 1}, 0.12},
    {{1, 1}, 0.16},
    {{0, 0.2}, 0.2},
    {{1, 0.22}, 0.14},
    {{0, 0.72}, 0.26},
    {{1, 0.7}, 0.32},
    {{0.17, 1}, 0.36},
    {{0.82, 1}, 0.3},
    {{0.72, 0}, 0.4},
    {{0.24, 0}, 0.44},
    {{0, 0.46}, 0.5},
    {{1, 0.46}, 0.54},
    {{0.32, 1}, 0.62},
    {{0.68, 1}, 0.66},
    {{0.48, 0}, 0.7},
});

void draw_vein(const SiteFrame& frame, std::size_t index, Sprite sprite) {
    constexpr double swelling = 0.1;
    const Root& root = roots[index];
    const double growth = saturate((frame.memory.flush - root.starts) / (1 - root.starts));
    if (growth <= 0) {
        return;
    }
    const Vec2 edge{root.place.x * core::canvas_size.x, root.place.y * core::canvas_size.y};
    const Vec2 way = core::normalized(whole_canvas.inset(deepest.x * 2).clamp(edge) - edge);
    const double throb = frame.throb() * growth;
    const double reach = core::lerp(deepest.y, deepest.x, std::abs(way.x)) * growth + 5 * throb;
    const double distance = core::distance(frame.butcher(), edge + way * (reach / 2));
    const double opacity = core::lerp(0.25, 0.78 + 0.2 * throb, saturate(distance / clearance - 0.7));
    const double breadth = (index % 2 == 0 ? 1 : -1) * (1 + swelling * throb);
    frame.ui.painter().sprite(
        sprite, edge + way * (reach - vein_length),
        {.angle = core::angle_of(way),
         .scale = {1, breadth},
         .tint = platform::white.shaded(0.72 + 0.28 * throb).faded(opacity * frame.options.comfort.gore)});
}

} // namespace

void draw_veins(const SiteFrame& frame) {
    const double flush = saturate((frame.memory.flush - calm) / (1 - calm));
    if (flush <= 0) {
        return;
    }
    Painter& painter = frame.ui.painter();
    const double gore = frame.options.comfort.gore;
    // With no gore the edges still close in, but only as a shadow.
    const Color shade = platform::mix(palette::night, rgb(0x8c0614), gore);
    draw_inner_shade(painter, whole_canvas, shade_depth, shade.faded(flush * (0.5 + 0.2 * frame.throb())));
    if (gore > 0) {
        const std::vector<Sprite> sprites = frame.ui.sprites().frames("shift_hud/vein_");
        for (std::size_t index = 0; index < roots.size(); ++index) {
            draw_vein(frame, index, sprites[index % sprites.size()]);
        }
    }
}

} // namespace meatslicer::view::site_hud
