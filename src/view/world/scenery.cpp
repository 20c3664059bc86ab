#include "scenery.hpp"

#include "meatslicer/sim/floor/cover.hpp"
#include "room_styles.hpp"
#include "sheet_ice.hpp"

#include <algorithm>
#include <iterator>

namespace meatslicer::view {
namespace {

/// The light comes from the upper left, so shadows fall this way.
constexpr Vec2 shadow_fall{7, 5};

core::Random dice_for(const sim::World& world, std::string_view purpose) {
    return core::Random::derive(world.seed, purpose, {world.floor, world.room_index});
}

void paint_contact_shadow(Painter& painter, const EffectArt& art, const sim::Prop& cover) {
    const Color dark = platform::black.faded(0.6);
    const Rect& area = cover.area;
    if (cover.kind == sim::PropKind::pillar) {
        const double radius = area.shorter_side() / 2;
        art.draw_shadow(painter, area.centre() + Vec2{0, radius * 0.35} + shadow_fall, Vec2{1.6, 1.15} * radius, 0.85);
        return;
    }
    const Rect core{area.left + shadow_fall.x, area.top + shadow_fall.y, area.right + 7, area.bottom + 4};
    painter.fill(core, dark);
    draw_inner_shade(painter, core, -14, dark);
}

/// A band of green tiles, one in from the walls.
void paint_border(Painter& painter, const Rect& floor) {
    constexpr Color colour = rgb(0x105048, 0.4);
    constexpr Vec2 tile{32, 24};
    const Vec2 corner{floor.left, floor.top};
    const Vec2 tiles{std::round(floor.width() / tile.x), std::round(floor.height() / tile.y)};
    const Rect outer = Rect::spanning(corner + tile, corner + Vec2{(tiles.x - 1) * tile.x, (tiles.y - 1) * tile.y});
    const Rect inner{outer.left + tile.x, outer.top + tile.y, outer.right - tile.x, outer.bottom - tile.y};
    if (inner.shorter_side() < 6 * tile.x) {
        return;
    }
    draw_surround(painter, outer, inner, colour);
}

} // namespace

Scenery::Scenery(const Sprites& sprites, const sim::World& world)
    : theme_(world.room().theme), shell_{world.room().bounds},
      floor_(world.room().type == sim::RoomType::counter ? sprites.get("room/shop_floor")
                                                         : themed_sprite(sprites, theme_, "floor")),
      bordered_(style_of(theme_).has_tiled_border && world.room().type != sim::RoomType::counter),
      lamp_colour_(mood_of(world.room()).lamp), backdrop_(sprites, world.room(), dice_for(world, "backdrop")),
      furnishings_{.lighting = {shell_.bounds, style_of(theme_).gloom}} {
    core::Random random = dice_for(world, "scenery");
    shift_ = random.below(8) / 8.0;
    const Furnisher job{sprites, world.room(), random, furnishings_};
    furnish_floor(job);
    furnish_walls(job);
    std::ranges::copy_if(world.room().props, std::back_inserter(cover_), sim::stops_shots);
    std::ranges::remove_copy_if(world.room().slicks, std::back_inserter(slicks_),
                                [](const sim::Slick& slick) { return static_cast<bool>(slick.spilt); });
}

void Scenery::paint_floor(Painter& painter, const EffectArt& art) const {
    const Rect floor = shell_.floor();
    const auto clipped = painter.clip(floor);
    draw_tiled(painter, floor_, floor, Vec2{floor.left, floor.top} + Vec2{256, 960} * shift_);
    if (bordered_) {
        paint_border(painter, floor);
    }
    paint_sheet_ice(painter, shell_.bounds, slicks_);
    for (const Fixture& fixture : furnishings_.on_floor) {
        draw_fixture(painter, fixture);
    }
    for (const sim::Prop& prop : cover_) {
        furnishings_.lighting.paint_shadows(painter, prop);
        paint_contact_shadow(painter, art, prop);
    }
    // The north and west walls shade the floor more than the other two.
    constexpr double depth = 34;
    constexpr double lit_side = 18;
    draw_inner_shade(painter, {floor.left, floor.top, floor.right + lit_side, floor.bottom + lit_side}, depth,
                     platform::black.faded(0.6));
}

void Scenery::paint_walls(Painter& painter, const EffectArt& art) const {
    paint_wall_faces(painter, shell_, theme_, shift_);
    {
        const Rect face = shell_.face();
        const auto under_the_top = painter.clip({face.left, face.top, face.right, shell_.bounds.bottom});
        for (const Fixture& fixture : furnishings_.on_walls) {
            painter.sprite(fixture.sprite, fixture.position + shadow_fall / 2, {.tint = platform::black.faded(0.45)});
            draw_fixture(painter, fixture);
        }
    }
    paint_wall_tops(painter, shell_, theme_);
    for (const Fixture& bracket : furnishings_.brackets) {
        draw_fixture(painter, bracket);
    }
    for (const Fixture& fixture : furnishings_.standing) {
        const Rect box = painter.sprites().bounds(fixture.sprite);
        art.draw_shadow(painter, fixture.position + Vec2{shadow_fall.x, box.bottom - 3}, {box.width() * 0.65, 12}, 0.6);
        draw_fixture(painter, fixture);
    }
}

/// What shines in the air, and so adds to the picture where `Lighting` can only tint it.
void Scenery::paint_lamps(Painter& painter, const EffectArt& art) const {
    Color shine = lamp_colour_;
    shine.alpha = 255;
    for (const Fixture& lamp : furnishings_.lit_lamps) {
        if (lamp.position.y < shell_.floor().top) {
            painter.sprite(art.all.get("room/lamp_beam"), lamp.position,
                           {.tint = shine.faded(0.22), .blend = Blend::add});
        }
        draw_fixture(painter, lamp, platform::mix(shine, platform::white, 0.55));
        art.draw_glow(painter, lamp.position + Vec2{0, 5}, 40, shine.faded(0.3));
    }
    if (furnishings_.skylight) {
        const auto clipped = painter.clip(shell_.floor());
        painter.sprite(art.all.get("room/skylight"), *furnishings_.skylight,
                       {.tint = rgb(0xb0d0ff, 0.075), .blend = Blend::add});
    }
}

void Scenery::paint(Painter& painter, const EffectArt& art, const Rect& part) const {
    painter.clear(platform::black);
    backdrop_.paint(painter);
    paint_floor(painter, art);
    paint_walls(painter, art);
    const Rect outline = shell_.outline();
    furnishings_.lighting.paint(
        painter, Rect::spanning(part.clamp({outline.left, outline.top}), part.clamp({outline.right, outline.bottom})));
    paint_lamps(painter, art);
}

} // namespace meatslicer::view
