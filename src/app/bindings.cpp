#include "meatslicer/app/bindings.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/ids.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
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
    {"Swap or reload", Key::r, {}, PadButton::right_shoulder},
    {"Use active", Key::space, {}, PadButton::left_shoulder},
    {"Search, operate", Key::f, {}, PadButton::a},
    {"Auto-Draft", Key::t, {}, PadButton::back},
    {"Pause", Key::p, Key::escape, PadButton::start},
    {"Mute", Key::m, {}, {}},
    {"Next track", Key::n, {}, {}},
    {"Gun or tool 1", Key::digit_1, {}, {}},
    {"Gun or tool 2", Key::digit_2, {}, {}},
    {"Gun or tool 3", Key::digit_3, {}, {}},
    {"Gun or tool 4", Key::digit_4, {}, {}},
    {"Gun or tool 5", Key::digit_5, {}, {}},
    {"Gun or tool 6", Key::digit_6, {}, {}},
    {"Gun 7", Key::digit_7, {}, {}},
    {"Next gun or tool", MouseButton::wheel_down, {}, PadButton::y},
    {"Previous gun or tool", MouseButton::wheel_up, {}, PadButton::x},
}}};

// clang-format off
/// All that any menu listens for. A test presses every other control on every screen, to keep this true.
constexpr auto menu_controls = std::to_array<Control>({
    Key::enter, Key::space, Key::escape, Key::tab, Key::page_up, Key::page_down, Key::end, Key::backspace,
    Key::delete_forward, Key::up, Key::down, Key::left, Key::right, Key::w, Key::a, Key::s, Key::d,
    Key::c, Key::e, Key::h, Key::o, Key::q, Key::r, Key::v, Key::x,
    Key::digit_1, Key::digit_2, Key::digit_3, Key::digit_4, Key::minus, Key::equals, Key::left_bracket,
    Key::right_bracket, Key::semicolon, Key::apostrophe, Key::comma, Key::period, Key::slash,
    Key::f3, Key::f11, Key::f12,
    MouseButton::left, MouseButton::right, MouseButton::wheel_up, MouseButton::wheel_down,
    PadButton::a, PadButton::b, PadButton::x, PadButton::y, PadButton::start, PadButton::up, PadButton::down,
    PadButton::left, PadButton::right, PadButton::left_shoulder, PadButton::right_shoulder, PadButton::left_trigger,
    PadButton::right_trigger});
// clang-format on

/// What cannot be rebound, and works in play as well.
constexpr auto fixed_controls = std::to_array<std::pair<Control, std::string_view>>({{Key::escape, "Pause"},
                                                                                     {PadButton::start, "Pause"},
                                                                                     {Key::f3, "Frame times"},
                                                                                     {Key::f5, "Quick-save"},
                                                                                     {Key::f9, "Quick-load"},
                                                                                     {Key::f11, "Fullscreen"},
                                                                                     {Key::f12, "Screenshot"},
                                                                                     {Key::grave, "Console"}});

bool works_menus(Control control) {
    return std::ranges::any_of(menu_controls, [&](Control used) { return platform::stands_for(control, used, false); });
}

std::string name_or_blank(const std::optional<Control>& control) {
    return control ? platform::stored_name(*control) : "";
}

/// People leave out the "key:" or "pad:".
std::optional<Control> control_typed(const std::string& name, bool for_pad) {
    const std::optional<Control> whole = platform::control_named(name);
    return whole ? whole : platform::control_named((for_pad ? "pad:" : "key:") + name);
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
    }
    load_names(settings_.keys, false);
    load_names(settings_.pad, true);
    yield_gun_defaults();
}

/// A control that the player has given to something else does not also choose a gun, unless they asked for that.
void Bindings::yield_gun_defaults() {
    for (const Action action : core::all_of<Action>()) {
        for (const Slot slot : core::all_of<Slot>()) {
            const storage::Bindings& stored = slot == Slot::pad ? settings_.pad : settings_.keys;
            if (chooses_gun(action) && !stored.contains(std::string(core::name_of(action))) &&
                !clashes(action, slot).empty()) {
                table_[action][slot].reset();
            }
        }
    }
}

/// A blank or absent name empties its slot; a name that makes no sense leaves the default in it.
void Bindings::load_names(const storage::Bindings& stored, bool for_pad) {
    const std::vector<Slot> slots = for_pad ? std::vector{Slot::pad} : std::vector{Slot::primary, Slot::alternate};
    for (const auto& [action_name, names] : stored) {
        const std::string place = fmt::format("settings.json: {}.{}", for_pad ? "pad" : "keys", action_name);
        try {
            Row& row = table_[static_cast<Action>(storage::choose_name("action", action_name, enum_names(Action{})))];
            for (std::size_t index = 0; index < slots.size(); ++index) {
                const std::string name = index < names.size() ? names[index] : "";
                const std::optional<Control> control = control_typed(name, for_pad);
                if (name.empty() || (control && fits(slots[index], *control))) {
                    row[slots[index]] = control;
                } else {
                    problems_.push_back(fmt::format("{}: \"{}\" is no {}, so the default stays.", place, name,
                                                    for_pad ? "pad button" : "key or mouse button"));
                }
            }
            if (names.size() > slots.size()) {
                problems_.push_back(fmt::format("{}: only the first {} can be bound.", place, slots.size()));
            }
        } catch (const storage::Error& error) {
            problems_.push_back(fmt::format("{}: {}", place, error.what()));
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

std::optional<Control> Bindings::menu_prompt(Action action, DeviceKind device) const {
    const std::optional<Control> control = prompt(action, device);
    return control && works_menus(*control) ? std::nullopt : control;
}

bool Bindings::fits(Slot slot, Control control) {
    return (slot == Slot::pad) == (control.device == DeviceKind::pad);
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

std::vector<std::string_view> Bindings::clashes(Action action, Slot slot) const {
    const std::optional<Control>& control = table_[action][slot];
    std::vector<std::string_view> others;
    for (const Action other : core::all_of<Action>()) {
        if (control && other != action && std::ranges::count(table_[other].values, control) > 0) {
            others.push_back(title_of(other));
        }
    }
    for (const auto& [fixed, title] : fixed_controls) {
        if (control == fixed && title != title_of(action)) {
            others.push_back(title);
        }
    }
    return others;
}

void Bindings::reset() {
    settings_.keys.clear();
    settings_.pad.clear();
    load();
}

bool Bindings::does(Action action, Control control, const platform::FrameInput& input) const {
    const auto has_it = [&](const Row& row) { return std::ranges::count(row.values, control) > 0; };
    const auto is_its_twin = [&](const std::optional<Control>& bound) {
        return bound && platform::stands_for(control, *bound, input.num_lock);
    };
    return has_it(table_[action]) ||
           (std::ranges::any_of(table_[action].values, is_its_twin) && std::ranges::none_of(table_.values, has_it));
}

bool Bindings::held(Action action, const platform::FrameInput& input) const {
    return std::ranges::any_of(input.held_controls, [&](Control control) { return does(action, control, input); });
}

bool Bindings::pressed(Action action, const platform::FrameInput& input) const {
    const bool always_pauses = input.pressed(Key::escape) || input.pressed(PadButton::start);
    return (action == Action::pause && always_pauses) ||
           std::ranges::any_of(input.presses, [&](Control control) { return does(action, control, input); });
}

bool Bindings::pressed_in_menu(Action action, const platform::FrameInput& input) const {
    return std::ranges::any_of(input.presses,
                               [&](Control control) { return does(action, control, input) && !works_menus(control); });
}

} // namespace meatslicer::app
