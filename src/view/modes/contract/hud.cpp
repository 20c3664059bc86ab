#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/hud/parts.hpp"
#include "view/modes/contract/contract_view.hpp"
#include "view/modes/contract/encounter_hud.hpp"
#include "view/modes/contract/encounter_words.hpp"
#include "view/modes/contract/speech.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view {

using core::Rect;
using core::Vec2;
using sim::Key;
using sim::PickupKind;

void ContractView::draw_guides(const hud::HudFrame& frame) const {
    constexpr double compass_clearance = 90;
    const std::optional<sim::contract::Compass> compass = sim::contract::compass(frame.world);
    if (!compass || !frame.world.room().cleared) {
        return;
    }
    const Vec2 out = sim::outward(compass->door);
    const Vec2 door = frame.on_screen(sim::door_position(frame.world.room().bounds, compass->door));
    // A door that is out of sight is pointed to from the screen's edge.
    const Vec2 at = whole_canvas.inset(sim::wall_depth).clamp(door) - out * (26 + 4 * std::sin(frame.ui.clock() * 5));
    // It gives way to the players, who arrive through the same doorway.
    const sim::Player& nearest = sim::nearest_player(frame.world, at + camera_at(frame.world));
    const double clearance = core::distance(at, frame.on_screen(nearest.position)) / compass_clearance;
    const auto thinned = frame.ui.painter().fade(std::clamp(2 * clearance - 1, 0.0, 1.0));
    frame.ui.picture("ui/compass", at, {.angle = core::angle_of(out), .tint = key_color(compass->keycard)});
    frame.ui.picture(compass->keycard == Key::none ? "ui/skull" : supply_sprite(PickupKind::keycard, compass->keycard),
                     at - out * 24, {.scale = {0.75, 0.75}});
}

void ContractView::draw_cards(const hud::HudFrame& frame) const {
    draw_opening(frame);
    draw_patter(frame);
    draw_encounter_hud(frame);
}

void ContractView::draw_kit(const hud::HudFrame& frame, Rect& row) const {
    if (sim::mode_of(frame.world, frame.content).scrap_chance > 0) {
        hud::draw_count(frame, row, terms().money_sprite, frame.world.purse, palette::brass);
    }
    if (const int plating = armor_of(frame.world, frame.player); plating > 0 && !frame.world.is_shared()) {
        hud::draw_count(frame, row, "ui/plating", plating, palette::fresh);
    }
    if (frame.world.key != Key::none) {
        const Rect box = cut_left(row, 34, 2);
        frame.back(box);
        frame.ui.picture_within(supply_sprite(PickupKind::keycard, frame.world.key), box.inset(3));
    }
    constexpr double widest_count = 44;
    for (const sim::Pledge& pledge : sim::contract::state_of(frame.world).pledges) {
        if (pledge.player == frame.player.index && !frame.world.is_shared() && row.width() >= widest_count) {
            hud::draw_count(frame, row, icon_of(frame.content[pledge.row]) + "/small", pledge.fights, palette::frost);
        }
    }
}

void ContractView::draw_timers(const hud::HudFrame& frame, Rect& column) const {
    const sim::Supplies& supplies = sim::contract::supplies_of(frame.world, frame.player);
    hud::draw_timer(frame, column, "pickup/berserk", supplies.berserk);
    hud::draw_timer(frame, column, "pickup/invulnerability", supplies.invulnerable);
    for (const sim::Pledge& pledge : sim::contract::state_of(frame.world).pledges) {
        if (pledge.player == frame.player.index && frame.world.is_shared()) {
            hud::draw_reminder(frame, column, icon_of(frame.content[pledge.row]), fmt::to_string(pledge.fights),
                               palette::frost);
        }
    }
}

int ContractView::armor_of(const sim::World& world, const sim::Player& player) const {
    return sim::contract::supplies_of(world, player).plating;
}

std::optional<platform::Color> ContractView::outline_of_room(const sim::World& world, int room) const {
    const sim::ContractState& state = sim::contract::state_of(world);
    const bool holds_card = room == state.keycard_room && world.key != state.keycard;
    return holds_card ? std::optional(key_color(state.keycard)) : std::nullopt;
}

std::string ContractView::next_job(const sim::World& world) const {
    const std::optional<sim::contract::Compass> compass = sim::contract::compass(world);
    return compass && compass->keycard != Key::none ? fmt::format("Find the {} card", core::name_of(compass->keycard))
                                                    : "";
}

} // namespace meatslicer::view
