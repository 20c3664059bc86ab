#include "site_floor.hpp"

#include "meatslicer/view/effects/screen_effects.hpp"
#include "view/world/fixtures.hpp"

#include <utility>

namespace meatslicer::view::day_shift {
namespace {

/// Small enough that painting one never costs a frame.
constexpr double tile_size = 320;
/// So that rounding to real pixels opens no seam.
constexpr double overlap = 2;
/// Tiles this near the screen are painted ahead, one in a frame, and those twice as far are let go.
constexpr double look_ahead = 140;

Rect reach_of(const Sprites& sprites, const Stain& stain) {
    const Rect box = sprites.bounds(stain.sprite);
    const Vec2 corner{std::max(-box.left, box.right), std::max(-box.top, box.bottom)};
    return Rect::around(stain.position, both(core::length(corner) * stain.size + 1));
}

} // namespace

SiteFloor::SiteFloor(const Rect& bounds) : bounds_(bounds) {
    const Rect all = Rect::spanning({}, sim::extent_of(bounds));
    for (int row = 0; row * tile_size < all.bottom; ++row) {
        for (int column = 0; column * tile_size < all.right; ++column) {
            const Vec2 corner = Vec2{1.0 * column, 1.0 * row} * tile_size;
            tiles_.push_back({Rect::spanning(corner, all.clamp(corner + both(tile_size + overlap)))});
        }
    }
}

void SiteFloor::lay(const Remnant& remnant) {
    marks_.push_back({remnant, ++laid_});
    if (remnant.body == 0 && ++stains_ > most_stains) {
        marks_.erase(std::ranges::find_if(marks_, [](const Mark& mark) { return mark.remnant.body == 0; }));
        --stains_;
    }
}

std::vector<Remnant> SiteFloor::lift(int body) {
    std::vector<Remnant> lifted;
    for (const Mark& mark : marks_) {
        if (mark.remnant.body == body) {
            lifted.push_back(mark.remnant);
            lifted_.push_back(mark.remnant.stain);
        }
    }
    std::erase_if(marks_, [&](const Mark& mark) { return mark.remnant.body == body; });
    return lifted;
}

bool SiteFloor::paint(const ArenaFrame& frame, const Building& building, Tile& tile) const {
    Painter& painter = frame.painter;
    if (!tile.layer) {
        tile.layer.emplace(platform::Layer::Kind::opaque, Vec2{tile.area.width(), tile.area.height()});
    }
    const bool is_blank = painter.prepare(*tile.layer) || !tile.painted;
    const std::size_t shown = is_blank ? 0 : *tile.painted;
    tile.painted = laid_;
    if (!is_blank && shown == laid_) {
        return false;
    }
    const auto inside = painter.draw_into(*tile.layer);
    const auto moved = painter.shift(-Vec2{tile.area.left, tile.area.top});
    if (is_blank) {
        building.paint_ground(painter, frame.art, tile.area);
    }
    const auto on_the_floor = painter.clip(bounds_);
    for (auto mark = std::ranges::upper_bound(marks_, shown, {}, &Mark::number); mark != marks_.end(); ++mark) {
        if (const Stain& stain = mark->remnant.stain; reach_of(frame.art.all, stain).overlaps(tile.area)) {
            draw_stain(painter, stain, building.light_at(stain.position));
        }
    }
    return is_blank;
}

void SiteFloor::draw(const ArenaFrame& frame, const Building& building) {
    for (const Stain& stain : std::exchange(lifted_, {})) {
        const Rect reach = reach_of(frame.art.all, stain);
        for (Tile& tile : tiles_) {
            tile.painted = tile.area.overlaps(reach) ? std::nullopt : tile.painted;
        }
    }
    const Rect screen = Rect::spanning(frame.camera(), frame.camera() + core::canvas_size);
    const Rect shown = screen.inset(-ScreenEffects::most_shake);
    bool has_laboured = false;
    for (Tile& tile : tiles_) {
        if (tile.area.overlaps(shown)) {
            has_laboured = paint(frame, building, tile) || has_laboured;
            frame.painter.layer(*tile.layer, {tile.area.left, tile.area.top});
        } else if (!tile.area.overlaps(screen.inset(-2 * look_ahead))) {
            tile = {tile.area};
        }
    }
    for (Tile& tile : tiles_) {
        if (!has_laboured && !tile.painted && tile.area.overlaps(screen.inset(-look_ahead))) {
            has_laboured = paint(frame, building, tile);
        }
    }
}

} // namespace meatslicer::view::day_shift
