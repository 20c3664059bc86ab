#include "edge_marks.hpp"

#include "meatslicer/sim/zones/cold_staff.hpp"

namespace meatslicer::view {
namespace {

/// Clear of the HUD's panels.
constexpr Rect marked_edge{62, 62, core::canvas_size.x - 62, core::canvas_size.y - 62};
/// What is under the HUD's band of the screen is as good as beyond it.
constexpr Rect plain_view = whole_canvas.inset(24);
constexpr double far_off = 600;

void draw_mark(const ArenaFrame& frame, Vec2 place, double size, Color colour) {
    const Vec2 on_canvas = place - frame.camera();
    if (plain_view.contains(on_canvas)) {
        return;
    }
    const Vec2 at = marked_edge.clamp(on_canvas);
    const Vec2 out = core::normalized(on_canvas - at);
    size *= core::lerp(1, 0.65, saturate(core::distance(at, on_canvas) / far_off));
    const auto dart = [&](double reach, Color ink) {
        const Vec2 middle = at + frame.camera();
        for (const double hand : {-1.0, 1.0}) {
            frame.painter.triangle({middle + out * reach, ink},
                                   {middle + (core::right_of(out) * (hand * 0.85) - out * 0.7) * reach, ink},
                                   {middle - out * (reach * 0.35), ink});
        }
    };
    dart(size + 5, hostile_ink);
    dart(size, colour);
}

} // namespace

void draw_edge_marks(const ArenaFrame& frame) {
    const sim::Room& room = frame.world.room();
    if (sim::extent_of(room.bounds) == core::canvas_size) {
        return;
    }
    for (const sim::Enemy& enemy : frame.world.enemies) {
        // A burrower keeps its dart, since its mound would be in plain sight.
        if (sim::is_lurking(frame.content, enemy)) {
            continue;
        }
        // Orange, like an enemy's arrival, until it is about to strike.
        const bool strikes = enemy.stance == sim::Stance::winding_up || enemy.stance == sim::Stance::striking;
        const Color alarm =
            platform::mix(frame.options.hostile_colour(), platform::white, 0.6 * pulse(frame.seconds(), 3));
        draw_mark(frame, frame.place(enemy),
                  strikes                     ? 17
                  : enemy.elite || enemy.boss ? 13
                                              : 10,
                  strikes ? alarm : hue::fire);
    }
    for (const sim::Pickup& pickup : room.pickups) {
        if (room.cleared && !sim::is_currency(pickup.kind)) {
            draw_mark(frame, pickup.position, 10, hue::health);
        }
    }
}

} // namespace meatslicer::view
