#include "meatslicer/app/bindings.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace meatslicer::app {
namespace {

using platform::Control;
using platform::DeviceKind;
using platform::Key;
using platform::MouseButton;
using platform::PadButton;

struct Default {
    std::string_view title;
    std::optional<Control> primary;
    std::optional<Control> alternate;
    std::optional<Control> pad;
};

/// In the order of Action. On a pad all that a fight needs is under the fingers, so the thumbs stay on the sticks.
constexpr core::EnumMap<Action, Default> defaults{{{
    {"Move up", Key::w, Key::up, PadButton::up},
    {"Move left", Key::a, Key::left, PadButton::left},
    {"Move down", Key::s, Key::down, PadButton::down},
    {"Move right", Key::d, Key::right, PadButton::right},
    {"Fire", MouseButton::left, {}, PadButton::right_trigger},
    {"Dash", Key::left_shift, Key::right_shift, PadButton::left_trigger},
    {"Swap weapon", Key::r, {}, PadButton::right_shoulder},
    {"Use active", Key::space, {}, PadButton::left_shoulder},
    {"Search wall", Key::f, {}, PadButton::a},
    {"Auto-Draft", Key::t, {}, PadButton::back},
    {"Pause", Key::p, Key::escape, PadButton::start},
    {"Mute", Key::m, {}, {}},
    {"Next track", Key::n, {}, {}},
}}};

bool works_menus(Control control) {
    static constexpr auto controls = std::to_array<Control>({Key::enter,
                                                             Key::keypad_enter,
                                                             Key::space,
                                                             Key::escape,
                                                             Key::tab,
                                                             Key::page_up,
                                                             Key::page_down,
                                                             Key::up,
                                                             Key::down,
                                                             Key::left,
                                                             Key::right,
                                                             Key::w,
                                                             Key::a,
                                                             Key::s,
                                                             Key::d,
                                                             MouseButton::left,
                                                             PadButton::a,
                                                             PadButton::b,
                                                             PadButton::up,
                                                             PadButton::down,
                                                             PadButton::left,
                                                             PadButton::right,
                                                             PadButton::left_shoulder,
                                                             PadButton::right_shoulder});
    return std::ranges::find(controls, control) != controls.end();
}

std::string name_or_blank(const std::optional<Control>& control) {
    return control ? platform::stored_name(*control) : "";
}

/// A blank or absent name empties the slot; a name that makes no sense leaves the default in it.
void load_slot(const storage::Bindings& stored, Action action, Slot slot, std::optional<Control>& control) {
    const auto names = stored.find(std::string(core::name_of(action)));
    const std::size_t place = slot == Slot::alternate ? 1 : 0;
    if (names == stored.end()) {
        return;
    }
    if (place >= names->second.size() || names->second[place].empty()) {
        control.reset();
    } else if (const auto named = platform::control_named(names->second[place]);
               named && Bindings::fits(slot, *named)) {
        control = named;
    }
}

} // namespace

std::string_view title_of(Action action) {
    return defaults[action].title;
}

Bindings::Bindings(storage::Settings& settings) : settings_(settings) {
    load();
}

void Bindings::load() {
    for (const Action action : core::all_of<Action>()) {
        const Default& usual = defaults[action];
        table_[action] = {{usual.primary, usual.alternate, usual.pad}};
        for (const Slot slot : core::all_of<Slot>()) {
            load_slot(slot == Slot::pad ? settings_.pad : settings_.keys, action, slot, table_[action][slot]);
        }
    }
}

std::optional<Control> Bindings::prompt(Action action, DeviceKind device) const {
    const Row& row = table_[action];
    if (device == DeviceKind::pad) {
        return row[Slot::pad];
    }
    return row[Slot::primary] ? row[Slot::primary] : row[Slot::alternate];
}

bool Bindings::fits(Slot slot, Control control) {
    return (slot == Slot::pad) == (control.device == DeviceKind::pad) &&
           platform::control_named(platform::stored_name(control)) == control;
}

void Bindings::bind(Action action, Slot slot, std::optional<Control> control) {
    Row& row = table_[action];
    row[slot] = control;
    const std::string name(core::name_of(action));
    if (slot == Slot::pad) {
        settings_.pad[name] = {name_or_blank(control)};
    } else {
        settings_.keys[name] = {name_or_blank(row[Slot::primary]), name_or_blank(row[Slot::alternate])};
    }
}

std::vector<Action> Bindings::clashes(Action action, Slot slot) const {
    const std::optional<Control>& control = table_[action][slot];
    std::vector<Action> others;
    for (const Action other : core::all_of<Action>()) {
        if (control && other != action && std::ranges::count(table_[other].values, control) > 0) {
            others.push_back(other);
        }
    }
    return others;
}

void Bindings::reset() {
    settings_.keys.clear();
    settings_.pad.clear();
    load();
}

bool Bindings::held(Action action, const platform::FrameInput& input) const {
    return std::ranges::any_of(table_[action].values,
                               [&](const std::optional<Control>& control) { return control && input.held(*control); });
}

bool Bindings::pressed(Action action, const platform::FrameInput& input) const {
    if (action == Action::pause && (input.pressed(Key::escape) || input.pressed(PadButton::start))) {
        return true;
    }
    return std::ranges::any_of(table_[action].values, [&](const std::optional<Control>& control) {
        return control && input.pressed(*control);
    });
}

bool Bindings::pressed_in_menu(Action action, const platform::FrameInput& input) const {
    return pressed(action, input) && std::ranges::none_of(input.presses, works_menus);
}

} // namespace meatslicer::app
