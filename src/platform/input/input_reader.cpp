#include "platform/input/input_reader.hpp"

#include <algorithm>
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
/// A jogged desk must not take the game away from the pad.
constexpr double deliberate_mouse_move = 12;
constexpr Vec2 unmoved_pointer{720, 320};
/// A desktop may animate its way to fullscreen, and reports stray motion as it goes.
constexpr double longest_reshaping = 1.5;
constexpr double pointer_settling = 0.2;
/// Longer than a click.
constexpr double deliberate_hold = 0.2;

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

bool InputReader::Repeater::fires(bool pressed, bool held, double seconds) {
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

InputReader::InputReader() {
    input_.pointer = unmoved_pointer;
}

void InputReader::begin_frame(double seconds) {
    spent_left_ -= seconds;
    if (spent_left_ <= 0) {
        input_.held_controls.insert(input_.held_controls.end(), spent_.begin(), spent_.end());
        spent_.clear();
    }
    input_.seconds = seconds;
    input_.pointer_moved = false;
    input_.wheel = 0;
    input_.presses.clear();
    input_.repeats.clear();
    input_.text.clear();
}

void InputReader::set_held(Control control, bool down) {
    std::erase(input_.held_controls, control);
    std::erase(spent_, control);
    if (down) {
        input_.held_controls.push_back(control);
        input_.presses.push_back(control);
        input_.device = control.device;
        input_.interrupted = false;
    }
}

void InputReader::read_key(const SDL_KeyboardEvent& event) {
    const auto key = static_cast<Key>(event.keysym.scancode);
    const bool down = event.type == SDL_KEYDOWN;
    if (event.keysym.scancode == SDL_SCANCODE_UNKNOWN) {
        return;
    }
    input_.num_lock = (event.keysym.mod & KMOD_NUM) != 0;
    if (event.repeat != 0) {
        input_.repeats.emplace_back(key);
    } else if (down && stands_for(key, Key::enter, true) && input_.alt_held()) {
        // The other way to fullscreen, which must not also press a button.
        input_.presses.emplace_back(Key::f11);
    } else {
        set_held(key, down);
    }
}

void InputReader::read_motion(const SDL_MouseMotionEvent& event) {
    pointer_ = {1.0 * event.x, 1.0 * event.y};
    input_.pointer_present = true;
    if (input_.device != DeviceKind::pad || !core::within(*pointer_, pointer_when_put_down_, deliberate_mouse_move)) {
        input_.device = DeviceKind::mouse;
        input_.pointer_moved = true;
        pointer_when_put_down_ = *pointer_;
    }
}

void InputReader::read_wheel(const SDL_MouseWheelEvent& event) {
    input_.wheel += event.y;
    if (event.y != 0 || event.x != 0) {
        const MouseButton notch = event.y != 0 ? (event.y > 0 ? MouseButton::wheel_up : MouseButton::wheel_down)
                                               : (event.x > 0 ? MouseButton::wheel_right : MouseButton::wheel_left);
        set_held(notch, true);
        set_held(notch, false);
    }
}

void InputReader::pin_pointer() {
    if (input_.pointer_present) {
        pin_left_ = longest_reshaping;
        settling_left_ = pointer_settling;
    }
}

void InputReader::place_pointer(const Letterbox& letterbox) {
    const bool reshaped = std::exchange(viewport_, letterbox.viewport) != letterbox.viewport;
    if (pin_left_ > 0 && reshaped) {
        settling_left_ = pointer_settling;
    }
    const std::optional<Vec2> reported = std::exchange(pointer_, std::nullopt);
    if (settling_left_ > 0) {
        input_.pointer_moved = false;
        warp_ = input_.pointer;
    } else if (reported) {
        input_.pointer = letterbox.to_canvas(*reported);
    }
    pin_left_ -= input_.seconds;
    settling_left_ -= input_.seconds;
}

void InputReader::read_axis(const SDL_ControllerAxisEvent& event) {
    if (pads_.move_axis(event)) {
        input_.device = DeviceKind::pad;
    }
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const Control trigger =
            event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PadButton::left_trigger : PadButton::right_trigger;
        const bool was_down = input_.held(trigger);
        const double pull = pads_.axis(static_cast<SDL_GameControllerAxis>(event.axis));
        if ((pull > (was_down ? trigger_release : trigger_press)) != was_down) {
            set_held(trigger, !was_down);
        }
    }
}

void InputReader::read_window(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED) {
        interrupt();
    } else if (event.event == SDL_WINDOWEVENT_LEAVE) {
        input_.pointer_present = false;
    }
}

void InputReader::read(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: read_key(event.key); break;
    case SDL_TEXTINPUT: input_.text += event.text.text; break;
    case SDL_MOUSEMOTION: read_motion(event.motion); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        pointer_ = {1.0 * event.button.x, 1.0 * event.button.y};
        set_held(static_cast<MouseButton>(event.button.button), event.type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_WINDOWEVENT: read_window(event.window); break;
    case SDL_MOUSEWHEEL: read_wheel(event.wheel); break;
    case SDL_KEYMAPCHANGED: ++input_.layout_changes; break;
    case SDL_CONTROLLERDEVICEADDED: pads_.plug(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pads_.unplug(event.cdevice.which) && input_.device == DeviceKind::pad) {
            interrupt();
            input_.device = DeviceKind::keyboard;
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN: pads_.take_in_hand(event.cbutton.which); [[fallthrough]];
    case SDL_CONTROLLERBUTTONUP:
        set_held(static_cast<PadButton>(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION: read_axis(event.caxis); break;
    default: break;
    }
}

void InputReader::read_menu() {
    const FrameInput& in = input_;
    const bool typing = SDL_IsTextInputActive() == SDL_TRUE;
    const bool letters_steer = !typing && !in.shortcut_held();
    MenuInput& menu = input_.menu;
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

const FrameInput& InputReader::end_frame(const Letterbox& letterbox, const WindowOptions& options) {
    place_pointer(letterbox);
    input_.left_stick = pads_.stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, options.move_dead_zone);
    input_.right_stick = pads_.stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY, options.aim_dead_zone);
    input_.pad_style = pads_.style();
    read_menu();
    return input_;
}

void InputReader::interrupt() {
    input_.held_controls.clear();
    spent_.clear();
    input_.interrupted = true;
}

void InputReader::spend_presses(bool by_a_menu) {
    for (const Control control :
         std::to_array<Control>({MouseButton::left, Key::enter, Key::keypad_enter, Key::space, PadButton::a})) {
        if (by_a_menu && input_.pressed(control) && std::erase(input_.held_controls, control) > 0) {
            spent_.push_back(control);
            spent_left_ = deliberate_hold;
        }
    }
    for (Repeater& repeater : repeaters_) {
        repeater.stop();
    }
}

void InputReader::rumble(double strength) {
    if (input_.device == DeviceKind::pad) {
        pads_.rumble(strength);
    }
}

std::string clipboard_text() {
    const SdlHandle<char> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

} // namespace meatslicer::platform
