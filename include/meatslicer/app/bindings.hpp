#pragma once

#include "meatslicer/core/containers.hpp"
#include "meatslicer/platform/input.hpp"
#include "meatslicer/storage/settings.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace meatslicer::app {

MEATSLICER_ENUM(Action, move_up, move_left, move_down, move_right, fire, dash, swap, use, search, auto_draft, pause,
                mute, next_track, gun_1, gun_2, gun_3, gun_4, gun_5, gun_6, gun_7, next_gun, previous_gun)

/// Only a butcher who keeps guns, or tools, has a use for it.
constexpr bool chooses_gun(Action action) {
    return action >= Action::gun_1;
}

/// In the order of their slots.
inline constexpr std::array gun_actions{Action::gun_1, Action::gun_2, Action::gun_3, Action::gun_4,
                                        Action::gun_5, Action::gun_6, Action::gun_7};

/// The first two take a key or a mouse button.
MEATSLICER_ENUM(Slot, primary, alternate, pad)

/// "Move up", "Use active".
std::string_view title_of(Action action);

/// Which control does what in play. The sticks always move and aim, and Escape and Start always pause.
class Bindings {
public:
    /// Reads `settings.keys` and `settings.pad`, and writes every change back to them.
    explicit Bindings(storage::Settings& settings);

    std::optional<platform::Control> control(Action action, Slot slot) const { return table_[action][slot]; }
    /// The one to show in a prompt for this device.
    std::optional<platform::Control> prompt(Action action, platform::DeviceKind device) const;

    /// The same, unless the menus have a use of their own for it.
    std::optional<platform::Control> menu_prompt(Action action, platform::DeviceKind device) const;
    /// A line for each name in the settings that means nothing.
    const std::vector<std::string>& problems() const { return problems_; }

    static bool fits(Slot slot, platform::Control control);
    /// `control` must fit the slot; none empties it. A clash is allowed, and `clashes` reports it.
    void bind(Action action, Slot slot, std::optional<platform::Control> control);
    /// What else this slot's control does in play.
    std::vector<std::string_view> clashes(Action action, Slot slot) const;
    void reset();

    bool held(Action action, const platform::FrameInput& input) const;
    bool pressed(Action action, const platform::FrameInput& input) const;
    /// Ignores the controls that any menu has a use for, so that one press never does two things.
    bool pressed_in_menu(Action action, const platform::FrameInput& input) const;

private:
    using Row = core::EnumMap<Slot, std::optional<platform::Control>>;

    void load();
    void yield_gun_defaults();
    void load_names(const storage::Bindings& stored, bool for_pad);
    /// A keypad key also does what its twin is bound to, unless it has a binding of its own.
    bool does(Action action, platform::Control control, const platform::FrameInput& input) const;

    storage::Settings& settings_;
    core::EnumMap<Action, Row> table_;
    std::vector<std::string> problems_;
};

} // namespace meatslicer::app
