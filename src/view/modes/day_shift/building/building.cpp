#include "building.hpp"

#include "equipment.hpp"
#include "ground.hpp"
#include "masonry.hpp"
#include "meatslicer/sim/modes/day_shift/site.hpp"
#include "meatslicer/view/effects/screen_effects.hpp"

#include <fmt/format.h>

namespace meatslicer::view::day_shift {
namespace {

namespace rules = sim::day_shift;

/// As high as a pane.
constexpr double post_height = 40;
constexpr double door_post_width = 6;

struct Part {
    enum class Kind { masonry, post, fitting, station, cabinet, shredder };

    Kind kind = Kind::masonry;
    /// The floor that it covers.
    Rect area;
    Sprite sprite;
    /// Its place in the site's list of its kind.
    std::size_t index = 0;
    double scale = 1;

    Vec2 foot() const { return {area.centre().x, area.bottom}; }
};

void draw_post(Painter& painter, const Rect& area, Color paint) {
    const Rect picture{area.left, area.top - post_height, area.right, area.bottom};
    painter.fill(picture.inset(-1), building_ink);
    painter.fill(picture, paint.shaded(0.75));
    painter.fill({picture.left, picture.top, picture.left + 1, picture.bottom}, paint);
    painter.fill({picture.left, picture.top, picture.right, area.bottom - post_height},
                 platform::mix(paint, platform::white, 0.2));
}

} // namespace

struct Building::Parts {
    Parts(const Sprites& all, const sim::Content& content, const sim::SiteRow& site);

    void stand(const Part& part);
    void stand_posts(const rules::SiteWall& wall, const sim::Content& content);
    void stand_fitting(const rules::Fitting& fitting);
    /// Returns those that are left for the ground.
    std::vector<Dressing> fit_out(const sim::SiteRow& site);

    const Sprites& sprites;
    Fonts fonts{sprites};
    Equipment equipment{sprites};
    Decor decor;
    Masonry masonry;
    /// These two are in one order.
    std::vector<Part> standing;
    std::vector<UprightPart> uprights;
    Ground ground;
};

Building::Parts::Parts(const Sprites& all, const sim::Content& content, const sim::SiteRow& site)
    : sprites(all), decor(all, site), masonry(content, site), ground(all, content, site, fit_out(site)) {
    // The walls hide nothing, so they are one part, behind all the rest.
    standing.push_back({Part::Kind::masonry});
    uprights.push_back({0, decor.shell.extent()});
    for (const rules::SiteWall& wall : site.walls) {
        if (wall.glass) {
            stand_posts(wall, content);
        }
    }
    for (std::size_t index = 0; index < site.stations.size(); ++index) {
        const rules::StationPlace& station = site.stations[index];
        stand({Part::Kind::station, Rect::around(station.at, rules::station_size / 2),
               sprites.get(fmt::format("site/station/{}", core::name_of(station.kind))), index});
    }
    for (std::size_t index = 0; index < site.cabinets.size(); ++index) {
        stand({Part::Kind::cabinet, Rect::around(site.cabinets[index], rules::cabinet_size / 2), equipment.cabinet(),
               index});
    }
    stand({Part::Kind::shredder, Rect::around(site.shredder, rules::shredder_size / 2), equipment.shredder()});
}

void Building::Parts::stand(const Part& part) {
    const Rect& area = part.area;
    Rect picture{area.left, area.top - post_height, area.right, area.bottom};
    if (part.sprite) {
        const Rect box = sprites.bounds(part.sprite);
        picture = Rect::spanning(part.foot() + Vec2{box.left, box.top} * part.scale,
                                 part.foot() + Vec2{box.right, box.bottom} * part.scale);
    }
    standing.push_back(part);
    uprights.push_back({area.bottom, picture});
}

void Building::Parts::stand_posts(const rules::SiteWall& wall, const sim::Content& content) {
    const rules::WallParts parts = rules::parts_of(wall, content);
    for (const Rect& area : parts.solid) {
        stand({Part::Kind::post, area});
    }
    const Vec2 way = wall.area.width() >= wall.area.height() ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 half = way * (door_post_width / 2) + Vec2{way.y * door_post_width, way.x * wall.area.height()} / 2;
    for (const Rect& doorway : parts.doorways) {
        for (const double side : {-1.0, 1.0}) {
            const Vec2 middle = doorway.centre() + way * (side * (sim::door_width - door_post_width) / 2);
            const Rect post = Rect::around(middle, half);
            if (std::ranges::none_of(parts.solid, [&](const Rect& solid) { return solid.overlaps(post.inset(-1)); })) {
                stand({Part::Kind::post, post});
            }
        }
    }
}

/// Its picture repeats across its area, and is scaled only if it would fit badly.
void Building::Parts::stand_fitting(const rules::Fitting& fitting) {
    constexpr double near_enough = 0.15;
    const Rect& area = fitting.area;
    const std::optional<Sprite> sprite = sprites.find("site/solid/" + fitting.art);
    const Rect box = sprites.bounds(sprite.value_or(Sprite{}));
    const int repeats = sprite ? std::max(1, static_cast<int>(std::lround(area.width() / box.width()))) : 1;
    const double width = area.width() / repeats;
    const double scale = sprite ? width / box.width() : 0;
    if (box.height() * scale < area.height() * (1 - near_enough)) {
        // Or there would be floor that looks clear and is not.
        masonry.add_block(area);
    }
    for (int repeat = 0; sprite && repeat < repeats; ++repeat) {
        stand({Part::Kind::fitting, Rect::sized(area.left + repeat * width, area.top, width, area.height()), *sprite, 0,
               std::abs(scale - 1) < near_enough ? 1 : scale});
    }
}

std::vector<Dressing> Building::Parts::fit_out(const sim::SiteRow& site) {
    std::vector<Dressing> left;
    for (const rules::Fitting& fitting : site.fittings) {
        if (fitting.solid) {
            stand_fitting(fitting);
        } else if (const Dressing dressing(sprites, fitting); !masonry.hang(dressing)) {
            left.push_back(dressing);
        }
    }
    return left;
}

Building::Building(const Sprites& sprites, const sim::Content& content, const sim::SiteRow& site)
    : parts_(std::make_unique<Parts>(sprites, content, site)) {}
Building::Building(Building&&) noexcept = default;
Building& Building::operator=(Building&&) noexcept = default;
Building::~Building() = default;

void Building::paint_ground(Painter& painter, const EffectArt& art, const Rect& part) const {
    parts_->ground.paint(painter, art, parts_->fonts, parts_->decor, part);
}

Color Building::light_at(Vec2 position) const {
    return parts_->decor.light_at(position);
}

std::span<const UprightPart> Building::uprights() const {
    return parts_->uprights;
}

void Building::draw_upright(const ArenaFrame& frame, const Fonts& fonts, std::size_t index) const {

    const Part& part = parts_->standing[index];
    const Equipment& equipment = parts_->equipment;
    const Color light = light_at(part.foot());
    switch (part.kind) {
    case Part::Kind::masonry: {
        const Rect shown =
            Rect::spanning(frame.camera(), frame.camera() + core::canvas_size).inset(-ScreenEffects::most_shake);
        parts_->masonry.draw(frame.painter, fonts, parts_->decor, shown);
        break;
    }
    case Part::Kind::post: draw_post(frame.painter, part.area, filtered(parts_->decor.trim, light)); break;
    case Part::Kind::fitting:
        frame.painter.sprite(part.sprite, part.foot(), {.scale = both(part.scale), .tint = light});
        break;
    case Part::Kind::station:
        frame.painter.sprite(part.sprite, part.foot(), {.tint = light});
        equipment.draw_in_tray(frame, part.index, part.foot(), light);
        break;
    case Part::Kind::cabinet: equipment.draw_cabinet(frame, fonts, part.index, part.foot(), light); break;
    case Part::Kind::shredder: equipment.draw_shredder(frame, part.foot(), light); break;
    }
}

void Building::draw_air(const ArenaFrame& frame) const {
    frame.painter.preload(parts_->decor.facing.sprite);
    parts_->equipment.draw_failing_tube(frame);
}

} // namespace meatslicer::view::day_shift
