#include "doors.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/wording.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using sim::RoomType;
using sim::Side;

constexpr double slam_time = 0.3;
constexpr double opening_time = 0.45;
constexpr double half_door = sim::door_width / 2;
constexpr double middle_depth = 22;
constexpr double sill_depth = 7;
constexpr double lintel_depth = 34;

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

} // namespace

Doors::Doors(const Sprites& sprites) : sprites_(sprites) {
    for (const RoomType type : core::all_of<RoomType>()) {
        signs_[type] = sprites.find(fmt::format("room/sign/{}", core::name_of(type))).value_or(Sprite{});
        emblems_[type] = sprites.find(fmt::format("room/emblem/{}", core::name_of(type))).value_or(Sprite{});
    }
    for (const sim::Theme theme : core::all_of<sim::Theme>()) {
        floors_[theme] = sprites.get(fmt::format("room/{}/floor", core::name_of(theme)));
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
    const Vec2 at = wall.extent().inset(behind == RoomType::boss ? 20 : 16).clamp(wall.at(0, 38));
    frame.painter.sprite(signs_[behind], at);
    frame.painter.sprite(emblems_[behind], at, {.angle = behind == RoomType::boss ? wall.angle() : 0});
}

void Doors::draw_door(const ArenaFrame& frame, const sim::Room& room, const Wall& wall, double open) const {
    Painter& painter = frame.painter;
    const sim::Door& door = room.doors[wall.side];
    const sim::Room& behind = frame.world.rooms[door.to];
    const double angle = wall.angle();
    const platform::SpriteStyle upright{.angle = angle, .tint = rgb(0xd8d0c8)};
    const bool breached = behind.type == RoomType::secret || room.type == RoomType::secret;
    painter.sprite(breached ? breach_ : doorway_, wall.at(0, wall_depth / 2), upright);
    if (!breached && open > 0) {
        // The next room's floor shows beyond the sill, and runs off into the dark.
        const Rect passage = wall.area(half_door, sill_depth, lintel_depth);
        draw_tiled(painter, floors_[behind.theme], passage, {});
        const Color near_shade = platform::black.faded(0.3);
        painter.quad({wall.at(-half_door, sill_depth), near_shade}, {wall.at(half_door, sill_depth), near_shade},
                     {wall.at(half_door, lintel_depth), platform::black},
                     {wall.at(-half_door, lintel_depth), platform::black});
    }
    const Color light = light_from(behind).faded(open * (0.85 + 0.15 * pulse(frame.seconds(), 0.5)));
    painter.ring(wall.at(0, 0), 0, 84, light.faded(0.24), light.faded(0), Blend::add, angle, core::pi);
    if (emblems_[behind.type]) {
        painter.ring(wall.at(0, 36), 0, half_door, light.faded(0.6), light.faded(0), Blend::add, angle, core::pi);
    }
    if (open == 1 && !behind.visited) {
        draw_invitation(frame, wall, light);
    }
    if (open < 1) {
        const auto clipped = painter.clip(wall.area(half_door, 0, wall_depth));
        const double gap = half_door / 2 + half_door * 1.1 * (1 - core::squared(1 - open));
        painter.sprite(leaf_, wall.at(-gap, 19), upright);
        painter.sprite(leaf_, wall.at(gap, 19), {.angle = angle + core::pi, .tint = upright.tint});
    }
    if (!breached) {
        const bool rich = behind.type == RoomType::item || behind.type == RoomType::counter;
        painter.sprite(behind.type == RoomType::boss ? boss_frame_
                       : rich                        ? brass_frame_
                                                     : plain_frame_,
                       wall.at(0, middle_depth), upright);
        const Color signal = door.lock != sim::Key::none ? key_color(door.lock)
                             : open > 0.5                ? rgb(0x40f060)
                                                         : rgb(0xff3018);
        for (const double post : {-52.5, 52.5}) {
            const Vec2 bulb = wall.at(post, middle_depth + 5);
            frame.art.draw_glow(painter, bulb, 20, signal.faded(0.35));
            frame.art.draw_glow(painter, bulb, 7, platform::mix(signal, platform::white, 0.4));
        }
    }
    draw_sign(frame, wall, behind.type);
    if (door.lock != sim::Key::none) {
        frame.art.draw_glow(painter, wall.at(0, 6), 56, key_color(door.lock).faded(0.4));
        painter.sprite(padlock_, wall.at(0, 10), {.angle = angle, .tint = key_color(door.lock)});
    }
}

void Doors::draw(const ArenaFrame& frame, const sim::Room& room) const {
    const bool present = &room == &frame.world.room();
    for (const Side side : core::all_of<Side>()) {
        const Wall wall{room.bounds, side};
        if (room.doors[side].visible()) {
            draw_door(frame, room, wall, present ? open_[side] : stands_open(room, side) ? 1 : 0);
        } else if (room.doors[side].hidden) {
            frame.art.draw_glow(frame.painter, wall.at(0, 10), 34,
                                hue::frost.faded(0.1 + 0.1 * pulse(frame.seconds(), 0.3)));
            frame.painter.sprite(crack_, wall.at(0, 12), {.angle = wall.angle(), .scale = both(1.25)});
        }
    }
}

} // namespace meatslicer::view
