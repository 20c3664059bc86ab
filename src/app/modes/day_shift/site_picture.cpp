#include "app/modes/day_shift/site_picture.hpp"

#include "meatslicer/sim/modes/day_shift/site.hpp"
#include "meatslicer/words/modes/day_shift/names.hpp"
#include "view/world/things/thing_art.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace meatslicer::app::day_shift {
namespace {

using platform::Color;

constexpr double wall_height = 34;
constexpr double furniture_height = 22;
constexpr double cabinet_height = 40;
constexpr double corner_scale = 0.5;
/// Things this near to each other make one corner.
constexpr double corner_reach = 90;
/// A clear-out's last things are ringed.
constexpr int few_things = 30;
constexpr double marker_radius = 5;
constexpr double frame_width = 3;
constexpr Color steel = platform::rgb(0x8c949a);
// What lies flat is drawn in this order, before anything that stands.
constexpr double rug_feet = -3;
constexpr double puddle_feet = -2;
constexpr double wreck_feet = -1;

Color color_of(const Paint& paint) {
    constexpr double full = 255;
    return {platform::to_channel(paint.red / full), platform::to_channel(paint.green / full),
            platform::to_channel(paint.blue / full)};
}

/// As far as the backs and the tops of its walls.
Rect outside_of(const sim::SiteRow& site) {
    Rect outside = site.bounds.inset(-sim::wall_depth / 2);
    outside.top -= wall_height;
    return outside;
}

void draw_block(platform::Painter& painter, const Rect& floor, double height, Color color) {
    painter.fill({floor.left, floor.bottom - height, floor.right, floor.bottom}, color.shaded(0.6));
    painter.fill(view::moved(floor, {0, -height}), color);
}

void draw_ground(platform::Painter& painter, const sim::SiteRow& site) {
    const Color wall = color_of(site.palette.wall);
    painter.fill(outside_of(site), wall);
    painter.fill({site.bounds.left, site.bounds.top - wall_height, site.bounds.right, site.bounds.top},
                 wall.shaded(0.6));
    painter.fill(site.bounds, color_of(site.palette.floor));
    for (const FloorPatch& patch : site.floors) {
        painter.fill(patch.area, color_of(patch.paint));
    }
    const auto indoors = painter.clip(site.bounds);
    painter.fill(site.bounds, color_of(site.palette.ambient), platform::Blend::multiply);
    for (const SiteLight& light : site.lights) {
        const Color glow = color_of(light.paint);
        painter.ring(light.at, 0, light.radius, glow.faded(0.16), glow.faded(0), platform::Blend::add);
    }
}

void draw_marker(platform::Painter& painter, Vec2 at, Color color) {
    painter.ring(at, 0, marker_radius + 2, palette::night, palette::night);
    painter.ring(at, 0, marker_radius, color, color);
}

/// Puts each name beside its marker, unless there is no free place for it.
class Labels {
public:
    Labels(Ui& ui, const Rect& bounds) : ui_(ui), bounds_(bounds) {}

    void add(Vec2 at, std::string_view name, Color color) {
        constexpr double half_height = 7;
        draw_marker(ui_.painter(), at, color);
        const Vec2 half{std::ceil(ui_.fonts().width(name, Face::small) / 2) + 3, half_height};
        taken_.push_back(Rect::around(at, {marker_radius, marker_radius}));
        const Vec2 away = half + Vec2{marker_radius + 3, marker_radius + 3};
        for (const Vec2 offset : {Vec2{0, away.y}, {0, -away.y}, {away.x, 0}, {-away.x, 0}}) {
            const Vec2 centre{std::round(at.x + offset.x), std::round(at.y + offset.y)};
            const Rect place = view::kept_inside(Rect::around(centre, half), bounds_);
            if (std::ranges::none_of(taken_, [&](const Rect& other) { return other.overlaps(place); })) {
                taken_.push_back(place);
                ui_.painter().fill(place, palette::night.faded(0.75));
                ui_.text(place, name, {Face::small, color, Align::centre});
                return;
            }
        }
    }

private:
    Ui& ui_;
    Rect bounds_;
    std::vector<Rect> taken_;
};

} // namespace

SitePicture::SitePicture(const sim::Content& content, const sim::SiteRow& site) : site_(site), butcher_(site.start) {
    add_building(content);
    const sim::Room room = build_site(content, site, 0);
    add_things(content, room, 0);
    find_dearest_corner(content, room);
}

SitePicture::SitePicture(const sim::World& world, const sim::Content& content)
    : site_(site_of(world, content)), butcher_(world.players.front().position) {
    const sim::DayShiftState& state = state_of(world);
    for (const sim::Slick& slick : world.room().slicks) {
        if (slick.spilt) {
            pieces_.push_back({view::picture_of(content[slick.spilt], "puddle"), slick.area, platform::transparent, 0,
                               puddle_feet, 0, Fit::stretched});
        }
    }
    for (const Debris& heap : state.wreckage.debris) {
        const sim::ThingRow& thing = content[heap.thing];
        pieces_.push_back({view::picture_of(thing, "wreck"), Rect::around(heap.position, thing.size / 2),
                           palette::night.faded(0.3), 0, wreck_feet});
    }
    add_building(content);
    add_things(content, world.room(), state.vacuum.body);
}

/// A thing counts by what all of its kind are worth, so that the corner has what the site is full of.
void SitePicture::find_dearest_corner(const sim::Content& content, const sim::Room& room) {
    const std::vector<sim::Body>& bodies = room.bodies.list;
    std::map<int, double> worth_by_thing;
    for (const sim::Body& body : bodies) {
        worth_by_thing[body.thing.index] += body.thing ? content[body.thing].price : 0;
    }
    double most = 0;
    for (const sim::Body& body : bodies) {
        double at_stake = 0;
        room.bodies.near(Rect::around(body.position, {corner_reach, corner_reach / 2}), [&](int index) {
            at_stake += std::sqrt(worth_by_thing[bodies[index].thing.index]) * bodies[index].half.y;
        });
        if (at_stake > most) {
            most = at_stake;
            dearest_corner_ = body.position;
        }
    }
}

void SitePicture::add_building(const sim::Content& content) {
    const auto add_block = [this](const Rect& floor, double height, Color color, std::string sprite = {}) {
        pieces_.push_back({std::move(sprite), floor, color, height, floor.bottom, 0, Fit::built_in});
    };
    for (const SiteWall& wall : site_.walls) {
        for (const Rect& part : parts_of(wall, content).solid) {
            add_block(part, wall_height, color_of(site_.palette.wall));
        }
    }
    for (const Fitting& fitting : site_.fittings) {
        if (fitting.solid) {
            add_block(fitting.area, furniture_height, color_of(site_.palette.trim), "site/solid/" + fitting.art);
        } else {
            pieces_.push_back(
                {"site/flat/" + fitting.art, fitting.area, platform::transparent, 0, rug_feet, 0, Fit::stretched});
        }
    }
    for (const StationPlace& station : site_.stations) {
        add_block(Rect::around(station.at, station_size / 2), furniture_height, steel,
                  fmt::format("site/station/{}", core::name_of(station.kind)));
    }
    for (const Vec2 cabinet : site_.cabinets) {
        add_block(Rect::around(cabinet, cabinet_size / 2), cabinet_height, steel, "site/cabinet/shut");
    }
}

void SitePicture::add_things(const sim::Content& content, const sim::Room& room, int vacuum) {
    for (const sim::Body& body : room.bodies.list) {
        if (!body.thing) {
            continue;
        }
        const sim::ThingRow& thing = content[body.thing];
        const sim::Body* holder = body.is_on_floor() ? nullptr : room.bodies.find(body.perch.holder);
        pieces_.push_back({view::picture_of(thing), body.outline().area, steel, body.half.y,
                           (holder != nullptr ? *holder : body).outline().area.bottom, body.perch.height});
        if (thing.swings || body.id == vacuum) {
            continue;
        }
        to_break_.push_back(body.position);
        worth_ += thing.price;
    }
    std::ranges::stable_sort(pieces_, {}, [](const Piece& piece) {
        return std::tuple{piece.feet, piece.lift, piece.floor.bottom};
    });
}

void SitePicture::draw_piece(Ui& ui, const Piece& piece) {
    const Rect floor = view::moved(piece.floor, {0, -piece.lift});
    const std::optional<platform::Sprite> sprite = ui.sprites().find(piece.sprite);
    if (!sprite) {
        draw_block(ui.painter(), floor, piece.height, piece.color);
    } else if (piece.fit == Fit::stretched) {
        ui.painter().stretch(*sprite, floor);
    } else if (piece.fit == Fit::built_in) {
        const double width = ui.sprites().bounds(*sprite).width();
        const int repeats = std::max(1, static_cast<int>(std::lround(floor.width() / width)));
        const double scale = floor.width() / repeats / width;
        for (int repeat = 0; repeat < repeats; ++repeat) {
            ui.painter().sprite(*sprite, {grid_cell(floor, repeats, 1, repeat).centre().x, floor.bottom},
                                {.scale = {scale, scale}});
        }
    } else {
        ui.painter().sprite(*sprite, floor.centre());
    }
}

void SitePicture::draw_part(Ui& ui, const Rect& box, Vec2 centre, double scale) const {
    constexpr double tallest_thing = 100;
    platform::Painter& painter = ui.painter();
    const Rect seen = Rect::around(centre, Vec2{box.width(), box.height()} / (2 * scale)).inset(-tallest_thing);
    const auto framed = painter.clip(box);
    const auto centred = painter.shift(box.centre() - centre);
    const auto shrunk = painter.zoom(centre, scale);
    draw_ground(painter, site_);
    for (const Piece& piece : pieces_) {
        if (piece.floor.overlaps(seen)) {
            draw_piece(ui, piece);
        }
    }
}

double SitePicture::height_of_plan(double width) const {
    const Rect whole = outside_of(site_);
    return std::round((width - 2 * frame_width) * whole.height() / whole.width()) + 2 * frame_width;
}

void SitePicture::draw_plan(Ui& ui, const Rect& box, std::optional<Job> job) const {
    ui.panel(box, Surface::well);
    const Rect inside = box.inset(frame_width);
    const Rect whole = outside_of(site_);
    const double scale = std::min(inside.width() / whole.width(), inside.height() / whole.height());
    draw_part(ui, inside, whole.centre(), scale);
    if (!job) {
        return;
    }
    const auto place_of = [&](Vec2 at) { return inside.centre() + (at - whole.centre()) * scale; };
    const auto ring_all = [&](const std::vector<Vec2>& places) {
        for (const Vec2 at : places) {
            ui.painter().ring(place_of(at), marker_radius + 2, marker_radius + 6, palette::night, palette::night);
            ui.painter().ring(place_of(at), marker_radius + 3, marker_radius + 5, palette::brass, palette::brass);
        }
    };
    Labels labels(ui, inside);
    if (*job == Job::shift) {
        for (const StationPlace& station : site_.stations) {
            labels.add(place_of(station.at), words::station_names[station.kind], palette::brass);
        }
    } else if (*job == Job::audit) {
        ring_all(site_.cabinets);
    } else if (*job == Job::clear_out && things() <= few_things) {
        ring_all(to_break_);
    }
    labels.add(place_of(butcher_), "You", palette::alarm);
}

void SitePicture::draw_corner(Ui& ui, const Rect& box) const {
    const Vec2 half = Vec2{box.width(), box.height()} / (2 * corner_scale);
    const Rect part = Rect::around(dearest_corner_ - Vec2{0, furniture_height}, half);
    ui.painter().fill(box, palette::night);
    draw_part(ui, box, view::kept_inside(part, site_.bounds.inset(-wall_height)).centre(), corner_scale);
}

} // namespace meatslicer::app::day_shift
