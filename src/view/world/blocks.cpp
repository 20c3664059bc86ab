#include "blocks.hpp"

#include "room_styles.hpp"

namespace meatslicer::view {
namespace {

/// The part of the art that repeats. What lies around it is kept at the block's edges.
constexpr Rect repeating{-20, -86, 20, -46};
constexpr double front_height = 36;
constexpr double load_size = 40;

/// A stretch of the art, and the stretch of the room that it fills.
struct Slice {
    double from;
    double to;
    double start;
    double end;
};

/// Along one axis. `art` holds the picture's two edges, and between them those of its repeat.
std::vector<Slice> slices_of(const std::array<double, 4>& art, double start, double end) {
    const double squeeze = std::min(1.0, (end - start) / (art[1] - art[0] + art[3] - art[2]));
    const double first = start + (art[1] - art[0]) * squeeze;
    const double last = end - (art[3] - art[2]) * squeeze;
    const double period = art[2] - art[1];
    std::vector<Slice> slices{{art[0], art[1], start, first}, {art[2], art[3], last, end}};
    for (int repeat = 0; first + repeat * period < last; ++repeat) {
        const double at = first + repeat * period;
        const double length = std::min(period, last - at);
        slices.push_back({art[1], art[1] + length, at, at + length});
    }
    return slices;
}

void draw_body(Painter& painter, Sprite body, const Rect& picture) {
    const Rect art = painter.sprites().bounds(body);
    const std::vector<Slice> columns =
        slices_of({art.left, repeating.left, repeating.right, art.right}, picture.left, picture.right);
    for (const Slice& row :
         slices_of({art.top, repeating.top, repeating.bottom, art.bottom}, picture.top, picture.bottom)) {
        for (const Slice& column : columns) {
            painter.part(body, {column.from, row.from, column.to, row.to},
                         {column.start, row.start, column.end, row.end});
        }
    }
}

} // namespace

Blocks::Blocks(const Sprites& sprites) {
    for (const sim::Theme theme : core::all_of<sim::Theme>()) {
        bodies_[theme] = room_sprite(sprites, style_of(theme).block);
        loads_[theme] = themed_frames(sprites, theme, "load_");
    }
}

void Blocks::draw(Painter& painter, sim::Theme theme, const Rect& picture) const {
    draw_body(painter, bodies_[theme], picture);
    const Rect top{picture.left + 4, picture.top + 4, picture.right - 4, picture.bottom - front_height - 2};
    if (top.shorter_side() < 18) {
        return;
    }
    const int columns = std::max(1, static_cast<int>(top.width() / style_of(theme).load_pitch.x));
    const int rows = std::max(1, static_cast<int>(top.height() / style_of(theme).load_pitch.y));
    const Vec2 cell{top.width() / columns, top.height() / rows};
    const Vec2 play{std::max(0.0, cell.x - load_size), std::max(0.0, cell.y - load_size)};
    auto next = static_cast<std::size_t>(scattered(picture.left + picture.top) * 100);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 middle{cell.x * (column + 0.5), cell.y * (row + 0.5)};
            const Vec2 at = Vec2{top.left, top.top} + middle + play * (scattered(static_cast<double>(next)) - 0.5);
            painter.sprite(loads_[theme][next++ % loads_[theme].size()], {std::round(at.x), std::round(at.y)});
        }
    }
}

} // namespace meatslicer::view
