// What the HUD must not hide, and how its panels give way.
#include "view/actors/hiding.hpp"
#include "view/hud/parts.hpp"

#include <algorithm>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using core::Vec2;

constexpr double fade_seconds = 0.15;
constexpr double faded_opacity = 0.8;
/// Of the hearts, the boss's bar and the toasts.
constexpr double faded_vital_opacity = 0.9;
constexpr double faded_plate_opacity = 0.3;

/// How far a door's frame reaches from the middle of its sill. One that is seen from the front stands tall.
constexpr core::EnumMap<sim::Side, Rect> door_reach{
    {Rect{-68, -96, 68, 10}, {-10, -96, 48, 94}, {-68, -12, 68, 56}, {-48, -96, 10, 94}}};

/// How far a figure's picture reaches from its centre, in hit radii.
constexpr Rect figure_reach{-1.5, -2.5, 1.5, 1.1};
constexpr Rect boss_reach{-2, -2.7, 2, 1.5};
constexpr double least_figure_height = 40;

Rect picture_of(Vec2 at, double radius, const Rect& reach) {
    return {at.x + reach.left * radius, at.y + std::min(reach.top * radius, -least_figure_height),
            at.x + reach.right * radius, at.y + reach.bottom * radius};
}

Rect doorway_on_screen(const sim::World& world, sim::Side side, double fraction) {
    return moved(door_reach[side], sim::door_position(world.room().bounds, side) - camera_at(world, fraction));
}

bool hides_something(const HudFrame& frame, const Rect& box) {
    const sim::World& world = frame.world;
    const Rect in_room = moved(box, camera_at(world));
    const auto hides_player = [&](const sim::Player& player) {
        return !player.away &&
               in_room.overlaps(picture_of(player.position, frame.content.rules.player.radius, figure_reach));
    };
    const auto hides_enemy = [&](const sim::Enemy& enemy) {
        return !is_hidden(frame.content, enemy) &&
               in_room.overlaps(picture_of(enemy.position, enemy.radius, enemy.boss ? boss_reach : figure_reach));
    };
    const auto hides_shot = [&](const sim::HostileShot& shot) {
        return core::within(in_room.clamp(shot.position), shot.position, shot.radius);
    };
    // Only a room that scrolls brings a door under a panel.
    return frame.covers_a_door(box) || std::ranges::any_of(world.players, hides_player) ||
           std::ranges::any_of(world.enemies, hides_enemy) || std::ranges::any_of(world.hostile_shots, hides_shot);
}

} // namespace

std::vector<Rect> doors_on_screen(const sim::World& world, double fraction) {
    std::vector<Rect> doors;
    for (const sim::Side side : core::all_of<sim::Side>()) {
        if (world.room().doors[side].visible()) {
            doors.push_back(doorway_on_screen(world, side, fraction));
        }
    }
    return doors;
}

bool HudFrame::covers_a_door(const Rect& box) const {
    return std::ranges::any_of(doors, [&box](const Rect& door) { return door.overlaps(box); });
}

bool HudFrame::covers_a_player(const Rect& box) const {
    return std::ranges::any_of(
        world.players, [&](const sim::Player& each) { return !each.away && box.contains(on_screen(each.position)); });
}

void HudFrame::claim_the_room() const {
    ui.claim(moved(world.room().bounds, -camera_at(world, options.fraction)), Worth::vital);
    // Even a blank wall: it may hide a secret, and the next room may have a door there.
    for (const sim::Side side : core::all_of<sim::Side>()) {
        ui.claim(doorway_on_screen(world, side, options.fraction), Worth::vital);
    }
}

Placed HudFrame::place(Panel panel, const Rect& box) const {
    const bool is_news = panel == Panel::boss || panel == Panel::news;
    const bool is_vital = panel == Panel::vitals || (panel >= Panel::seat_1 && panel <= Panel::seat_4);
    return place(fades[panel], box, is_news ? Standing::news : is_vital ? Standing::vital : Standing::gauge);
}

Placed HudFrame::place(double& fade, const Rect& box, Standing standing) const {
    fade = approach(fade, hides_something(*this, box) ? 1 : 0, ui.input().seconds / fade_seconds);
    const bool is_vital = standing != Standing::gauge;
    ui.claim(box, is_vital ? Worth::vital : Worth::gauge);
    thinned = fade;
    const double opacity = core::lerp(1, is_vital ? faded_vital_opacity : faded_opacity, fade);
    return {ui.painter(), (standing == Standing::news ? 1 : options.opacity) * opacity, thinned};
}

void HudFrame::plate(const Rect& box) const {
    const auto faded = ui.painter().fade(core::lerp(1, faded_plate_opacity, thinned));
    ui.panel(box, Surface::plate);
}

} // namespace meatslicer::view::hud
