#include "ground.hpp"

#include "meatslicer/sim/modes/day_shift/site.hpp"

namespace meatslicer::view::day_shift {
namespace {

namespace rules = sim::day_shift;

constexpr Color shadow = rgb(0x000000, 0.42);
constexpr double shadow_reach = 16;
constexpr Color daylight = rgb(0xfff0d0, 0.13);
constexpr double window_half_width = 46;
/// How far daylight reaches over the floor, and how far it leans for each pixel of that.
constexpr double daylight_reach = 170;
constexpr double daylight_lean = 0.4;

void paint_sill(Painter& painter, const Rect& sill) {
    constexpr double half_width = 3;
    const Vec2 half{sill.width() / 2, sill.height() / 2};
    const bool is_across = half.x >= half.y;
    const Rect strip = Rect::around(is_across ? Vec2{sill.centre().x, sill.bottom - half_width - 5} : sill.centre(),
                                    is_across ? Vec2{half.x, half_width} : Vec2{half_width, half.y});
    // Faint, or a way through would pass for more wall.
    painter.fill(strip, rgb(0xc8ccd0, 0.12));
}

/// A doorway that is seen edge on is half hidden by the wall before it, so a mat shows the way.
void paint_mat(Painter& painter, Sprite mat, const Rect& doorway) {
    const Rect box = painter.sprites().bounds(mat);
    painter.sprite(mat, doorway.centre(),
                   {.angle = core::pi / 2,
                    .scale = {(doorway.height() - 12) / box.width(), (doorway.width() + 44) / box.height()}});
}

/// Four corners in yellow paint.
void paint_bay(Painter& painter, const Rect& bay) {
    constexpr Color paint = rgb(0xe8b828, 0.5);
    constexpr double arm = 12;
    constexpr double line = 3;
    for (const Vec2 in : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
        const Vec2 corner{in.x > 0 ? bay.left : bay.right, in.y > 0 ? bay.top : bay.bottom};
        painter.fill(Rect::spanning(corner, corner + Vec2{in.x * arm, in.y * line}), paint);
        painter.fill(Rect::spanning(corner + Vec2{0, in.y * line}, corner + Vec2{in.x * line, in.y * arm}), paint);
    }
}

/// A band along a side wall, between two shares of its height and two places on the floor.
void paint_on_slant(Painter& painter, const Shell& shell, double out, const Rect& band, Color low, Color high) {
    const auto at = [&](double height, double y) {
        const double x = out < 0 ? shell.bounds.left : shell.bounds.right;
        return Vec2{x, y} + Vec2{out * wall_slant, -shell.face_height()} * height;
    };
    painter.quad({at(band.left, band.top), low}, {at(band.right, band.top), high}, {at(band.right, band.bottom), high},
                 {at(band.left, band.bottom), low});
}

void paint_outer_faces(Painter& painter, const Decor& decor) {
    const Shell& shell = decor.shell;
    const Rect floor = shell.floor();
    decor.draw_face(painter, shell.face());
    const auto clipped = painter.clip({shell.face().left, shell.face().top, shell.face().right, floor.bottom});
    for (const double out : {-1.0, 1.0}) {
        // The light comes from the upper left, so the west wall's face is turned from it.
        const double light = out < 0 ? 0.5 : 0.66;
        const auto coat = [&](double height, Color colour) {
            paint_on_slant(painter, shell, out, {0, floor.top, height, floor.bottom + shell.face_height()},
                           colour.shaded(light), colour.shaded(light * 0.8));
        };
        coat(1, decor.wall);
        coat(0.14, decor.trim);
    }
}

void paint_daylight(Painter& painter, Vec2 from, Vec2 to, Vec2 way) {
    const Vec2 far = way * daylight_reach;
    const Vec2 near = way * shadow_reach;
    const Color gone = daylight.faded(0);
    // The mullion parts it in two.
    for (const double start : {0.0, 0.53}) {
        const Vec2 a = core::lerp(from, to, start);
        const Vec2 b = core::lerp(from, to, start + 0.47);
        painter.quad({a + near, daylight}, {b + near, daylight}, {b + far, gone}, {a + far, gone}, Blend::add);
    }
}

} // namespace

Ground::Ground(const Sprites& sprites, const sim::Content& content, const sim::SiteRow& site,
               std::vector<Dressing> dressings)
    : floors_{{site.bounds, floor_covering(sprites, site.palette.flooring, site.palette.floor)}},
      dressings_(std::move(dressings)), dock_(site.dock), window_views_(sprites.frames("site/window_")),
      wear_(sprites.get("site/wear")), mat_(sprites.get("site/flat/mat")), dock_sprite_(sprites.get("site/dock")) {
    for (const rules::FloorPatch& patch : site.floors) {
        floors_.push_back({patch.area, floor_covering(sprites, patch.flooring, patch.paint)});
    }
    for (const rules::SiteWall& wall : site.walls) {
        const rules::WallParts parts = rules::parts_of(wall, content);
        if (wall.area.width() < wall.area.height()) {
            mats_.insert(mats_.end(), parts.doorways.begin(), parts.doorways.end());
        }
        if (wall.glass) {
            sills_.push_back(wall.area);
        } else {
            sills_.insert(sills_.end(), parts.doorways.begin(), parts.doorways.end());
        }
    }
    for (const sim::Prop& prop : rules::build_site(content, site, 0).props) {
        solids_.push_back(prop.area);
    }
    for (const rules::StationPlace& station : site.stations) {
        const Vec2 half = rules::station_size / 2;
        bays_.push_back(Rect::around(station.at + Vec2{0, 2 * half.y + 8}, half));
    }
    if (site.palette.windows) {
        place_windows(site);
    }
}

/// They go wherever a wall is bare.
void Ground::place_windows(const sim::SiteRow& site) {
    constexpr double half_space = window_half_width + 14;
    constexpr double step = 8;
    constexpr double north_pitch = 152;
    constexpr double side_pitch = 200;
    const Shell shell{site.bounds};
    const auto is_bare = [&](const Rect& place) {
        const auto is_there = [&](const auto& part) { return part.area.overlaps(place); };
        return std::ranges::none_of(site.walls, is_there) && std::ranges::none_of(site.fittings, is_there);
    };
    const Rect floor = shell.floor();
    double x = floor.left + half_space;
    while (x + half_space <= floor.right) {
        const bool fits = is_bare({x - half_space, shell.face().top, x + half_space, floor.top});
        if (fits) {
            north_windows_.push_back(x);
        }
        x += fits ? north_pitch : step;
    }
    double y = floor.top + side_pitch / 2;
    while (y + half_space <= floor.bottom) {
        const double from = y - half_space - shell.face_height() * 0.75;
        const bool fits = is_bare({floor.left, from, floor.left + 1, y + half_space}) &&
                          is_bare({floor.right - 1, from, floor.right, y + half_space});
        if (fits) {
            side_windows_.push_back(y);
        }
        y += fits ? side_pitch : step;
    }
}

void Ground::paint_floors(Painter& painter, const Rect& part) const {
    constexpr double wear_size = 768;
    for (const Floor& floor : floors_) {
        const Rect& area = floor.area;
        if (area.overlaps(part)) {
            const Vec2 corner{area.left, area.top};
            const Rect seen = Rect::spanning(part.clamp(corner), part.clamp({area.right, area.bottom}));
            draw_tiled(painter, floor.covering.sprite, seen, corner, floor.covering.tint);
            draw_surround(painter, area, area.inset(1), building_ink.faded(0.35));
        }
    }
    const auto first = [](double from) { return static_cast<int>(from / wear_size); };
    for (int row = first(part.top); row * wear_size < part.bottom; ++row) {
        for (int column = first(part.left); column * wear_size < part.right; ++column) {
            painter.stretch(wear_, Rect::sized(column * wear_size, row * wear_size, wear_size, wear_size),
                            platform::white, Blend::multiply);
        }
    }
}

void Ground::paint_shadows(Painter& painter, const Rect& floor, const Rect& part) const {
    for (const Rect& solid : solids_) {
        if (solid.inset(-2 * shadow_reach).overlaps(part)) {
            // The light comes from the upper left.
            const Rect core{std::min(solid.left + 6, solid.right), std::min(solid.top + 12, solid.bottom), solid.right,
                            solid.bottom};
            painter.fill(core, shadow);
            draw_inner_shade(painter, core, -shadow_reach, shadow);
        }
    }
    draw_inner_shade(painter, {floor.left, floor.top, floor.right + 8, floor.bottom + 8}, 2 * shadow_reach, shadow);
}

void Ground::paint_windows(Painter& painter, const Decor& decor) const {
    const Shell& shell = decor.shell;
    const Rect floor = shell.floor();
    for (std::size_t index = 0; index < north_windows_.size(); ++index) {
        const double x = north_windows_[index];
        painter.sprite(window_views_[index % window_views_.size()], {x, shell.face().centre().y - 4},
                       {.scale = both(shell.face_height() / Shell::tall_face)});
        const auto clipped = painter.clip(floor);
        paint_daylight(painter, {x - window_half_width, floor.top}, {x + window_half_width, floor.top},
                       {daylight_lean, 1});
    }
    constexpr Color frame = rgb(0xb8b4a4);
    for (const double y : side_windows_) {
        const double top = y - window_half_width;
        const double bottom = y + window_half_width;
        for (const double out : {-1.0, 1.0}) {
            paint_on_slant(painter, shell, out, {0.28, top - 4, 0.9, bottom + 4}, frame, frame);
            for (const Rect& pane : {Rect{0.36, top, 0.82, y - 2}, Rect{0.36, y + 2, 0.82, bottom}}) {
                paint_on_slant(painter, shell, out, pane, rgb(0xb4d0d4), rgb(0x84acd0));
            }
        }
        const auto clipped = painter.clip(floor);
        paint_daylight(painter, {floor.left, top}, {floor.left, bottom}, {1, daylight_lean});
    }
}

void Ground::paint(Painter& painter, const EffectArt& art, const Fonts& fonts, const Decor& decor,
                   const Rect& part) const {
    const Rect floor = decor.shell.floor();
    const auto paint_dressings = [&](bool on_floor) {
        for (const Dressing& dressing : dressings_) {
            if (dressing.area().inset(-shadow_reach).overlaps(part) &&
                floor.contains(dressing.area().centre()) == on_floor) {
                dressing.draw(painter, fonts, decor.trim);
            }
        }
    };
    painter.clear(platform::black);
    {
        const auto clipped = painter.clip(floor);
        paint_floors(painter, part);
        paint_dressings(true);
        for (const Rect& sill : sills_) {
            paint_sill(painter, sill);
        }
        for (const Rect& doorway : mats_) {
            paint_mat(painter, mat_, doorway);
        }
        for (const Rect& bay : bays_) {
            paint_bay(painter, bay);
        }
        paint_shadows(painter, floor, part);
    }
    paint_outer_faces(painter, decor);
    paint_dressings(false);
    if (dock_) {
        painter.sprite(dock_sprite_, *dock_);
    }
    decor.ground_light.paint(painter, part);
    paint_windows(painter, decor);
    const auto clipped = painter.clip(floor);
    for (const Light& light : decor.ground_light.lights) {
        // The sheen of a lamp on the floor under it.
        art.draw_floor_light(painter, light.position, light.reach * 0.55, light.colour.faded(0.16));
    }
}

} // namespace meatslicer::view::day_shift
