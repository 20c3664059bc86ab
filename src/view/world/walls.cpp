#include "walls.hpp"

#include "room_styles.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

constexpr Color corner_shade = rgb(0x000000, 0.6);
/// The light comes from the upper left, so the west wall's face is turned from it.
constexpr Color west_light = rgb(0x9090a0);
constexpr Color east_light = rgb(0xd0ccc8);

void paint_side_wall(Painter& painter, const Shell& shell, Sprite slant, sim::Side side) {
    const double length = painter.sprites().bounds(slant).height();
    if (length <= 0) {
        return;
    }
    const double out = sim::outward(side).x;
    const Rect floor = shell.floor();
    const Vec2 foot{out < 0 ? floor.left : floor.right, floor.top};
    const Vec2 head = foot + Vec2{out * wall_slant, -shell.face_height()};
    const auto cover = [&](const Rect& area) {
        const auto clipped = painter.clip(area);
        for (int repeat = 0; head.y + repeat * length < area.bottom; ++repeat) {
            painter.sprite(slant, {foot.x, head.y + repeat * length},
                           {.scale = {-out, 1}, .tint = out < 0 ? west_light : east_light});
        }
    };
    cover(Rect::spanning(foot, {head.x, floor.bottom}));
    // A clip is a rectangle, so the mitre with the north wall is cut a column at a time.
    const double columns = std::ceil(wall_slant * painter.resolution());
    for (int column = 0; column < columns; ++column) {
        cover(Rect::spanning({core::lerp(foot.x, head.x, column / columns), foot.y},
                             core::lerp(foot, head, (column + 1) / columns)));
    }
    draw_ribbon(painter, foot, head, 9, corner_shade, platform::transparent);
}

} // namespace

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

void paint_wall_faces(Painter& painter, const Shell& shell, sim::Theme theme, double shift) {
    constexpr double top_shade_depth = 12;
    const Rect face = shell.face();
    const Sprite north = themed_sprite(painter.sprites(), theme, "wall");
    draw_tiled(painter, north, face, {std::round(painter.sprites().bounds(north).width() * shift), face.bottom});
    painter.quad({{face.left, face.top}, corner_shade}, {{face.right, face.top}, corner_shade},
                 {{face.right, face.top + top_shade_depth}, platform::transparent},
                 {{face.left, face.top + top_shade_depth}, platform::transparent});
    const Sprite slant = themed_sprite(painter.sprites(), theme, fmt::format("side_{}", shell.height_name()));
    paint_side_wall(painter, shell, slant, sim::Side::west);
    paint_side_wall(painter, shell, slant, sim::Side::east);
}

void paint_wall_tops(Painter& painter, const Shell& shell, sim::Theme theme) {
    const Rect outline = shell.outline();
    const Sprite side_top = themed_sprite(painter.sprites(), theme, "side_top");
    for (const double left : {outline.left, outline.right - wall_thickness}) {
        draw_tiled(painter, side_top, {left, outline.top, left + wall_thickness, outline.bottom}, {left, outline.top});
    }
    const Sprite top = themed_sprite(painter.sprites(), theme, "top");
    for (const double y : {outline.top, outline.bottom - wall_thickness}) {
        draw_tiled(painter, top, {outline.left, y, outline.right, y + wall_thickness}, {outline.centre().x, y});
    }
}

} // namespace meatslicer::view
