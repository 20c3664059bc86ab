#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace meatslicer::platform {

/// A place on the keyboard, named as on a US layout. The values are USB usage ids, as SDL's scancodes are, and keys
/// with no name here work too.
// clang-format off
enum class Key {
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    home = 74, page_up, delete_forward, end, page_down, right, left, down, up,
    keypad_divide = 84, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9, keypad_0, keypad_period,
    left_control = 224, left_shift, left_alt, left_command, right_control, right_shift, right_alt, right_command,
};
// clang-format on

/// Buttons with no name here work too. A notch of the wheel is a press that is never held.
enum class MouseButton { left = 1, middle, right, back, forward, wheel_up = 256, wheel_down, wheel_left, wheel_right };

/// Named by position, as on an Xbox pad. The triggers count as buttons.
// clang-format off
enum class PadButton {
    a, b, x, y, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder, up, down, left, right,
    extra, paddle_1, paddle_2, paddle_3, paddle_4, touchpad,
    left_trigger = 30, right_trigger,
};
// clang-format on

enum class DeviceKind { keyboard, mouse, pad };
enum class PadStyle { xbox, playstation, nintendo };

/// Anything that can be held down. Converts from each kind, so that `input.pressed(Key::h)` reads well.
struct Control {
    DeviceKind device;
    int code;

    constexpr Control(Key key) : device(DeviceKind::keyboard), code(static_cast<int>(key)) {}
    constexpr Control(MouseButton button) : device(DeviceKind::mouse), code(static_cast<int>(button)) {}
    constexpr Control(PadButton button) : device(DeviceKind::pad), code(static_cast<int>(button)) {}
    friend constexpr bool operator==(Control, Control) = default;
};

/// Whether one is the other, or the keypad's twin of it. With Num Lock off its keys are also arrows, End and the like.
bool stands_for(Control pressed, Control wanted, bool num_lock);

/// What is printed on the control: the letter of the present keyboard layout, "LMB", "RT", "Cross".
std::string label_of(Control control, PadStyle style = PadStyle::xbox);

/// The name in a settings file, the same on every layout: "key:W", "mouse:left", "pad:righttrigger".
/// A key or button that SDL cannot name goes by its number, as in "key:#100".
std::string stored_name(Control control);
std::optional<Control> control_named(std::string_view name);

} // namespace meatslicer::platform
