#include "walls.hpp"

namespace meatslicer::view {

void draw_tiled(Painter& painter, Sprite tile, const Rect& area, Vec2 anchor, Color tint) {
    const Rect box = painter.sprites().bounds(tile);
    if (box.shorter_side() <= 0 || area.shorter_side() <= 0) {
        return;
    }
    const auto clipped = painter.clip(area);
    const auto index = [](double offset, double size) { return static_cast<int>(std::floor(offset / size)); };
    for (int row = index(area.top - anchor.y, box.height()); anchor.y + row * box.height() < area.bottom; ++row) {
        for (int column = index(area.left - anchor.x, box.width()); anchor.x + column * box.width() < area.right;
             ++column) {
            painter.stretch(
                tile,
                Rect::sized(anchor.x + column * box.width(), anchor.y + row * box.height(), box.width(), box.height()),
                tint);
        }
    }
}

void draw_wall(Painter& painter, Sprite strip, const Wall& wall, double shift) {
    const double length = painter.sprites().bounds(strip).width();
    if (length <= 0) {
        return;
    }
    const double half = wall.half_length();
    const int rows = static_cast<int>(std::ceil(wall_depth * painter.resolution()));
    for (int row = 0; row < rows; ++row) {
        const double depth = wall_depth * row / rows;
        const double next_depth = wall_depth * (row + 1) / rows;
        const double stretch = (half + depth) / (half + wall_depth / 2);
        const auto clipped = painter.clip(wall.area(half + next_depth, depth, next_depth));
        const double first = -half - wall_depth - shift * length;
        for (int repeat = 0; first + repeat * length < half + wall_depth; ++repeat) {
            // A little overlap, so that rounding opens no seam.
            painter.sprite(strip, wall.at((first + repeat * length) * stretch, 0),
                           {.angle = wall.angle(), .scale = {stretch + 1 / length, 1}});
        }
    }
}

} // namespace meatslicer::view
