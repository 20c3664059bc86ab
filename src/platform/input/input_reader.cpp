#include "platform/input/input_reader.hpp"

#include <algorithm>
#include <utility>

namespace meatslicer::platform {
namespace {

using core::Vec2;

/// A jogged desk must not take the game away from the pad.
constexpr double deliberate_mouse_move = 12;
constexpr Vec2 unmoved_pointer{720, 320};
/// A desktop may animate its way to fullscreen, and reports stray motion as it goes.
constexpr double longest_reshaping = 1.5;
constexpr double pointer_settling = 0.2;

} // namespace

InputReader::InputReader() {
    merged_.input.pointer = unmoved_pointer;
}

template <class Action>
void InputReader::for_all(Action action) {
    action(merged_);
    action(keyboard_);
    for (auto& [id, pad] : pads_.all()) {
        action(pad.buttons);
    }
}

void InputReader::begin_frame(double seconds) {
    for_all([seconds](ButtonState& buttons) { buttons.begin_frame(seconds); });
}

void InputReader::set_held(Control control, bool down) {
    merged_.set_held(control, down);
    keyboard_.set_held(control, down);
}

void InputReader::read_key(const SDL_KeyboardEvent& event) {
    const auto key = static_cast<Key>(event.keysym.scancode);
    const bool down = event.type == SDL_KEYDOWN;
    if (event.keysym.scancode == SDL_SCANCODE_UNKNOWN) {
        return;
    }
    merged_.input.num_lock = (event.keysym.mod & KMOD_NUM) != 0;
    if (event.repeat != 0) {
        merged_.input.repeats.emplace_back(key);
    } else if (down && stands_for(key, Key::enter, true) && merged_.input.alt_held()) {
        // The other way to fullscreen, which must not also press a button.
        merged_.input.presses.emplace_back(Key::f11);
    } else {
        set_held(key, down);
    }
}

void InputReader::read_motion(const SDL_MouseMotionEvent& event) {
    pointer_ = {1.0 * event.x, 1.0 * event.y};
    merged_.input.pointer_present = true;
    keyboard_.input.device = DeviceKind::mouse;
    keyboard_.input.pointer_moved = true;
    if (merged_.input.device != DeviceKind::pad ||
        !core::within(*pointer_, pointer_when_put_down_, deliberate_mouse_move)) {
        merged_.input.device = DeviceKind::mouse;
        merged_.input.pointer_moved = true;
        pointer_when_put_down_ = *pointer_;
    }
}

void InputReader::read_wheel(const SDL_MouseWheelEvent& event) {
    merged_.input.wheel += event.y;
    if (event.y != 0 || event.x != 0) {
        const MouseButton notch = event.y != 0 ? (event.y > 0 ? MouseButton::wheel_up : MouseButton::wheel_down)
                                               : (event.x > 0 ? MouseButton::wheel_right : MouseButton::wheel_left);
        set_held(notch, true);
        set_held(notch, false);
    }
}

void InputReader::pin_pointer() {
    if (merged_.input.pointer_present) {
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
        merged_.input.pointer_moved = false;
        keyboard_.input.pointer_moved = false;
        warp_ = merged_.input.pointer;
    } else if (reported) {
        merged_.input.pointer = letterbox.to_canvas(*reported);
    }
    pin_left_ -= merged_.input.seconds;
    settling_left_ -= merged_.input.seconds;
}

void InputReader::read_axis(const SDL_ControllerAxisEvent& event) {
    if (pads_.move_axis(event)) {
        merged_.input.device = DeviceKind::pad;
    }
    const bool is_left = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (is_left || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const PadButton trigger = is_left ? PadButton::left_trigger : PadButton::right_trigger;
        Pad& pad = pads_.all()[event.which];
        pad.buttons.pull_trigger(trigger, pad.axes[event.axis]);
        merged_.pull_trigger(trigger, pads_.in_hand()->axes[event.axis]);
    }
}

void InputReader::read_button(const SDL_ControllerButtonEvent& event) {
    const auto button = static_cast<PadButton>(event.button);
    merged_.set_held(button, event.type == SDL_CONTROLLERBUTTONDOWN);
    pads_.set_held(event.which, button, event.type == SDL_CONTROLLERBUTTONDOWN);
}

void InputReader::read_window(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED) {
        for_all([](ButtonState& buttons) { buttons.interrupt(); });
    } else if (event.event == SDL_WINDOWEVENT_LEAVE) {
        merged_.input.pointer_present = false;
    }
}

void InputReader::read(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: read_key(event.key); break;
    case SDL_TEXTINPUT: merged_.input.text += event.text.text; break;
    case SDL_MOUSEMOTION: read_motion(event.motion); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        pointer_ = {1.0 * event.button.x, 1.0 * event.button.y};
        set_held(static_cast<MouseButton>(event.button.button), event.type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_WINDOWEVENT: read_window(event.window); break;
    case SDL_MOUSEWHEEL: read_wheel(event.wheel); break;
    case SDL_KEYMAPCHANGED: ++merged_.input.layout_changes; break;
    case SDL_CONTROLLERDEVICEADDED: pads_.plug(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pads_.unplug(event.cdevice.which) && merged_.input.device == DeviceKind::pad) {
            merged_.interrupt();
            merged_.input.device = DeviceKind::keyboard;
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: read_button(event.cbutton); break;
    case SDL_CONTROLLERAXISMOTION: read_axis(event.caxis); break;
    default: break;
    }
}

void InputReader::finish_keyboard() {
    const FrameInput& all = merged_.input;
    FrameInput& own = keyboard_.input;
    own.pointer = all.pointer;
    own.pointer_present = all.pointer_present;
    own.wheel = all.wheel;
    own.repeats = all.repeats;
    own.text = all.text;
    own.num_lock = all.num_lock;
    own.layout_changes = all.layout_changes;
    keyboard_.read_menu();
}

void InputReader::end_frame(const Letterbox& letterbox, DeadZones dead_zones) {
    place_pointer(letterbox);
    const Pad nothing;
    const Pad* in_hand = pads_.in_hand();
    (in_hand != nullptr ? *in_hand : nothing).describe(merged_.input, dead_zones);
    merged_.read_menu();
    finish_keyboard();

    devices_.merged = merged_.input;
    devices_.untouched.seconds = merged_.input.seconds;
    devices_.in_hand = merged_.input.device == DeviceKind::pad ? pads_.id_in_hand() : keyboard_and_mouse;
    devices_.each.resize(pads_.all().size() + 1);
    auto device = devices_.each.begin();
    device->input = keyboard_.input;
    for (auto& [id, pad] : pads_.all()) {
        FrameInput& own = pad.buttons.input;
        own.seconds = merged_.input.seconds;
        own.device = DeviceKind::pad;
        pad.describe(own, pad.dead_zones.value_or(dead_zones));
        pad.buttons.read_menu();
        *++device = {id, pad.name, pad.identity, own};
    }
}

void InputReader::spend_presses(bool by_a_menu) {
    for_all([by_a_menu](ButtonState& buttons) { buttons.spend_presses(by_a_menu); });
}

std::string clipboard_text() {
    const SdlHandle<char> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

} // namespace meatslicer::platform
