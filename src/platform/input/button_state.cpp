#include "platform/input/button_state.hpp"

#include <SDL.h>

#include <cmath>
#include <utility>

namespace meatslicer::platform {
namespace {

using core::Vec2;

constexpr double repeat_delay = 0.36;
constexpr double repeat_interval = 0.07;
constexpr double menu_tilt = 0.55;
// Apart, so that a trigger resting near the line does not chatter.
constexpr double trigger_press = 0.35;
constexpr double trigger_release = 0.25;
/// Longer than a click.
constexpr double deliberate_hold = 0.2;

constexpr auto confirming_controls =
    std::to_array<Control>({MouseButton::left, Key::enter, Key::keypad_enter, Key::space, PadButton::a});

struct MenuDirection {
    bool MenuInput::*flag;
    Key arrow;
    Key letter;
    PadButton button;
    Vec2 way;
};

constexpr std::array<MenuDirection, 4> menu_directions{{
    {&MenuInput::up, Key::up, Key::w, PadButton::up, {0, -1}},
    {&MenuInput::down, Key::down, Key::s, PadButton::down, {0, 1}},
    {&MenuInput::left, Key::left, Key::a, PadButton::left, {-1, 0}},
    {&MenuInput::right, Key::right, Key::d, PadButton::right, {1, 0}},
}};

} // namespace

bool ButtonState::Repeater::fires(bool pressed, bool held, double seconds) {
    const bool was_held = std::exchange(was_held_, held);
    if (pressed || (held && !was_held)) {
        repeating_ = true;
        wait_ = repeat_delay;
        return true;
    }
    wait_ -= seconds;
    if (held && repeating_ && wait_ <= 0) {
        wait_ = repeat_interval;
        return true;
    }
    return false;
}

void ButtonState::begin_frame(double seconds) {
    for (Click& click : clicks_) {
        click.seconds_left -= seconds;
        if (click.seconds_left <= 0 && click.is_spent) {
            input.held_controls.push_back(click.control);
        }
    }
    std::erase_if(clicks_, [](const Click& click) { return click.seconds_left <= 0; });
    input.seconds = seconds;
    input.pointer_moved = false;
    input.wheel = 0;
    input.presses.clear();
    input.repeats.clear();
    input.text.clear();
}

void ButtonState::set_held(Control control, bool down) {
    std::erase(input.held_controls, control);
    std::erase_if(clicks_, [control](const Click& click) { return click.control == control; });
    if (!down) {
        return;
    }
    input.held_controls.push_back(control);
    input.presses.push_back(control);
    input.device = control.device;
    input.interrupted = false;
    if (std::ranges::count(confirming_controls, control) > 0) {
        clicks_.push_back({control, deliberate_hold});
    }
}

void ButtonState::pull_trigger(PadButton trigger, double pull) {
    const bool was_down = input.held(trigger);
    if ((pull > (was_down ? trigger_release : trigger_press)) != was_down) {
        set_held(trigger, !was_down);
    }
}

void ButtonState::read_menu() {
    const FrameInput& in = input;
    const bool typing = SDL_IsTextInputActive() == SDL_TRUE;
    const bool letters_steer = !typing && !in.shortcut_held();
    MenuInput& menu = input.menu;
    for (std::size_t index = 0; index < menu_directions.size(); ++index) {
        const auto& [flag, arrow, letter, button, way] = menu_directions[index];
        const double along = core::dot(in.left_stick, way);
        const bool tilted = along > menu_tilt && along > std::abs(core::cross(in.left_stick, way));
        menu.*flag = repeaters_[index].fires(
            in.pressed(arrow) || in.pressed(button) || (letters_steer && in.pressed(letter)),
            in.held(arrow) || in.held(button) || (letters_steer && in.held(letter)) || tilted, in.seconds);
    }
    const bool tab = in.pressed(Key::tab) && !in.alt_held();
    menu.confirm = in.pressed(Key::enter) || in.pressed(PadButton::a) || (!typing && in.pressed(Key::space));
    menu.back = in.pressed(Key::escape) || in.pressed(PadButton::b);
    menu.previous_tab = in.pressed(Key::page_up) || in.pressed(PadButton::left_shoulder) || (tab && in.shift_held());
    menu.next_tab = in.pressed(Key::page_down) || in.pressed(PadButton::right_shoulder) || (tab && !in.shift_held());
}

void ButtonState::interrupt() {
    input.held_controls.clear();
    clicks_.clear();
    input.interrupted = true;
}

void ButtonState::spend_presses(bool by_a_menu) {
    // Not only this frame's: a screen that several share closes on the last one's press.
    for (Click& click : clicks_) {
        click.is_spent = click.is_spent || (by_a_menu && std::erase(input.held_controls, click.control) > 0);
    }
    for (Repeater& repeater : repeaters_) {
        repeater.stop();
    }
}

} // namespace meatslicer::platform
