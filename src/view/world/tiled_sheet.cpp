#include "tiled_sheet.hpp"

#include "walls.hpp"

namespace meatslicer::view {

void TiledSheet::draw(Painter& painter, Sprite tile, const Rect& area, Vec2 anchor) {
    const Rect box = painter.sprites().bounds(tile);
    const auto divides = [](double part, double whole) { return part > 0 && std::fmod(whole, part) == 0; };
    // Sheets must meet on whole tiles and whole pixels.
    if (painter.resolution() == 1 || !divides(1, size * painter.resolution()) || !divides(box.width(), size) ||
        !divides(box.height(), size)) {
        draw_tiled(painter, tile, area, anchor);
        return;
    }
    if (painter.prepare(sheet_)) {
        const auto inside = painter.draw_into(sheet_);
        draw_tiled(painter, tile, Rect::spanning({}, both(size)), {});
    }
    const auto clipped = painter.clip(area);
    const Vec2 first =
        anchor + Vec2{std::floor((area.left - anchor.x) / size), std::floor((area.top - anchor.y) / size)} * size;
    for (int row = 0; first.y + row * size < area.bottom; ++row) {
        for (int column = 0; first.x + column * size < area.right; ++column) {
            painter.layer(sheet_, first + Vec2{column * size, row * size});
        }
    }
}

} // namespace meatslicer::view
