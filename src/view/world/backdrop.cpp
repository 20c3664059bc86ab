#include "backdrop.hpp"

#include "room_styles.hpp"

namespace meatslicer::view {
namespace {

constexpr double set_piece_height = 250;
/// A margin that is narrower shows too little of a set piece to name it.
constexpr double least_margin = 130;
/// The distance is out of focus, so it is stored small.
constexpr double distance_coarseness = 2;
constexpr Color unlit = rgb(0x909090);
constexpr Color further_off = rgb(0xc8c8d0);

void paint_shadow_around(Painter& painter, const Rect& outline) {
    constexpr double depth = 36;
    draw_inner_shade(painter, outline, -depth, platform::black.faded(0.7));
}

} // namespace

Backdrop::Backdrop(const Sprites& sprites, const sim::Room& room, core::Random random)
    : shell_{room.bounds}, distance_(themed_sprite(sprites, room.theme, "distance")),
      footing_(themed_sprite(sprites, room.theme, "footing")),
      light_(mood_of(room).lamp.alpha > 0 ? platform::white : unlit) {
    const std::vector<Sprite> pieces = themed_frames(sprites, room.theme, "set_piece_");
    const Rect outline = shell_.outline();
    const Rect extent = shell_.extent();
    std::size_t next = random.below(pieces.size());
    const auto stand = [&](Vec2 foot, Color tint) {
        foot.x += random.spread(12);
        foot.y += random.spread(12);
        set_pieces_.push_back({pieces[next++ % pieces.size()], foot, 0, 1, tint});
    };
    if (const double margin = std::min(outline.left, extent.right - outline.right); margin >= least_margin) {
        // Two on one side and one on the other, staggered where there is space.
        const bool pair_on_left = random.chance(0.5);
        const auto across = [&](bool left, double x) { return left ? x : extent.right - x; };
        const double stagger = std::max(0.0, margin - set_piece_height) / 2;
        stand({across(pair_on_left, margin / 2 + stagger), extent.bottom * 0.54}, further_off);
        stand({across(!pair_on_left, margin / 2), extent.bottom * 0.76}, platform::white);
        stand({across(pair_on_left, margin / 2 - stagger), extent.bottom * 0.98}, platform::white);
    } else if (extent.bottom - outline.bottom >= least_margin) {
        for (const double share : {0.19, 0.5, 0.81}) {
            stand({extent.right * share, outline.bottom + set_piece_height + 10}, platform::white);
        }
    }
}

void Backdrop::paint(Painter& painter) const {
    const Rect outline = shell_.outline();
    const Rect extent = shell_.extent();
    if (outline.encloses(extent)) {
        return;
    }
    for (const Rect& margin :
         {Rect{0, 0, extent.right, outline.top}, Rect{0, outline.bottom, extent.right, extent.bottom},
          Rect{0, outline.top, outline.left, outline.bottom},
          Rect{outline.right, outline.top, extent.right, outline.bottom}}) {
        if (margin.shorter_side() > 0) {
            const auto clipped = painter.clip(margin);
            // The picture is the left half of the view.
            painter.sprite(distance_, {0, 0}, {.scale = both(distance_coarseness), .tint = light_});
            painter.sprite(distance_, {core::canvas_size.x, 0},
                           {.scale = Vec2{-1, 1} * distance_coarseness, .tint = light_});
        }
    }
    const auto paint_set_pieces = [&](bool before_the_footing) {
        for (const Fixture& piece : set_pieces_) {
            if ((piece.position.y > outline.bottom + set_piece_height / 2 + least_margin / 2) == before_the_footing) {
                draw_fixture(painter, piece, light_);
            }
        }
    };
    paint_set_pieces(false);
    paint_shadow_around(painter, outline);
    const double footing_depth = painter.sprites().bounds(footing_).height();
    draw_tiled(painter, footing_, {outline.left, outline.bottom, outline.right, outline.bottom + footing_depth},
               {outline.centre().x, outline.bottom}, light_);
    paint_set_pieces(true);
}

} // namespace meatslicer::view
