#include "meatslicer/view/hud/sights.hpp"

#include "meatslicer/sim/guns.hpp"
#include "meatslicer/view/ui/overlay.hpp"
#include "meatslicer/view/ui/palette.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "view/hud/guns.hpp"

namespace meatslicer::view {
namespace {

constexpr platform::Color on_target = platform::rgb(0xff4838);
constexpr double dial_radius = 19;
constexpr double mark_size = 20;

/// A saltire about a ring, so that it differs from the plain cross in more than colour.
void draw_on_target(Ui& ui, core::Vec2 at, double spread) {
    ui.painter().ring(at, 3, 7.5, palette::night, palette::night);
    ui.painter().ring(at, 4, 6.5, on_target, on_target);
    ui.picture("ui/crosshair_dot", at);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const double angle = (quarter + 0.5) * core::pi / 2;
        ui.picture("ui/crosshair_blade", at + core::heading(angle) * (10 + 4 * spread),
                   {.angle = angle, .scale = {1.25, 1.6}, .tint = on_target});
    }
}

} // namespace

void draw_sights(Ui& ui, const sim::World& world, const sim::Content& content, const sim::Player& player, core::Vec2 at,
                 double spread) {
    // A ghost has nothing to aim.
    if (world.is_shared() && !player.is_standing()) {
        return;
    }
    if (world.is_shared()) {
        const double size = mark_size + 7 * spread;
        draw_player_outline(ui.painter(), player.index, at, {size, size}, 2);
    }
    if (sim::keeps_guns(player) && sim::would_land(world, content, player)) {
        draw_on_target(ui, at, spread);
    } else if (world.is_shared()) {
        ui.picture("ui/crosshair_dot", at, {.tint = colour_of_player(player.index)});
    } else {
        draw_crosshair(ui, at, spread);
    }
    if (const sim::Bandolier& bandolier = player.arms.bandolier; bandolier.reloading > 0) {
        const platform::Color track = palette::night.faded(0.55);
        ui.painter().ring(at, dial_radius - 1, dial_radius + 3.5, track, track);
        ui.painter().ring(at, dial_radius, dial_radius + 2.5, palette::brass, palette::brass, platform::Blend::alpha,
                          -core::pi / 2, core::tau * reloaded_share(bandolier));
    }
}

} // namespace meatslicer::view
