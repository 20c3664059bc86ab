// What a shared run writes on the room: who can be raised, and who is awaited at a door.
#include "meatslicer/view/ui/player_marks.hpp"
#include "view/effects/drawing.hpp"
#include "view/hud/parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::hud {
namespace {

/// The arena between the HUD's rows.
constexpr Rect guide_bounds{50, 50, 910, 590};

/// Bare lettering, since a plate would hide a threat.
void draw_revival_prompt(const HudFrame& frame, const sim::Player& ghost, int line) {
    Ui& ui = frame.ui;
    constexpr double mark_size = 14;
    const std::optional<platform::Control>& key = frame.buttons().search;
    const std::string words = fmt::format("Raise for {:g}", sim::revival_cost(frame.player, ghost) / 2.0);
    const double key_width = prompt_width(frame, key);
    const double words_width = ui.fonts().width(words, Face::strong);
    const Vec2 half{std::round((mark_size + key_width + words_width + 30) / 2), 11};
    const Vec2 below = frame.on_screen(ghost.position) + Vec2{0, 50};
    const double step = below.y > whole_canvas.centre().y + 150 ? -22 : 22;
    Rect rest = moved(kept_inside(Rect::around(below, half), guide_bounds), {0, step * line});
    draw_player_mark(ui, frame.player.index, cut_left(rest, mark_size, 4).centre(), mark_size);
    draw_prompt(frame, key, cut_left(rest, key_width, 5).centre());
    ui.text(cut_left(rest, words_width, 3), words, {Face::strong, palette::bone, Align::left, true});
    ui.picture("ui/heart", rest.centre());
}

/// Toward the middle of the room from a door, and below the stairs, clear of those who wait there.
Vec2 place_of_countdown(const HudFrame& frame, const sim::Departure& departure) {
    const Rect& bounds = frame.world.room().bounds;
    for (const sim::Side side : core::all_of<sim::Side>()) {
        if (core::within(sim::door_position(bounds, side), departure.place, sim::wall_depth)) {
            const Vec2 out = sim::outward(side);
            return departure.place - Vec2{out.x * 190, out.y * 150};
        }
    }
    return departure.place + Vec2{0, 96};
}

void draw_countdown(const HudFrame& frame, const sim::Departure& departure) {
    Ui& ui = frame.ui;
    constexpr double pitch = 24;
    constexpr double dial_width = 36;
    const auto standing = std::ranges::count_if(frame.world.players, &sim::Player::is_standing);
    const Vec2 half{(dial_width + pitch * static_cast<double>(standing)) / 2 + 8, 22};
    const Rect box =
        kept_inside(Rect::around(frame.on_screen(place_of_countdown(frame, departure)), half), guide_bounds);
    const auto thinned = ui.painter().fade(frame.covers_a_player(box.inset(-20)) ? 0.75 : 1);
    ui.panel(box, Surface::plate);
    Rect rest = padded(box, 6, 4);
    const Rect dial = cut_left(rest, dial_width, 4);
    draw_hoop(ui.painter(), dial.centre(), 15, 4, palette::night);
    draw_hoop(ui.painter(), dial.centre(), 15, 3, palette::brass, -core::pi / 2,
              core::tau * saturate(departure.left / departure.length));
    ui.outside_text(dial, fmt::format("{:.0f}", std::ceil(departure.left)),
                    {Face::label, palette::bone, Align::centre});
    for (const sim::Player& player : frame.world.players) {
        if (!player.is_standing()) {
            continue;
        }
        Rect cell = cut_left(rest, pitch);
        const bool is_ready = sim::is_ready_to_go(frame.content, player, departure.place);
        ui.picture(is_ready ? "ui/lamp_on" : "ui/lamp_off", cut_bottom(cell, 13).centre());
        if (is_ready) {
            draw_player_mark(ui, player.index, cell.centre(), 18);
        } else {
            const auto blinking = ui.painter().fade(0.45 + 0.55 * pulse(departure.left, 2));
            draw_player_outline(ui.painter(), player.index, cell.centre(), {13, 13}, 1.5);
        }
    }
}

/// An arrow by each who is awaited.
void point_the_way(const HudFrame& frame, const sim::Departure& departure) {
    for (const sim::Player& player : frame.world.players) {
        if (player.is_standing() && !sim::is_ready_to_go(frame.content, player, departure.place)) {
            const Vec2 way = core::normalized(departure.place - player.position);
            frame.ui.picture("ui/compass", frame.on_screen(player.position) + way * (52 + 8 * pulse(departure.left, 2)),
                             {.angle = core::angle_of(way), .tint = colour_of_player(player.index)});
        }
    }
}

} // namespace

void draw_party_guides(const HudFrame& frame) {
    if (const std::optional<sim::Departure>& departure = frame.world.visit.departure) {
        point_the_way(frame, *departure);
        draw_countdown(frame, *departure);
    }
    std::array<int, sim::max_players> lines{};
    for (const sim::Player& giver : frame.world.players) {
        if (const sim::Player* ghost = sim::ghost_to_raise(frame.world, frame.content, giver)) {
            draw_revival_prompt(frame.of(giver), *ghost, lines[ghost->index]++);
        }
    }
}

} // namespace meatslicer::view::hud
