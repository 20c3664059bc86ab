#include "props.hpp"

#include "meatslicer/sim/floor/cover.hpp"
#include "room_styles.hpp"
#include "walls.hpp"

namespace meatslicer::view {
namespace {

using sim::PropKind;
using sim::Side;

constexpr double grinder_art_radius = 40;
// How far each picture stands above its collision shape.
constexpr double pillar_rise = 27;
constexpr double block_rise = 22;
constexpr double barrel_rise = 19;
constexpr double belt_side_height = 10;
constexpr double pit_wall_depth = 32;
constexpr double kerb_length = 32;
constexpr double kerb_width = 6;
/// More than the feet of a figure behind a block reach into it.
constexpr double far_end_depth = 8;
constexpr Color room_light = rgb(0xdcd8d4);

Side side_toward(Vec2 direction) {
    if (std::abs(direction.x) >= std::abs(direction.y)) {
        return direction.x < 0 ? Side::west : Side::east;
    }
    return direction.y < 0 ? Side::north : Side::south;
}

int whole_repeats(double length, double unit) {
    return std::max(1, static_cast<int>(std::lround(length / unit)));
}

void draw_kerb(Painter& painter, Sprite kerb, const Rect& area, Side side) {
    const Vec2 out = sim::outward(side);
    const Vec2 along = core::right_of(out);
    const Vec2 middle = sim::door_position(area, side) - out * (kerb_width / 2);
    const double length = out.x == 0 ? area.width() : area.height();
    const int pieces = whole_repeats(length, kerb_length);
    for (int piece = 0; piece < pieces; ++piece) {
        painter.sprite(kerb, middle + along * (length * ((piece + 0.5) / pieces - 0.5)),
                       {.angle = out.x == 0 ? 0 : core::pi / 2,
                        .scale = {(length / pieces + 1) / kerb_length, 1},
                        .tint = room_light});
    }
}

Rect raised(Rect footprint, double rise) {
    footprint.top -= rise;
    return footprint;
}

Rect picture_of(const sim::Prop& cover) {
    if (cover.kind == PropKind::block) {
        return raised(cover.area, block_rise);
    }
    return raised(Rect::around(cover.area.centre(), both(cover.area.shorter_side() / 2)), pillar_rise);
}

Rect picture_of(const ArenaFrame& frame, const sim::Body& body) {
    const double rise = body.kind == sim::BodyKind::crate && !body.is_breakable() ? block_rise : barrel_rise;
    return raised(Rect::around(frame.place(body), body.half), std::min(rise, body.half.y * 1.2));
}

/// Stands a sprite in a box. One that nearly fits is left at its own size, which is sharper and cheaper.
void stand_in(Painter& painter, Sprite sprite, const Rect& box, platform::SpriteStyle style = {}) {
    const Rect art = painter.sprites().bounds(sprite);
    if (art.shorter_side() <= 0) {
        return;
    }
    const auto fit = [](double wanted, double size) { return std::abs(wanted - size) < 2.5 ? 1 : wanted / size; };
    style.scale = {fit(box.width(), art.width()), fit(box.height(), art.height())};
    painter.sprite(sprite, {box.centre().x, box.bottom - art.bottom * style.scale.y}, style);
}

} // namespace

Props::Props(const Sprites& sprites) : sprites_(sprites) {
    for (const sim::Theme theme : core::all_of<sim::Theme>()) {
        pillars_[theme] = room_sprite(sprites, style_of(theme).pillar);
    }
}

void Props::draw_belt(const ArenaFrame& frame, const sim::Prop& belt) const {
    constexpr double repeat = 32;
    const int toward = static_cast<int>(side_toward(belt.flow));
    const Vec2 travel = belt.flow * frame.seconds();
    const Vec2 anchor{std::fmod(travel.x, repeat), std::fmod(travel.y, repeat)};
    belt_sheets_[toward].draw(frame.painter, looped(belts_, (toward + 0.5) / 4), belt.area,
                              belt.area.centre() + anchor - both(repeat / 2));
    draw_inner_shade(frame.painter, belt.area, std::min(12.0, belt.area.shorter_side() / 2),
                     platform::black.faded(0.7));
    for (const int turn : {1, 3}) {
        draw_kerb(frame.painter, kerb_, belt.area, static_cast<Side>((toward + turn) % 4));
    }
    const Rect near_side{belt.area.left, belt.area.bottom - belt_side_height / 2, belt.area.right,
                         belt.area.bottom + belt_side_height / 2};
    draw_tiled(frame.painter, belt_side_, near_side, {near_side.left, near_side.top}, room_light);
}

void Props::draw_pit(Painter& painter, const Rect& area) const {
    // The camera looks down from the south, so it sees most of the north wall and none of the south one.
    constexpr double side_depth = 9;
    const Rect hole = area.inset(kerb_width - 1);
    const double north_depth = std::min(pit_wall_depth, hole.height() * 0.4);
    draw_tiled(painter, pit_floor_, hole, {});
    draw_inner_shade(painter, {hole.left, hole.top + north_depth - 1, hole.right, hole.bottom},
                     std::min(16.0, (hole.shorter_side() - north_depth / 2) / 4), platform::black);
    draw_tiled(painter, pit_wall_, {hole.left, hole.top, hole.right, hole.top + north_depth}, {hole.left, hole.top});
    const Color deep = platform::black.faded(1 - 0.7 * north_depth / pit_wall_depth);
    painter.quad({{hole.left, hole.top}, platform::transparent}, {{hole.right, hole.top}, platform::transparent},
                 {{hole.right, hole.top + north_depth}, deep}, {{hole.left, hole.top + north_depth}, deep});
    for (const auto& [x, inward] : {std::pair{hole.left, side_depth}, std::pair{hole.right, -side_depth}}) {
        const Color lip = rgb(inward > 0 ? 0x241c1a : 0x483c36);
        painter.quad({{x, hole.top}, lip}, {{x + inward, hole.top + north_depth}, platform::black},
                     {{x + inward, hole.bottom}, platform::black}, {{x, hole.bottom}, lip});
    }
    for (const Side side : core::all_of<Side>()) {
        draw_kerb(painter, striped_kerb_, area, side);
    }
}

void Props::draw_grinder(const ArenaFrame& frame, const Rect& area, bool running) const {
    const double scale = area.shorter_side() / 2 / grinder_art_radius;
    const Vec2 at = area.centre();
    const Vec2 hub = at + Vec2{0, 2 * scale};
    const double turned = running ? frame.seconds() : 0;
    const Color light = platform::white.shaded(running ? 1 : 0.6);
    frame.painter.sprite(grinder_, at, {.scale = both(scale), .tint = light});
    frame.painter.sprite(grinder_teeth_, hub, {.angle = turned * 5, .scale = both(scale * 0.88), .tint = light});
    frame.painter.sprite(grinder_teeth_, hub,
                         {.angle = turned * -8, .scale = Vec2{scale, -scale} * 0.5, .tint = light});
    if (running) {
        draw_hoop(frame.painter, at, area.shorter_side() / 2, 2, frame.options.hostile_colour());
    }
}

void Props::draw_body(const ArenaFrame& frame, sim::Theme theme, const sim::Body& body) const {
    if (body.thing) {
        things_.draw(frame, body, {.light = room_light});
        return;
    }
    const Rect box = picture_of(frame, body);
    if (body.is_breakable()) {
        const double jolt = breakables_.jolt_of(body);
        const auto shaken = frame.painter.shift({std::round(3 * jolt * core::sin(jolt * 11)), 0});
        stand_in(frame.painter, breakables_.sprite_of(frame.content, theme, body), box,
                 {.flash = 0.4 * jolt * frame.options.flashes});
        if (body.stash.count > 0) {
            breakables_.draw_glint(frame, body, box);
        }
        return;
    }
    const bool is_barrel = body.kind == sim::BodyKind::barrel;
    const double swell = body.fuse > 0 ? pulse(body.fuse, 7) : 0;
    const auto swollen = frame.painter.zoom({box.centre().x, box.bottom}, 1 + 0.12 * swell);
    stand_in(frame.painter, is_barrel ? barrel_ : crate_, box, {.flash = 0.6 * swell * frame.options.flashes});
}

void Props::draw_sunken(const ArenaFrame& frame, const sim::Room& room) const {
    const double floor_top = Shell{room.bounds}.floor().top;
    things_.draw_puddles(frame, room);
    for (const sim::Prop& prop : room.props) {
        const Rect& area = prop.area;
        switch (prop.kind) {
        case PropKind::belt: draw_belt(frame, prop); break;
        case PropKind::pit:
            draw_pit(frame.painter, {area.left, std::max(area.top, floor_top), area.right, area.bottom});
            break;
        case PropKind::grinder: draw_grinder(frame, area, !room.cleared); break;
        case PropKind::block:
        case PropKind::pillar: break;
        }
    }
    for (const sim::Body& body : room.bodies.list) {
        if (!body.thing) {
            frame.art.draw_shadow(frame.painter, frame.place(body) + Vec2{body.half.x * 0.3, body.half.y * 0.55},
                                  {body.half.x * 1.5, body.half.y}, 0.7);
        }
    }
    things_.draw_ground(frame, room);
}

void Props::list_standing(const ArenaFrame& frame, const sim::Room& room, std::vector<Standing>& things) const {
    for (std::size_t index = 0; index < room.props.size(); ++index) {
        const sim::Prop& prop = room.props[index];
        if (sim::stops_shots(prop)) {
            // A long block is sorted by its far end, or it would cut into whoever stands beside it.
            const double feet = prop.kind == PropKind::block ? prop.area.top + far_end_depth : picture_of(prop).bottom;
            things.push_back({Standing::Kind::prop, index, feet, picture_of(prop)});
        }
    }
    for (std::size_t index = 0; index < room.bodies.list.size(); ++index) {
        const sim::Body& body = room.bodies.list[index];
        const Rect area = picture_of(frame, body);
        if (body.kind != sim::BodyKind::hung && !body.thing) {
            things.push_back({Standing::Kind::body, index, area.bottom, area});
        }
    }
    things_.list_standing(frame, room, things);
}

void Props::draw(const ArenaFrame& frame, const sim::Room& room, const Standing& thing) const {
    if (thing.kind == Standing::Kind::body) {
        draw_body(frame, room.theme, room.bodies.list[thing.index]);
    } else if (thing.kind == Standing::Kind::wreck) {
        things_.draw_wreck(frame, thing.index, room_light);
    } else if (const sim::Prop& prop = room.props[thing.index]; prop.kind == PropKind::block) {
        blocks_.draw(frame.painter, room.theme, picture_of(prop));
    } else {
        stand_in(frame.painter, pillars_[room.theme], picture_of(prop));
    }
}

} // namespace meatslicer::view
