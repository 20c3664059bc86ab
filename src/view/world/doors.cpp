#include "doors.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "room_styles.hpp"
#include "view/modes/mode_view.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using sim::RoomType;
using sim::Side;

constexpr double slam_time = 0.3;
constexpr double opening_time = 0.45;
constexpr double half_door = sim::door_width / 2;
constexpr double low_opening = 46;
constexpr double tall_opening = 66;
/// A side door's opening reaches this far out from the floor, and rises up the screen by `side_shear` of that.
constexpr double side_opening = 37;
constexpr double side_shear = 0.3;
constexpr double south_gate_height = 34;
constexpr Color ironwork_light = rgb(0xe0d8d0);

double opening_height(const Rect& bounds) {
    return Shell{bounds}.is_tall() ? tall_opening : low_opening;
}

bool stands_open(const sim::Room& room, Side side) {
    return room.cleared && room.doors[side].lock == sim::Key::none;
}

bool stands_open(const sim::World& world, Side side) {
    return stands_open(world.room(), side) && !sim::awaits_victory(world);
}

/// The light that spills from a room not yet seen, or from one that is always special.
Color light_from(const sim::Room& room) {
    switch (room.type) {
    case RoomType::boss:
    case RoomType::block: return rgb(0xff2814);
    case RoomType::elite: return hue::fire;
    case RoomType::item:
    case RoomType::counter: return hue::gold;
    case RoomType::event:
    case RoomType::secret: return hue::frost;
    default: return room.visited ? platform::transparent : rgb(0xffe8c8, 0.6);
    }
}

/// Chevrons that march out through a door to a room not yet seen.
void draw_invitation(const ArenaFrame& frame, const Wall& wall, Color light) {
    for (const double lead : {0.0, 0.5}) {
        const double marched = std::fmod(frame.seconds() * 0.7 + lead + 1, 1);
        const double depth = core::lerp(-20, 20, marched);
        const Color colour = light.faded(pulse(marched, 1));
        for (const double hand : {-13.0, 13.0}) {
            frame.painter.quad({wall.at(0, depth + 9), colour}, {wall.at(hand, depth), colour},
                               {wall.at(hand, depth - 5), colour}, {wall.at(0, depth + 4), colour}, Blend::add);
        }
    }
}

/// Where a south door's two posts stand, or the rubble of a breach in any wall but the north. The further is first.
std::array<Vec2, 2> feet_of_posts(const Wall& wall) {
    constexpr double half_width = 12;
    constexpr double height = 46;
    if (!wall.is_side()) {
        return {wall.at(-half_door - half_width, height - 2), wall.at(half_door + half_width, height - 2)};
    }
    const Vec2 middle = wall.at(0, half_width + 2);
    return {middle - Vec2{0, half_door}, middle + Vec2{0, half_door + height}};
}

/// A point over the middle of the threshold.
Vec2 up_the_door(const Wall& wall, double height) {
    return wall.at(0, height) - Vec2{0, wall.is_side() ? std::round(height * side_shear) : 0};
}

std::array<Vec2, 2> lamps_of(const Wall& wall) {
    if (wall.side == Side::north) {
        return {wall.at(-52, 34), wall.at(52, 34)};
    }
    if (wall.is_side()) {
        return {up_the_door(wall, 4) - Vec2{0, 52}, up_the_door(wall, 4) + Vec2{0, 52}};
    }
    const auto [first, second] = feet_of_posts(wall);
    return {first - Vec2{0, 23}, second - Vec2{0, 23}};
}

/// A side door's art is made for the west wall.
Vec2 facing(const Wall& wall) {
    return {wall.side == Side::east ? -1.0 : 1.0, 1};
}

/// The south gate sinks into the floor. The others are drawn up into their frames.
void draw_gate(Painter& painter, const DoorArt& art, const Wall& wall, double open) {
    const double drawn_back = 1 - core::squared(1 - open);
    if (wall.side == Side::north) {
        const double height = opening_height(wall.bounds);
        const auto clipped = painter.clip(wall.area(half_door, 0, height));
        painter.sprite(art.shutter, wall.at(0, height * drawn_back), {.tint = ironwork_light});
    } else if (wall.is_side()) {
        const auto clipped = painter.clip(wall.area(half_door + 10, -4, side_opening));
        painter.sprite(art.side_gate, up_the_door(wall, side_opening * drawn_back), {.scale = facing(wall)});
    } else {
        const auto clipped = painter.clip(wall.area(half_door, -2, south_gate_height));
        painter.sprite(art.south_gate, wall.at(0, south_gate_height * (1 + drawn_back) - 2));
    }
}

} // namespace

Doors::Doors(const Sprites& sprites) : sprites_(sprites) {
    for (const RoomType type : core::all_of<RoomType>()) {
        signs_[type] = sprites.find(fmt::format("room/sign/{}", core::name_of(type))).value_or(Sprite{});
        emblems_[type] = sprites.find(fmt::format("room/emblem/{}", core::name_of(type))).value_or(Sprite{});
    }
    for (const sim::Theme theme : core::all_of<sim::Theme>()) {
        floors_[theme] = themed_sprite(sprites, theme, "floor");
    }
}

void Doors::settle(const sim::World& world) {
    for (const Side side : core::all_of<Side>()) {
        open_[side] = stands_open(world, side) ? 1 : 0;
    }
}

void Doors::walk_in(const sim::Room& room) {
    for (const Side side : core::all_of<Side>()) {
        open_[side] = room.doors[side].lock == sim::Key::none ? 1 : 0;
    }
}

void Doors::update(const sim::World& world, Effects& effects) {
    const sim::Room& room = world.room();
    for (const Side side : core::all_of<Side>()) {
        const double before = open_[side];
        open_[side] = saturate(before + (stands_open(world, side) ? sim::dt / opening_time : -sim::dt / slam_time));
        const Wall wall{room.bounds, side};
        const Vec2 inward = -sim::outward(side);
        if (room.doors[side].hidden && effects.now_and_then(0.5)) {
            // A draught through the crack.
            effects.smoke(wall.at(0, 2), hue::dust, 12, {1, 110, inward, 0.3}, Cause::world);
        }
        if (!room.doors[side].visible() || (before == 0) == (open_[side] == 0)) {
            continue;
        }
        effects.smoke(wall.at(0, 0), hue::dust, 22, {6, 210, inward, 1.4}, Cause::world);
        if (open_[side] == 0) {
            effects.sparks(wall.at(0, 14), hue::spark, {9, 380, inward, 1.2}, Cause::world);
            effects.screen.shake(0.62);
        }
    }
}

void Doors::draw_sign(const ArenaFrame& frame, const Wall& wall, RoomType behind) const {
    const double depth = wall.side == Side::north ? opening_height(wall.bounds) + 10 : 38;
    const Vec2 at = Shell{wall.bounds}
                        .extent()
                        .inset(behind == RoomType::boss && wall.is_side() ? 22 : 15)
                        .clamp(up_the_door(wall, depth));
    frame.painter.sprite(signs_[behind], at);
    frame.painter.sprite(emblems_[behind], at);
}

/// The next room's floor shows beyond the threshold, and runs off into the dark.
void Doors::draw_passage(Painter& painter, const Wall& wall, sim::Theme theme) const {
    const bool north = wall.side == Side::north;
    const double depth = north ? opening_height(wall.bounds) : wall_depth;
    const double lit_depth = north ? depth * 0.7 : depth;
    const Color near_shade = platform::black.faded(0.4);
    draw_tiled(painter, floors_[theme], wall.area(half_door, 0, lit_depth), {});
    painter.quad({wall.at(-half_door, 0), near_shade}, {wall.at(half_door, 0), near_shade},
                 {wall.at(half_door, lit_depth), platform::black}, {wall.at(-half_door, lit_depth), platform::black});
    painter.fill(wall.area(half_door, lit_depth, depth), platform::black);
}

void Doors::draw_frame(Painter& painter, const Wall& wall, sim::Theme theme, RoomType behind) const {
    const DoorArt& art = art_for(theme);
    const DoorArt::Finish& finish = art.finish_for(behind);
    const platform::SpriteStyle style{.scale = facing(wall),
                                      .tint = &finish == &art.plain ? style_of(theme).ironwork : platform::white};
    if (wall.side == Side::north) {
        painter.sprite(Shell{wall.bounds}.is_tall() ? finish.tall_frame : finish.low_frame, wall.at(0, 0), style);
    } else if (wall.is_side()) {
        painter.sprite(finish.side_frame, wall.at(0, 0), style);
    } else {
        for (const Vec2 foot : feet_of_posts(wall)) {
            painter.sprite(finish.post, foot, style);
        }
    }
}

void Doors::draw_breach(Painter& painter, const Wall& wall) const {
    if (wall.side == Side::north) {
        painter.sprite(breach_, wall.at(0, 0), {.tint = ironwork_light});
        return;
    }
    for (const Vec2 foot : feet_of_posts(wall)) {
        painter.sprite(rubble_, foot - Vec2{0, 6}, {.tint = ironwork_light});
    }
}

void Doors::draw_crack(const ArenaFrame& frame, const Wall& wall) const {
    const bool north = wall.side == Side::north;
    const Vec2 at = wall.at(0, north ? 22 : 12);
    frame.art.draw_glow(frame.painter, at, 34, hue::frost.faded(0.1 + 0.1 * pulse(frame.seconds(), 0.3)));
    frame.painter.sprite(crack_, at, {.scale = north ? both(1.4) : wall.is_side() ? Vec2{0.8, 2} : Vec2{1.4, 0.9}});
}

void Doors::draw_door(const ArenaFrame& frame, const sim::Room& room, const Wall& wall, double open) const {
    Painter& painter = frame.painter;
    const sim::Door& door = room.doors[wall.side];
    const sim::Room& behind = frame.world.rooms[door.to];
    const double angle = wall.angle();
    const bool north = wall.side == Side::north;
    const bool breached = behind.type == RoomType::secret || room.type == RoomType::secret;
    const DoorArt& art = art_for(room.theme);
    if (!north && !breached) {
        painter.sprite(wall.is_side() ? art.side_recess : art.south_recess, wall.at(0, 0), {.scale = facing(wall)});
    } else if (!north || (open > 0 && !breached)) {
        draw_passage(painter, wall, behind.theme);
    }
    if (breached) {
        draw_breach(painter, wall);
    }
    const Color light = light_from(behind).faded(open * (0.85 + 0.15 * pulse(frame.seconds(), 0.5)));
    painter.ring(wall.at(0, 0), 0, 84, light.faded(0.24), light.faded(0), Blend::add, angle, core::pi);
    if (emblems_[behind.type]) {
        painter.ring(wall.at(0, 0), 0, half_door, light.faded(0.4), light.faded(0), Blend::add, angle + core::pi,
                     core::pi);
    }
    if (open == 1 && !behind.visited) {
        draw_invitation(frame, wall, light);
    }
    if (open < 1) {
        draw_gate(painter, art, wall, open);
    }
    if (!breached) {
        draw_frame(painter, wall, room.theme, behind.type);
        const Color signal = door.lock != sim::Key::none ? key_color(door.lock)
                             : open > 0.5                ? rgb(0x40f060)
                                                         : rgb(0xff3018);
        for (const Vec2 bulb : lamps_of(wall)) {
            frame.art.draw_glow(painter, bulb, 20, signal.faded(0.45));
            frame.art.draw_glow(painter, bulb, 7, platform::mix(signal, platform::white, 0.3));
        }
    }
    draw_sign(frame, wall, behind.type);
    if (door.lock != sim::Key::none) {
        const Vec2 at = wall.at(0, north ? 17 : 10);
        frame.art.draw_glow(painter, at, 56, key_color(door.lock).faded(0.4));
        painter.sprite(wall.is_side() ? side_padlock_ : padlock_, at, {.tint = key_color(door.lock)});
    }
}

void Doors::draw(const ArenaFrame& frame, const sim::Room& room) const {
    const bool present = &room == &frame.world.room();
    for (const Side side : core::all_of<Side>()) {
        const Wall wall{room.bounds, side};
        if (room.doors[side].visible()) {
            draw_door(frame, room, wall, present ? open_[side] : stands_open(room, side) ? 1 : 0);
        } else if (room.doors[side].hidden && !view_of(frame.world, frame.content).draw_hidden_door(frame, wall)) {
            draw_crack(frame, wall);
        }
    }
}

} // namespace meatslicer::view
