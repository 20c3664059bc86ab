#include "sheet_ice.hpp"

#include "walls.hpp"

#include <algorithm>

namespace meatslicer::view {
namespace {

constexpr double rime_pitch = 17;

void paint_rime(Painter& painter, const Rect& bounds, std::span<const sim::Slick> slicks, const Rect& area,
                sim::Side side) {
    const std::vector<Sprite> crusts = painter.sprites().frames("ice/rime_");
    const Vec2 out = sim::outward(side);
    const Vec2 along = core::right_of(out);
    const double length = std::clamp(out.x != 0 ? area.height() : area.width(), 0.0, sim::largest_floor.width());
    const int pieces = static_cast<int>(length / rime_pitch);
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 at =
            sim::door_position(area, side) + along * ((length - rime_pitch) * ((piece + 0.5) / pieces - 0.5));
        const Vec2 beyond = at + out * 3;
        const auto goes_on = [&](const sim::Slick& other) { return !other.melts_in && other.area.contains(beyond); };
        if (bounds.contains(beyond) && std::ranges::none_of(slicks, goes_on)) {
            const double whim = scattered(piece * piece + at.x + at.y);
            painter.sprite(staged(crusts, whim), at + out * (3 * whim - 1.5),
                           {.angle = core::angle_of(along) + 0.3 * (scattered(whim * 97) - 0.5)});
        }
    }
}

} // namespace

void paint_sheet_ice(Painter& painter, const Rect& bounds, std::span<const sim::Slick> slicks) {
    for (const sim::Slick& slick : slicks) {
        const Rect& area = slick.area;
        if (!slick.melts_in) {
            draw_tiled(painter, painter.sprites().get("ice/sheet"),
                       Rect::spanning(bounds.clamp({area.left, area.top}), bounds.clamp({area.right, area.bottom})),
                       {});
        }
    }
    for (const sim::Slick& slick : slicks) {
        for (const sim::Side side : core::all_of<sim::Side>()) {
            if (!slick.melts_in) {
                paint_rime(painter, bounds, slicks, slick.area, side);
            }
        }
    }
}

} // namespace meatslicer::view
