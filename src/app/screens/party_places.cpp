#include "app/screens/party_places.hpp"

#include "app/screens/butcher_parts.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/player_marks.hpp"

#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double heading_height = 44;
constexpr double portrait_height = 132;
constexpr double button_height = 30;
constexpr double slider_height = 41;
constexpr double hint_height = 23;
constexpr double mark_size = 28;
constexpr double shadow_brightness = 0.16;

/// Null for a place that nobody has had.
const sim::Player* holder_of(const sim::World& world, int player) {
    return player < std::ssize(world.players) ? &world.players[player] : nullptr;
}

std::string name_of(const platform::InputDevice* device) {
    if (device == nullptr) {
        return "No device";
    }
    return !device->is_pad() ? "Keyboard and mouse" : device->name.empty() ? "Pad" : device->name;
}

/// Returns the room under it.
Rect draw_heading(Ui& ui, const Rect& box, int player, std::string_view note) {
    Rect rest = box.inset(3);
    Rect heading = padded(cut_top(rest, heading_height), 7, 3);
    view::draw_player_mark(ui, player, cut_left(heading, mark_size + 2, 8).centre(), mark_size);
    ui.text(cut_top(heading, 22), player_name(player), {Face::label, view::colour_of_player(player)});
    ui.outside_text(heading, note, {Face::small, palette::ash});
    return rest;
}

/// Cuts its place from the area, and returns the portrait's.
Rect draw_butcher(Ui& ui, Rect& area, int player, const sim::ButcherRow& butcher, bool is_lit) {
    const Rect stage = cut_top(area, portrait_height);
    draw_portrait(ui, stage, butcher, view::colour_of_player(player).shaded(is_lit ? 0.55 : 0.2), is_lit ? 1 : 0.45);
    ui.sign(cut_top(area, 38, 5), butcher.name, Surface::black_enamel);
    area = {area.left + 6, area.top, area.right - 6, area.bottom - 5};
    return stage;
}

const sim::ButcherRow& butcher_in(const RunSession& run, int player) {
    return run.content()[sim::butcher_of(run.world(), run.world().players[player])];
}

/// A slider with its label above it, for a narrow column. A stick's lamp shows a drift that is not yet tuned away.
void tall_slider(Ui& ui, Menu& menu, const Rect& box, std::string_view label, double& value, view::SliderRange range,
                 std::optional<Vec2> stick = {}) {
    const Menu::Touch touch = menu.touch(label, box, Menu::Sideways::kept);
    menu.highlight(box, touch);
    Rect rest = padded(box, 10, 1);
    Rect words = cut_top(rest, 20);
    menu.track(rest, touch, value, range);
    ui.text(cut_right(words, 40), fmt::format("{:.0f}%", value * 100), {Face::label, palette::brass, Align::right});
    if (stick) {
        constexpr double radius = 8;
        const Vec2 centre = cut_right(words, 2 * radius, 2).centre();
        const platform::Color color = *stick == Vec2{} ? palette::fresh : palette::brass;
        ui.painter().ring(centre, radius - 1, radius, palette::soot, palette::soot);
        ui.painter().ring(centre + *stick * (radius - 3), 0, 3, color, color);
    }
    ui.text(words, label, {Face::label});
}

void work_own_settings(Context& context, Menu& menu, Rect area, int player) {
    Ui& ui = context.ui;
    const OwnSettings own = context.settings_of(player);
    menu.toggle(cut_top(area, button_height), "Auto-Draft", own.autoperk);
    const platform::InputDevice* device = context.seats.device_of(player);
    if (device != nullptr && device->is_pad()) {
        tall_slider(ui, menu, cut_top(area, slider_height), "Move dead zone", own.move_dead_zone, dead_zone_range,
                    device->input.left_stick);
        tall_slider(ui, menu, cut_top(area, slider_height), "Aim dead zone", own.aim_dead_zone, dead_zone_range,
                    device->input.right_stick);
        const double rumble = own.rumble;
        tall_slider(ui, menu, cut_top(area, slider_height), "Rumble", own.rumble, {});
        if (own.rumble != rumble) {
            context.requests.rumble[player] = 1;
        }
    }
}

SeatChoice offer_exits(const RunSession& run, Menu& menu, Rect& area, int player, std::optional<int> awaited) {
    const Rect last = cut_bottom(area, button_height, 2);
    const Rect first = cut_bottom(area, button_height, 2);
    SeatChoice choice = SeatChoice::none;
    if (awaited) {
        const std::string label = fmt::format("Go on without player {}", *awaited + 1);
        choice = menu.button(first, label, {.asks_twice = true}) ? SeatChoice::go_on_without : choice;
    } else if (menu.button(first, "Change device")) {
        choice = SeatChoice::change_device;
    }
    const view::ButtonStyle style{.enabled = sim::may_leave(run.world(), player), .asks_twice = true};
    return menu.button(last, "Leave the party", style) ? SeatChoice::leave : choice;
}

} // namespace

SeatChoice work_seat(Context& context, Menu& menu, const Rect& box, int player, std::optional<int> awaited,
                     std::string_view resume_label) {
    Ui& ui = context.ui;
    draw_place(ui, box, player, true);
    Rect rest = draw_heading(ui, box, player, name_of(context.seats.device_of(player)));
    draw_butcher(ui, rest, player, butcher_in(*context.run, player), true);
    const bool resumes =
        menu.button(cut_top(rest, button_height, 3), resume_label, {.enabled = !awaited, .sound = MenuSound::resume});
    const SeatChoice exit =
        context.seats.is_shared() ? offer_exits(*context.run, menu, rest, player, awaited) : SeatChoice::none;
    work_own_settings(context, menu, rest, player);
    return resumes ? SeatChoice::resume : exit;
}

void draw_awaited_place(Context& context, const Rect& box, int player, bool is_asked, std::string_view why) {
    Ui& ui = context.ui;
    draw_place(ui, box, player, is_asked);
    Rect rest = draw_heading(ui, box, player, why);
    draw_butcher(ui, rest, player, butcher_in(*context.run, player), is_asked);
    const sim::Player& holder = context.run->world().players[player];
    ui.text(cut_top(rest, 22, 36),
            fmt::format("Level {} · {}", holder.level,
                        holder.has_fallen() ? "Ghost" : fmt::format("{}/{} HP", holder.hp, holder.max_hp)),
            {Face::small, palette::ash, Align::centre});
    if (!is_asked) {
        ui.text(cut_top(rest, 34), "Waiting", {Face::heading, palette::soot, Align::centre});
        return;
    }
    ui.sign(cut_top(rest, 38, 10), "Is this you?", Surface::white_enamel);
    ui.hints(cut_top(rest, hint_height, 4), std::array{view::Hint{{PadButton::a}, "on your pad"}}, Align::centre,
             palette::bone);
    if (context.seats.player_on(platform::keyboard_and_mouse).value_or(player) == player) {
        ui.hints(cut_top(rest, hint_height), std::array{view::Hint{{Key::enter}, "on the keyboard"}}, Align::centre,
                 palette::bone);
    }
}

void draw_newcomer(Context& context, const Rect& box, int player, const Newcomer& newcomer, bool may_move) {
    Ui& ui = context.ui;
    const RunSession& run = *context.run;
    const platform::InputDevice& device = *context.seats.devices().find(newcomer.device);
    const sim::Player* holder = holder_of(run.world(), player);
    draw_place(ui, box, player, true);
    Rect rest = draw_heading(ui, box, player, name_of(&device));
    const Rect stage = draw_butcher(
        ui, rest, player, holder != nullptr ? butcher_in(run, player) : run.content()[newcomer.butcher], true);
    if (may_move && !newcomer.is_ready) {
        draw_own_hint(ui, cut_bottom(rest, hint_height), device.input, Key::tab, PadButton::right_shoulder,
                      "Another place");
    }
    const Rect hints = cut_bottom(rest, hint_height, 2);
    draw_own_hint(ui, grid_cell(hints, 2, 1, 1), device.input, Key::escape, PadButton::b, "Back out");
    if (newcomer.is_ready) {
        ui.stamp(rest.centre(), "Ready", Face::heading, palette::fresh);
        return;
    }
    draw_own_hint(ui, grid_cell(hints, 2, 1, 0), device.input, Key::enter, PadButton::a, "Ready");
    if (holder != nullptr) {
        ui.paragraph(padded(rest, 6, 8), "Comes back with the build that they left with.",
                     {Face::body, palette::bone, Align::centre});
        return;
    }
    draw_choice_arrows(ui, padded(stage, 6), palette::bone);
    draw_starting_kit(ui, run.content(), {.mode = run.world().setup.mode, .butcher = newcomer.butcher},
                      padded(rest, 6));
}

void draw_free_place(Context& context, const Rect& box, int player, const view::Hint& hint) {
    Ui& ui = context.ui;
    const sim::Player* holder = holder_of(context.run->world(), player);
    const bool is_bot = holder != nullptr && !holder->away;
    draw_place(ui, box, player, false);
    Rect rest = draw_heading(ui, box, player, is_bot ? "A bot" : holder != nullptr ? "Has left" : "Free");
    if (holder != nullptr) {
        draw_butcher(ui, rest, player, butcher_in(*context.run, player), false);
    } else {
        // The shadow of whoever might come.
        const sim::Content& content = context.run->content();
        draw_portrait(ui, cut_top(rest, portrait_height), content[butcher_after(content, {}, player)],
                      view::colour_of_player(player).shaded(0.2), shadow_brightness);
        ui.sign(cut_top(rest, 38, 5), "Help wanted", Surface::black_enamel);
    }
    if (!is_bot) {
        ui.hints(Rect::around(rest.centre() - Vec2{0, 40}, {rest.width() / 2, hint_height / 2}), std::array{hint},
                 Align::centre, hint.controls.empty() ? palette::ash : palette::bone);
    }
}

} // namespace meatslicer::app
