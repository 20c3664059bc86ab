#pragma once

#include "meatslicer/core/geometry.hpp"
#include "meatslicer/platform/controls.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace meatslicer::platform {

/// What menus listen to. These cannot be rebound, so no rebinding can lock a player out.
struct MenuInput {
    /// Arrows, WASD, the d-pad and the left stick. They repeat when held.
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;
    /// Enter, Space, pad A.
    bool confirm = false;
    /// Escape, pad B.
    bool back = false;
    /// Page Up and Page Down, Shift+Tab and Tab, the shoulder buttons.
    bool previous_tab = false;
    bool next_tab = false;
};

/// Everything that the player did since the last frame. Plain data, so a test can fill one in.
struct FrameInput {
    /// Real time since the last frame, at most a quarter of a second.
    double seconds = 0;
    MenuInput menu;

    /// In canvas pixels; outside the canvas when over the letterbox.
    core::Vec2 pointer;
    bool pointer_moved = false;
    /// False until the mouse first moves, and while it is outside the window.
    bool pointer_present = false;
    /// Notches, positive away from the player.
    int wheel = 0;
    /// Past the dead zone and no longer than 1.
    core::Vec2 left_stick;
    core::Vec2 right_stick;

    std::vector<Control> held_controls;
    /// In order. A tap shorter than a frame is here though it is no longer held.
    std::vector<Control> presses;
    /// The system's key repeats, for text fields.
    std::vector<Control> repeats;
    /// UTF-8. Arrives only on frames after one that asked for text. While it does, WASD and Space are
    /// left out of `menu`.
    std::string text;

    /// The device that was touched last.
    DeviceKind device = DeviceKind::keyboard;
    PadStyle pad_style = PadStyle::xbox;

    bool num_lock = true;
    /// Goes up when the keyboard's layout changes, and with it the keys' labels.
    int layout_changes = 0;
    /// Since the last press, focus was lost, the window was minimised or the pad in hand was unplugged.
    bool interrupted = false;

    bool held(Control control) const { return has(held_controls, control); }
    bool pressed(Control control) const { return has(presses, control); }
    bool pressed_or_repeated(Control control) const { return pressed(control) || has(repeats, control); }
    bool clicked() const { return pressed(MouseButton::left); }
    bool shift_held() const { return held(Key::left_shift) || held(Key::right_shift); }
    bool alt_held() const { return held(Key::left_alt) || held(Key::right_alt); }
    /// Control, or Command on a Mac.
    bool shortcut_held() const {
        return held(Key::left_control) || held(Key::right_control) || held(Key::left_command) ||
               held(Key::right_command);
    }
    std::string label(Control control) const { return label_of(control, pad_style); }

private:
    bool has(const std::vector<Control>& controls, Control wanted) const {
        return std::ranges::any_of(controls, [&](Control control) { return stands_for(control, wanted, num_lock); });
    }
};

std::string clipboard_text();
void set_clipboard_text(const std::string& text);

} // namespace meatslicer::platform
