#include "view/actors/bosses/piece.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

using core::Vec2;

/// A piece that moves further in one tick has jumped.
constexpr double leap = 40;
/// At 1x a slight turn or stretch only makes the pixels crawl, and costs more than a plain copy.
constexpr double least_turn = 0.045;
constexpr double least_stretch = 0.025;

double steadied(double scale) {
    return std::abs(std::abs(scale) - 1) < least_stretch ? std::copysign(1.0, scale) : scale;
}

} // namespace

Piece between(const Piece& before, const Piece& now, double fraction) {
    Piece piece = now;
    if (core::within(before.at, now.at, leap) && before.scale.x * now.scale.x > 0) {
        piece.at = core::lerp(before.at, now.at, fraction);
        piece.angle = now.angle - core::wrap_angle(now.angle - before.angle) * (1 - fraction);
        piece.scale = core::lerp(before.scale, now.scale, fraction);
    }
    return piece;
}

core::Rect box_of(const platform::Sprites& sprites, const Piece& piece) {
    const core::Rect bounds = sprites.bounds(piece.sprite);
    const Vec2 across = core::heading(piece.angle) * piece.scale.x;
    const Vec2 down = core::right_of(core::heading(piece.angle)) * piece.scale.y;
    const Vec2 size{std::abs(across.x) * bounds.width() + std::abs(down.x) * bounds.height(),
                    std::abs(across.y) * bounds.width() + std::abs(down.y) * bounds.height()};
    return core::Rect::around(piece.at + across * bounds.centre().x + down * bounds.centre().y, size / 2);
}

void draw_piece(platform::Painter& painter, const Piece& piece, double flash) {
    platform::SpriteStyle style{
        .angle = piece.angle, .scale = piece.scale, .tint = piece.tint, .flash = std::max(flash, piece.pallor)};
    if (painter.resolution() <= 1) {
        style.angle = std::abs(style.angle) < least_turn ? 0 : style.angle;
        style.scale = {steadied(style.scale.x), steadied(style.scale.y)};
    }
    painter.sprite(piece.sprite, piece.at, style);
}

} // namespace meatslicer::view::bosses
