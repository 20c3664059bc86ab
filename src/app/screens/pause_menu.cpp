#include "app/screens/pause_menu.hpp"

namespace meatslicer::app {
namespace {

constexpr view::SliderRange hud_opacity_range{0.25, 1, 0.05};
constexpr Rect menu_box{6, 22, 282, 412};
constexpr double darkening_seconds = 0.25;
constexpr double button_height = 26;
constexpr double slider_height = 24;

/// A slider with a pair of keys that work it from anywhere on the screen.
void keyed_slider(Menu& menu, Ui& ui, const Rect& box, std::string_view label, double& value, std::pair<Key, Key> keys,
                  view::SliderRange range = {}) {
    const int notches = (menu.input().pressed_or_repeated(keys.second) ? 1 : 0) -
                        (menu.input().pressed_or_repeated(keys.first) ? 1 : 0);
    if (notches != 0) {
        value = range.nearest(value + notches * range.step);
        ui.play(MenuSound::slide);
    }
    menu.slider(box, label, value, range);
}

std::string saving_note(const Context& context) {
    if (context.run->kind() != RunKind::played) {
        return "";
    }
    return context.writes.failure().empty() ? "The run is saved" : "Saving is failing";
}

} // namespace

bool asks_to_resume(const Context& context, const platform::FrameInput& input) {
    return input.pressed(PadButton::start) || context.bindings.pressed_in_menu(Action::pause, input);
}

Menu::Entrance PauseMenu::begin(Context& context) {
    Ui& ui = context.ui;
    const platform::MenuInput& keys = ui.input().menu;
    // On the buttons, the left and right keys work the jukebox. A pad has no brackets to learn that from, and moves.
    sideways_ = on_a_button_ && !ui.on_pad() ? (keys.right ? 1 : 0) - (keys.left ? 1 : 0) : 0;
    menu_.begin(ui, sideways_ == 0);
    // The sheets leave only slivers of the room, which are not worth drawing it for.
    const double darkness = view::eased(menu_.age(), darkening_seconds);
    if (darkness < 1) {
        context.run->draw(HudShown::no);
    }
    ui.dim(darkness);
    return menu_.enter();
}

PauseMenu::Move PauseMenu::work(Context& context, const Button& own, int player) {
    Ui& ui = context.ui;
    ui.panel(menu_box, Surface::steel);
    ui.sign(Rect::around({menu_box.centre().x, menu_box.top + 1}, {76, 19}), "Paused");
    Rect rest{menu_box.left + 14, menu_box.top + 24, menu_box.right - 14, menu_box.bottom - 12};
    Move move = offer_buttons(context, rest, own, player);
    work_jukebox(context, menu_, cut_top(rest, 88, 4), sideways_);
    storage::Settings& settings = context.settings;
    keyed_slider(menu_, ui, cut_top(rest, slider_height), "Effects", settings.sfx_volume, {Key::minus, Key::equals});
    keyed_slider(menu_, ui, cut_top(rest, slider_height), "Music", settings.music_volume, {Key::comma, Key::period});
    keyed_slider(menu_, ui, cut_top(rest, slider_height), "HUD opacity", settings.hud_alpha,
                 {Key::semicolon, Key::apostrophe}, hud_opacity_range);
    return move;
}

PauseMenu::Move PauseMenu::offer_buttons(Context& context, Rect& column, const Button& own, int player) {
    const platform::FrameInput& input = menu_.input();
    on_a_button_ = false;
    const auto button = [&](std::string_view label, const view::ButtonStyle& style) {
        on_a_button_ = on_a_button_ || menu_.focus() == label;
        return menu_.button(cut_top(column, button_height, 1), label, style);
    };
    const sim::RunSetup& setup = context.run->world().setup;
    Move move;
    if (button("Resume", {.key = Key::escape, .pad = PadButton::b, .sound = MenuSound::resume}) ||
        asks_to_resume(context, input)) {
        move = [](Context&) { return Transition::pop(); };
    }
    if (button("Field Manual", {.key = Key::h, .pad = PadButton::y}) || input.pressed(Key::slash)) {
        move = [mode = setup.mode, player](Context& shared) {
            return Transition::push(make_manual(shared, mode, 0, player));
        };
    }
    if (button("Options", {.key = Key::o, .pad = PadButton::x})) {
        move = [](Context&) { return Transition::push(make_options()); };
    }
    if (button(own.label, own.style)) {
        move = own.move;
    }
    if (button("Copy seed", {.key = Key::c, .note = setup.seed})) {
        copy_seed(context, setup.seed);
    }
    const std::string saved = saving_note(context);
    if (button("Main menu", {.key = Key::q, .note = saved, .asks_twice = true})) {
        move = leave_to_title;
    }
    if (button("Exit", {.key = Key::x, .note = saved, .asks_twice = true})) {
        move = [](Context&) { return Transition::quit(); };
    }
    return move;
}

void PauseMenu::add_key_hints(const Context& context, std::vector<view::Hint>& hints) {
    if (!context.ui.on_pad()) {
        hints.insert(hints.end(), {{bound_in_menus(context, Action::mute), context.sound.muted() ? "Unmute" : "Mute"},
                                   {{Key::left_bracket, Key::right_bracket}, "Track"},
                                   {{Key::minus, Key::equals}, "Effects"},
                                   {{Key::comma, Key::period}, "Music"},
                                   {{Key::semicolon, Key::apostrophe}, "HUD"}});
    }
}

} // namespace meatslicer::app
