#include "meatslicer/view/hud/room_marks.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/effects/drawing.hpp"
#include "view/hud/parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view {
namespace {

using core::Rect;
using core::Vec2;
using platform::rgb;
using sim::RoomType;

constexpr Vec2 widest_pitch{20, 16};
constexpr double least_pitch = 16;
constexpr double caption_width = 21;
constexpr double most_rows_height = 80;
constexpr double map_margin = 4;
constexpr std::array sides{sim::Side::north, sim::Side::east, sim::Side::south, sim::Side::west};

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

void draw_rooms(Ui& ui, const sim::World& world, const ModeView& mode, const Rect& area) {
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
                                  door.lock == sim::Key::none ? 3 : 7,
                                  door.lock == sim::Key::none ? palette::ash : key_color(door.lock));
            }
        }
    }
    for (int index = 0; index < std::ssize(world.rooms); ++index) {
        const sim::Room& room = world.rooms[index];
        if (sim::is_on_map(world, index)) {
            draw_room_mark(ui, cell_of(room), room.type, room.cleared, index == world.room_index);
            draw_size_mark(ui, cell_of(room), sim::extent_of(room.bounds), index == world.room_index);
            if (const std::optional<platform::Color> color = mode.outline_of_room(world, index)) {
                ui.outline(cell_of(room), *color, 2);
            }
        }
    }
}

} // namespace

void draw_room_mark(Ui& ui, const Rect& cell, RoomType type, bool cleared, bool current) {
    const RoomMark mark = mark_of(type, cleared);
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

void draw_size_mark(Ui& ui, const Rect& cell, Vec2 extent, bool current) {
    const platform::Color ink = current ? palette::night : platform::white;
    const Vec2 middle{std::floor(cell.centre().x), std::floor(cell.centre().y)};
    const auto arrows = [&](Vec2 along, double length) {
        const int reach = static_cast<int>(length / 2) - 1;
        const int head = std::min(3, reach - 1);
        // A row of pixels at a time, since a triangle this small has no shape.
        for (int step = -reach; step <= reach; ++step) {
            const int from_tip = reach - std::abs(step);
            const Vec2 half = both(0.5) + Vec2{along.y, along.x} * (from_tip < head ? from_tip : 0);
            ui.painter().fill(Rect::around(middle + along * step + both(0.5), half), ink);
        }
    };
    if (extent.x > core::canvas_size.x) {
        arrows({1, 0}, cell.width());
    }
    if (extent.y > core::canvas_size.y) {
        arrows({0, 1}, cell.height());
    }
}

Rect hud::place_of_map(const sim::World& world) {
    // It leaves the wall band only when the known rooms would be too small to tell apart.
    const double rows_height = std::min(known_span(world).height() * least_pitch, most_rows_height);
    Rect box = places::top_right;
    box.left = places::news.right + 2;
    box.bottom = std::max(box.bottom, box.top + rows_height + 2 * map_margin);
    return box;
}

void hud::draw_map(const HudFrame& frame) {
    const Rect box = place_of_map(frame.world);
    const auto placed = frame.place(Panel::map, box);
    frame.back(box);
    Rect rest = box.inset(map_margin);
    // A wide floor needs the whole plate, and can have it if the run's figures give the floor's number.
    const bool is_wide = known_span(frame.world).width() * least_pitch > rest.width() - caption_width;
    if (!is_wide || frame.options.look == HudLook::minimal || frame.options.foot_is_taken || frame.world.is_shared()) {
        Rect caption = cut_left(rest, caption_width);
        frame.ui.text(cut_top(caption, 14), "FL", frame.style(Face::small, palette::ash, Align::centre));
        frame.ui.text(cut_top(caption, 18), fmt::to_string(frame.world.floor),
                      frame.style(frame.world.floor < 100 ? Face::label : Face::small, palette::brass, Align::centre));
    }
    draw_rooms(frame.ui, frame.world, frame.mode, rest);
}

} // namespace meatslicer::view
