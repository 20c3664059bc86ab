#include "masonry.hpp"

#include "meatslicer/sim/modes/day_shift/site.hpp"

namespace meatslicer::view::day_shift {
namespace {

constexpr double tallest_face = 38;
constexpr double thinnest_top = 8;
constexpr double jamb_width = 6;

Rect part_within(const Rect& area, const Rect& shown) {
    return Rect::spanning(shown.clamp({area.left, area.top}), shown.clamp({area.right, area.bottom}));
}

} // namespace

Masonry::Masonry(const sim::Content& content, const sim::SiteRow& site) : shell_{site.bounds} {
    const Rect outer = shell_.outline();
    const Rect inner = outer.inset(wall_thickness);
    tops_ = {{outer.left, outer.top, outer.right, inner.top},
             {outer.left, inner.bottom, outer.right, outer.bottom},
             {outer.left, outer.top, inner.left, outer.bottom},
             {inner.right, outer.top, outer.right, outer.bottom}};
    for (const sim::day_shift::SiteWall& wall : site.walls) {
        if (wall.glass) {
            continue;
        }
        const sim::day_shift::WallParts parts = sim::day_shift::parts_of(wall, content);
        for (const Rect& area : parts.solid) {
            add_block(area);
        }
        for (const Rect& doorway : parts.doorways) {
            add_frame(doorway, wall.area.width() >= wall.area.height());
        }
    }
}

void Masonry::add_block(const Rect& area) {
    const Rect& bounds = shell_.bounds;
    const Rect outer = shell_.outline();
    const bool meets_south_wall = area.bottom >= bounds.bottom;
    const double height = meets_south_wall ? 0 : std::clamp(area.height() - thinnest_top, 0.0, tallest_face);
    // Its top runs on into that of any outer wall that it meets.
    const Rect top{area.left <= bounds.left ? outer.left : area.left, area.top <= bounds.top ? outer.top : area.top,
                   area.right >= bounds.right ? outer.right : area.right,
                   meets_south_wall ? outer.bottom : area.bottom - height};
    pieces_.push_back({area, top, {area.left, area.bottom - height, area.right, area.bottom}});
    tops_.push_back(top);
}

void Masonry::add_frame(const Rect& doorway, bool is_across) {
    if (is_across) {
        jambs_.push_back({doorway.left - jamb_width, doorway.top, doorway.left, doorway.bottom});
        jambs_.push_back({doorway.right, doorway.top, doorway.right + jamb_width, doorway.bottom});
    } else {
        jambs_.push_back({doorway.left - 1, doorway.top - tallest_face - jamb_width, doorway.right + 1, doorway.top});
        jambs_.push_back({doorway.left - 1, doorway.bottom, doorway.right + 1, doorway.bottom + jamb_width});
    }
}

bool Masonry::hang(const Dressing& dressing) {
    const auto bears_it = [&](const Piece& piece) { return piece.area.contains(dressing.area().centre()); };
    if (std::ranges::none_of(pieces_, bears_it)) {
        return false;
    }
    hangings_.push_back(dressing);
    return true;
}

void Masonry::draw_face(Painter& painter, const Decor& decor, const Piece& piece, const Rect& shown) const {
    const Rect& face = piece.face;
    const Rect seen{std::max(face.left, shown.left), face.top, std::min(face.right, shown.right), face.bottom};
    decor.draw_face(painter, seen);
    decor.fill(painter, seen, platform::white, Blend::multiply);
    for (const auto& [x, out] : {std::pair{face.left, -1.0}, std::pair{face.right, 1.0}}) {
        const Vec2 foot{x, face.bottom};
        // A side wall leans out, and the face follows it.
        const bool leans = x <= shell_.bounds.left || x >= shell_.bounds.right;
        const Vec2 head{leans ? x + out * wall_slant : x, face.top};
        const Color plaster = decor.lit(decor.wall, foot).shaded(0.68);
        painter.triangle({foot, plaster}, {head, plaster}, {{x, face.top}, plaster});
        painter.line(foot, head, 1, building_ink);
    }
}

void Masonry::draw_tops(Painter& painter, const Decor& decor, const Rect& shown) const {
    // Each coat goes on every top before the next, so that walls which meet have no line between them.
    const auto coat = [&](double inset, Color colour) {
        for (const Rect& top : tops_) {
            if (top.overlaps(shown)) {
                decor.fill(painter, part_within(top.inset(inset), shown), colour);
            }
        }
    };
    coat(-1, building_ink);
    coat(0, decor.wall.shaded(0.95));
    coat(2, platform::mix(decor.wall, building_ink, 0.74));
}

void Masonry::draw(Painter& painter, const Fonts& fonts, const Decor& decor, const Rect& shown) const {
    for (const Piece& piece : pieces_) {
        if (piece.face.height() > 0 && piece.face.inset(-wall_slant).overlaps(shown)) {
            draw_face(painter, decor, piece, shown.inset(-wall_slant));
        }
    }
    draw_tops(painter, decor, shown);
    for (const Rect& jamb : jambs_) {
        if (jamb.overlaps(shown)) {
            const Color paint = decor.lit(decor.trim, jamb.centre());
            painter.fill(jamb.inset(-1), building_ink);
            painter.fill(jamb, paint);
            painter.fill({jamb.left, jamb.top, jamb.right, jamb.top + jamb_width},
                         platform::mix(paint, platform::white, 0.25));
        }
    }
    for (const Dressing& hanging : hangings_) {
        if (hanging.area().overlaps(shown)) {
            hanging.draw(painter, fonts, decor.trim, decor.light_at(hanging.area().centre()));
        }
    }
}

} // namespace meatslicer::view::day_shift
