#include "dressing.hpp"

#include "decor.hpp"

#include <fmt/format.h>

namespace meatslicer::view::day_shift {
namespace {

constexpr Vec2 drop_shadow{1.5, 2};
constexpr Color shadow = rgb(0x000000, 0.35);
constexpr Color sign_lettering = rgb(0xf8f4e4);
constexpr Color stencil_paint = rgb(0xe8e0c8, 0.3);
/// A picture's outline may pass the edge of its place by this much before the picture is shrunk.
constexpr double slack = 3;

void draw_plate(Painter& painter, const Rect& area, Color colour) {
    painter.fill(area, building_ink);
    painter.fill(area.inset(1), colour);
    painter.fill(area.inset(2), colour.shaded(0.7));
}

} // namespace

Dressing::Dressing(const Sprites& sprites, const sim::day_shift::Fitting& fitting) : area_(fitting.area) {
    using Named = std::pair<std::string_view, Kind>;
    for (const auto& [prefix, kind] : {Named{"sign:", Kind::sign}, Named{"stencil:", Kind::stencil}}) {
        if (fitting.art.starts_with(prefix)) {
            kind_ = kind;
            words_ = fitting.art.substr(prefix.size());
        }
    }
    for (const auto& [folder, kind] : {Named{"hung", Kind::hung}, Named{"flat", Kind::flat}, Named{"run", Kind::run}}) {
        if (const std::optional<Sprite> found = sprites.find(fmt::format("site/{}/{}", folder, fitting.art))) {
            kind_ = kind;
            sprite_ = *found;
        }
    }
}

void Dressing::draw_run(Painter& painter, Color light) const {
    const bool is_across = area_.width() >= area_.height();
    const Vec2 way = is_across ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 start = area_.centre() - way * (std::max(area_.width(), area_.height()) / 2);
    const double length = painter.sprites().bounds(sprite_).width();
    const auto clipped = painter.clip(area_);
    for (int repeat = 0; area_.contains(start + way * (repeat * length)); ++repeat) {
        painter.sprite(sprite_, start + way * ((repeat + 0.5) * length),
                       {.angle = is_across ? 0 : core::pi / 2, .tint = light});
    }
}

void Dressing::draw_words(Painter& painter, const Fonts& fonts, Face face, Color colour) const {
    const double room = area_.width() - 2 * slack;
    const auto fitted = painter.zoom(area_.centre(), std::clamp(room / (fonts.width(words_, face) + 1), 0.1, 1.0));
    fonts.draw(painter, words_, area_.centre(), {face, colour, Align::centre});
}

void Dressing::draw(Painter& painter, const Fonts& fonts, Color trim, Color light) const {
    switch (kind_) {
    case Kind::plain: draw_plate(painter, area_, filtered(trim, light)); break;
    case Kind::flat: painter.stretch(sprite_, area_, light); break;
    case Kind::run: draw_run(painter, light); break;
    case Kind::hung: {
        const Rect box = painter.sprites().bounds(sprite_);
        const Rect room = area_.inset(-slack);
        const Vec2 scale = both(std::min({1.0, room.width() / box.width(), room.height() / box.height()}));
        painter.sprite(sprite_, area_.centre() + drop_shadow, {.scale = scale, .tint = shadow});
        painter.sprite(sprite_, area_.centre(), {.scale = scale, .tint = light});
        break;
    }
    case Kind::sign:
        draw_plate(painter, area_, filtered(trim, light));
        draw_words(painter, fonts, Face::label, filtered(sign_lettering, light));
        break;
    case Kind::stencil: {
        const bool is_huge = area_.height() >= fonts.line_height(Face::banner) * 0.75;
        draw_words(painter, fonts, is_huge ? Face::banner : Face::title, stencil_paint);
        break;
    }
    }
}

} // namespace meatslicer::view::day_shift
