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
    // The narrowest are drawn first, so that a wall's end is lost in the face of one that it meets.
    const auto place =
        std::ranges::upper_bound(pieces_, area.width(), {}, [](const Piece& piece) { return piece.area.width(); });
    pieces_.insert(place, {area, {area.left, area.bottom - height, area.right, area.bottom}});
    tops_.push_back(top);
}

void Masonry::add_frame(const Rect& doorway, bool is_across) {
    if (is_across) {
        jambs_.push_back({doorway.left - jamb_width, doorway.top, doorway.left, doorway.bottom});
        jambs_.push_back({doorway.right, doorway.top, doorway.right + jamb_width, doorway.bottom});
    } else {
        const double head = doorway.top - tallest_face - jamb_width;
        for (const double left : {doorway.left, doorway.right - jamb_width / 2}) {
            jambs_.push_back({left, head, left + jamb_width / 2, doorway.top});
        }
        jambs_.push_back({doorway.left - 1, head, doorway.right + 1, head + jamb_width});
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
    constexpr double rim = 2;
    // Each coat goes on every top before the next, so that walls which meet have no line between them.
    for (const Rect& top : tops_) {
        draw_surround(painter, top.inset(-1), top, building_ink);
    }
    for (const Rect& top : tops_) {
        const Rect in = top.inset(rim);
        for (const Rect& edge :
             {Rect{top.left, top.top, top.right, in.top}, Rect{top.left, in.bottom, top.right, top.bottom},
              Rect{top.left, in.top, in.left, in.bottom}, Rect{in.right, in.top, top.right, in.bottom}}) {
            decor.fill(painter, part_within(edge, shown), decor.wall);
        }
    }
    // It is too dark for the light to show on it, and a flat fill is far cheaper.
    const Color core = decor.wall.shaded(0.22);
    for (const Rect& top : tops_) {
        painter.fill(top.inset(rim), core);
    }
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
