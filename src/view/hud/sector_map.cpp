#include "meatslicer/view/hud/room_marks.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/hud/parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view {
namespace {

using core::Rect;
using core::Vec2;
using platform::Color;
using platform::rgb;
using sim::RoomType;

constexpr Vec2 widest_pitch{20, 16};
constexpr double compass_clearance = 90;
constexpr std::array sides{sim::Side::north, sim::Side::east, sim::Side::south, sim::Side::west};

struct Mark {
    Color color;
    std::string_view sprite;
};

Mark mark_of(RoomType type, bool cleared) {
    switch (type) {
    case RoomType::boss: return {rgb(0xe02a2a), "ui/skull"};
    case RoomType::item: return {palette::brass, "ui/star"};
    case RoomType::counter: return {rgb(0x4aa85a), "pickup/scrap"};
    case RoomType::block: return {rgb(0x5c4a8c), "ui/heart"};
    case RoomType::secret: return {palette::teal, "ui/lamp_off"};
    case RoomType::elite: return {cleared ? rgb(0x77797c) : rgb(0xd9731c), "ui/plating"};
    default: return {cleared ? rgb(0x77797c) : rgb(0x6e1c26), {}};
    }
}

/// The grid squares that the known rooms span.
Rect known_span(const sim::World& world) {
    const auto square = [](const sim::Room& room) { return Rect::sized(room.x, room.y, 1, 1); };
    Rect span = square(world.room());
    for (int index = 0; index < std::ssize(world.rooms); ++index) {
        if (sim::is_on_map(world, index)) {
            const Rect room = square(world.rooms[index]);
            span = {std::min(span.left, room.left), std::min(span.top, room.top), std::max(span.right, room.right),
                    std::max(span.bottom, room.bottom)};
        }
    }
    return span;
}

void draw_rooms(Ui& ui, const sim::World& world, const Rect& area) {
    const Rect span = known_span(world);
    const Vec2 pitch{std::min(widest_pitch.x, std::floor(area.width() / span.width())),
                     std::min(widest_pitch.y, std::floor(area.height() / span.height()))};
    const auto cell_of = [&](const sim::Room& room) {
        return Rect::sized(std::round(area.centre().x + (room.x - span.centre().x) * pitch.x) + 1,
                           std::round(area.centre().y + (room.y - span.centre().y) * pitch.y) + 1, pitch.x - 3,
                           pitch.y - 3);
    };
    for (const sim::Room& room : world.rooms) {
        for (const sim::Side side : sides) {
            const sim::Door& door = room.doors[side];
            if (door.visible() && (room.visited || world.setup.full_map)) {
                ui.painter().line(cell_of(room).centre(), cell_of(world.rooms[door.to]).centre(),
                                  door.lock == sim::Keycard::none ? 3 : 7,
                                  door.lock == sim::Keycard::none ? palette::ash : keycard_color(door.lock));
            }
        }
    }
    for (int index = 0; index < std::ssize(world.rooms); ++index) {
        const sim::Room& room = world.rooms[index];
        if (sim::is_on_map(world, index)) {
            draw_room_mark(ui, cell_of(room), room.type, room.cleared, index == world.room_index);
            if (room.keycard != sim::Keycard::none && world.player.keycard != room.keycard) {
                ui.outline(cell_of(room), keycard_color(room.keycard), 2);
            }
        }
    }
}

} // namespace

void draw_room_mark(Ui& ui, const Rect& cell, RoomType type, bool cleared, bool current) {
    const Mark mark = mark_of(type, cleared);
    ui.painter().fill(cell, current ? platform::white : mark.color);
    if (mark.sprite.empty()) {
        if (!cleared && !current) {
            ui.outline(cell, rgb(0xa84450));
        }
        return;
    }
    const bool is_flat = type == RoomType::item || type == RoomType::elite;
    ui.picture_within(mark.sprite, cell, 1, is_flat ? palette::night : platform::white);
}

void hud::draw_map(const Frame& frame) {
    // It grows with the known rooms, so that it covers no more of the arena than it must.
    const double rows_height = std::min(known_span(frame.world).height() * widest_pitch.y, 80.0);
    const Rect box = Rect::sized(830, top_row, 126, std::max(row_height, rows_height + 24));
    const auto placed = frame.place(Panel::map, box);
    frame.back(box);
    Rect rest = padded(box, 7, 4);
    Rect caption = cut_top(rest, 13, 1);
    frame.ui.text(cut_right(caption, 38), fmt::format("FL {}", frame.world.floor),
                  frame.style(Face::small, palette::brass, Align::right));
    if (!frame.plain()) {
        frame.ui.text(caption, "SECTOR MAP", {Face::small, palette::ash});
    }
    draw_rooms(frame.ui, frame.world, rest);
}

void hud::draw_compass(const Frame& frame) {
    const std::optional<sim::Compass> compass = sim::compass(frame.world);
    if (!compass || !frame.world.room().cleared) {
        return;
    }
    const Vec2 out = sim::outward(compass->door);
    const Vec2 at =
        sim::door_position(frame.world.room().bounds, compass->door) - out * (26 + 4 * std::sin(frame.ui.clock() * 5));
    // It gives way to the player, who arrives through the same doorway.
    const double clearance = core::distance(at, frame.world.player.position) / compass_clearance;
    const auto thinned = frame.ui.painter().fade(std::clamp(2 * clearance - 1, 0.0, 1.0));
    frame.ui.picture("ui/compass", at, {.angle = core::angle_of(out), .tint = keycard_color(compass->keycard)});
    frame.ui.picture(compass->keycard == sim::Keycard::none
                         ? "ui/skull"
                         : fmt::format("pickup/keycard_{}", core::name_of(compass->keycard)),
                     at - out * 24, {.scale = {0.75, 0.75}});
}

} // namespace meatslicer::view
