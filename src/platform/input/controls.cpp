#include "meatslicer/platform/controls.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>

namespace meatslicer::platform {
namespace {

static_assert(static_cast<int>(Key::backslash) == SDL_SCANCODE_BACKSLASH);
static_assert(static_cast<int>(Key::f12) == SDL_SCANCODE_F12);
static_assert(static_cast<int>(Key::up) == SDL_SCANCODE_UP);
static_assert(static_cast<int>(Key::keypad_period) == SDL_SCANCODE_KP_PERIOD);
static_assert(static_cast<int>(PadButton::touchpad) == SDL_CONTROLLER_BUTTON_TOUCHPAD);
static_assert(static_cast<int>(Key::right_command) == SDL_SCANCODE_RGUI);
static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

struct NamedButton {
    Control control;
    std::string_view stored;
    std::string_view label;
    /// Where these differ from `label`.
    std::string_view playstation;
    std::string_view nintendo;
};

constexpr auto named_buttons = std::to_array<NamedButton>({
    {MouseButton::left, "mouse:left", "LMB"},
    {MouseButton::middle, "mouse:middle", "MMB"},
    {MouseButton::right, "mouse:right", "RMB"},
    {MouseButton::back, "mouse:back", "Mouse 4"},
    {MouseButton::forward, "mouse:forward", "Mouse 5"},
    {MouseButton::wheel_up, "mouse:wheelup", "Wheel up"},
    {MouseButton::wheel_down, "mouse:wheeldown", "Wheel down"},
    {MouseButton::wheel_left, "mouse:wheelleft", "Wheel left"},
    {MouseButton::wheel_right, "mouse:wheelright", "Wheel right"},
    {PadButton::a, "pad:a", "A", "Cross", "B"},
    {PadButton::b, "pad:b", "B", "Circle", "A"},
    {PadButton::x, "pad:x", "X", "Square", "Y"},
    {PadButton::y, "pad:y", "Y", "Triangle", "X"},
    {PadButton::back, "pad:back", "Back", "Share", "-"},
    {PadButton::guide, "pad:guide", "Guide", "PS", "Home"},
    {PadButton::start, "pad:start", "Start", "Options", "+"},
    {PadButton::left_stick, "pad:leftstick", "LS", "L3"},
    {PadButton::right_stick, "pad:rightstick", "RS", "R3"},
    {PadButton::left_shoulder, "pad:leftshoulder", "LB", "L1", "L"},
    {PadButton::right_shoulder, "pad:rightshoulder", "RB", "R1", "R"},
    {PadButton::up, "pad:dpup", "D-pad up"},
    {PadButton::down, "pad:dpdown", "D-pad down"},
    {PadButton::left, "pad:dpleft", "D-pad left"},
    {PadButton::right, "pad:dpright", "D-pad right"},
    {PadButton::extra, "pad:misc1", "Share", "Mic", "Capture"},
    {PadButton::paddle_1, "pad:paddle1", "Paddle 1"},
    {PadButton::paddle_2, "pad:paddle2", "Paddle 2"},
    {PadButton::paddle_3, "pad:paddle3", "Paddle 3"},
    {PadButton::paddle_4, "pad:paddle4", "Paddle 4"},
    {PadButton::touchpad, "pad:touchpad", "Touchpad"},
    {PadButton::left_trigger, "pad:lefttrigger", "LT", "L2", "ZL"},
    {PadButton::right_trigger, "pad:righttrigger", "RT", "R2", "ZR"},
});

constexpr auto short_key_labels = std::to_array<std::pair<Key, std::string_view>>({
    {Key::enter, "Enter"},
    {Key::escape, "Esc"},
    {Key::left_shift, "Shift"},
    {Key::right_shift, "R Shift"},
    {Key::left_control, "Ctrl"},
    {Key::right_control, "R Ctrl"},
    {Key::left_alt, "Alt"},
    {Key::right_alt, "R Alt"},
    {Key::page_up, "PgUp"},
    {Key::page_down, "PgDn"},
});

constexpr std::string_view key_prefix = "key:";
/// In the order of DeviceKind.
constexpr std::array<std::string_view, 3> number_prefixes{"key:#", "mouse:#", "pad:#"};

struct Twin {
    Key keypad;
    Key twin;
    std::optional<Key> without_num_lock;
};

constexpr auto twins = std::to_array<Twin>({
    {Key::keypad_enter, Key::enter},
    {Key::keypad_minus, Key::minus},
    {Key::keypad_plus, Key::equals},
    {Key::keypad_divide, Key::slash},
    {Key::keypad_period, Key::period, Key::delete_forward},
    {Key::keypad_1, Key::digit_1, Key::end},
    {Key::keypad_2, Key::digit_2, Key::down},
    {Key::keypad_3, Key::digit_3, Key::page_down},
    {Key::keypad_4, Key::digit_4, Key::left},
    {Key::keypad_5, Key::digit_5},
    {Key::keypad_6, Key::digit_6, Key::right},
    {Key::keypad_7, Key::digit_7, Key::home},
    {Key::keypad_8, Key::digit_8, Key::up},
    {Key::keypad_9, Key::digit_9, Key::page_up},
    {Key::keypad_0, Key::digit_0},
});

const NamedButton* button_for(Control control) {
    const auto place = std::ranges::find(named_buttons, control, &NamedButton::control);
    return place == named_buttons.end() ? nullptr : &*place;
}

std::string key_label(int code) {
    for (const auto& [key, label] : short_key_labels) {
        if (static_cast<int>(key) == code) {
            return std::string(label);
        }
    }
    const auto scancode = static_cast<SDL_Scancode>(code);
    const SDL_Keycode letter = SDL_GetKeyFromScancode(scancode);
    // The number row bears digits even where they need Shift, and keys of other scripts bear Latin letters too.
    const bool is_digit = scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0;
    const bool is_latin = letter > 0 && letter < 256;
    const std::string label = is_latin && !is_digit ? SDL_GetKeyName(letter) : SDL_GetScancodeName(scancode);
    return !label.empty() ? label : scancode == SDL_SCANCODE_NONUSBACKSLASH ? "<>" : "Key " + std::to_string(code);
}

} // namespace

std::string label_of(Control control, PadStyle style) {
    if (control.device == DeviceKind::keyboard) {
        return key_label(control.code);
    }
    const NamedButton* button = button_for(control);
    if (button == nullptr) {
        return "Button " + std::to_string(control.code);
    }
    const std::string_view own = style == PadStyle::playstation ? button->playstation
                                 : style == PadStyle::nintendo  ? button->nintendo
                                                                : button->label;
    return std::string(own.empty() ? button->label : own);
}

bool stands_for(Control pressed, Control wanted, bool num_lock) {
    const auto is_twin = [&](const Twin& entry) {
        return pressed == entry.keypad &&
               (wanted == entry.twin || (!num_lock && entry.without_num_lock && wanted == *entry.without_num_lock));
    };
    return pressed == wanted || std::ranges::any_of(twins, is_twin);
}

std::string stored_name(Control control) {
    if (const NamedButton* button = button_for(control)) {
        return std::string(button->stored);
    }
    // Some keys have no name, and some share one.
    const std::string named = std::string(key_prefix) + SDL_GetScancodeName(static_cast<SDL_Scancode>(control.code));
    return control_named(named) == control
               ? named
               : std::string(number_prefixes[static_cast<std::size_t>(control.device)]) + std::to_string(control.code);
}

std::optional<Control> control_named(std::string_view name) {
    const std::string text(name);
    for (std::size_t device = 0; device < number_prefixes.size(); ++device) {
        const std::string_view prefix = number_prefixes[device];
        const int code = name.starts_with(prefix) ? SDL_atoi(text.c_str() + prefix.size()) : 0;
        if (code > 0 && code < SDL_NUM_SCANCODES) {
            return std::to_array<Control>(
                {static_cast<Key>(code), static_cast<MouseButton>(code), static_cast<PadButton>(code)})[device];
        }
    }
    if (SDL_strncasecmp(text.c_str(), key_prefix.data(), key_prefix.size()) == 0) {
        const SDL_Scancode scancode = SDL_GetScancodeFromName(text.c_str() + key_prefix.size());
        return scancode == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional<Control>(static_cast<Key>(scancode));
    }
    for (const NamedButton& button : named_buttons) {
        if (SDL_strcasecmp(text.c_str(), std::string(button.stored).c_str()) == 0) {
            return button.control;
        }
    }
    return std::nullopt;
}

} // namespace meatslicer::platform
