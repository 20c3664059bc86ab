#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

using core::Rect;
using platform::Color;
using platform::Key;
using platform::PadButton;

constexpr double seconds_to_confirm = 3;
constexpr double label_share = 0.44;
constexpr Color unlit = platform::rgb(0x808080);

void draw_button_face(Ui& ui, const Rect& box, const Menu::Touch& touch, bool enabled) {
    if (touch.glow < 1 || !enabled) {
        ui.panel(box, Surface::black_enamel, enabled ? platform::white : unlit);
    }
    if (touch.glow > 0) {
        ui.panel(box, Surface::red_enamel, (enabled ? platform::white : unlit).faded(touch.glow));
    }
}

void draw_arrow(Ui& ui, core::Vec2 centre, int direction, Color color) {
    ui.picture(direction < 0 ? "ui/arrow_left" : "ui/arrow_right", centre, {.tint = color});
}

} // namespace

double SliderRange::nearest(double value) const {
    // Dividing by whole steps per unit gives 0.35, where multiplying by the step would give 0.35000000000000003.
    return std::clamp(std::round(value / step) / std::round(1 / step), low, high);
}

bool Menu::is_second_press(std::string_view id) {
    if (armed_ == id && age_ < armed_until_) {
        armed_.clear();
        return true;
    }
    armed_ = id;
    armed_until_ = age_ + seconds_to_confirm;
    ui_->play(MenuSound::arm);
    return false;
}

void Menu::draw_prompt(core::Vec2 left_middle, platform::Control control) const {
    const platform::PadStyle style = device_->pad_style;
    if (style == ui_->input().pad_style) {
        ui_->controls(left_middle, std::array{control});
    } else {
        const double middle = std::round(left_middle.x) + ui_->prompts().width(control, style) / 2;
        ui_->prompts().draw(ui_->painter(), control, style, {middle, std::round(left_middle.y)});
    }
}

bool Menu::button(const Rect& box, std::string_view label, const ButtonStyle& style) {
    const Touch touched = touch(label, box);
    const bool armed = armed_ == label && age_ < armed_until_;
    Rect inside = padded(box, box.width() < 80 ? 4 : 16);
    Color color = !style.enabled ? palette::soot : platform::mix(palette::bone, platform::white, touched.glow);
    if (armed) {
        ui_->panel(box, Surface::white_enamel);
        color = palette::red_ink;
        ui_->painter().fill(
            Rect::sized(inside.left, box.bottom - 7, inside.width() * (armed_until_ - age_) / seconds_to_confirm, 2),
            color);
    } else {
        draw_button_face(*ui_, box, touched, style.enabled);
    }

    const auto shortcut = on_pad() ? style.pad : style.key;
    if (shortcut) {
        const double width = ui_->prompts().width(*shortcut, device_->pad_style);
        draw_prompt({cut_right(inside, width, 6).left, box.centre().y}, *shortcut);
    }
    if (!style.note.empty() && !armed) {
        const double width = std::min({ui_->fonts().width(style.note, Face::small), inside.width() * 0.62,
                                       inside.width() - ui_->fonts().width(label, Face::label) - 6});
        ui_->outside_text(cut_right(inside, width, 6), style.note,
                          {Face::small, touched.focused ? palette::bone : palette::ash, Align::right});
    }
    const std::string_view words = armed ? "Again to confirm" : label;
    const Face face =
        ui_->fitting_face(words, inside.width(), {box.height() >= 38 ? Face::heading : Face::label, Face::label});
    const bool alone = !shortcut && style.note.empty() && box.width() < 200;
    ui_->text(inside, words, {face, color, alone ? Align::centre : Align::left});

    const bool by_shortcut = (style.key && input().pressed(*style.key)) || (style.pad && input().pressed(*style.pad));
    if (!touched.pressed && !by_shortcut) {
        return false;
    }
    if (!style.enabled) {
        ui_->play(MenuSound::deny);
        return false;
    }
    if (style.asks_twice && !is_second_press(label)) {
        return false;
    }
    ui_->play(style.sound);
    return true;
}

bool Menu::arrow(const Rect& box, std::string_view id, int direction, bool enabled) {
    const Touch touched = touch(id, box);
    draw_button_face(*ui_, box, touched, enabled);
    draw_arrow(*ui_, box.centre(), direction, enabled ? palette::bone : palette::soot);
    if (touched.pressed) {
        ui_->play(enabled ? MenuSound::page : MenuSound::deny);
    }
    return touched.pressed && enabled;
}

bool Menu::back_button(const Rect& box, std::string_view label) {
    return button(box, label, {.key = Key::escape, .pad = PadButton::b, .sound = MenuSound::back});
}

void Menu::highlight(const Rect& box, const Touch& touch) {
    if (touch.glow > 0) {
        Rect rest = box;
        ui_->painter().fill(cut_left(rest, 3), palette::alarm.faded(touch.glow));
        ui_->painter().fill(rest, palette::blood.faded(0.38 * touch.glow));
    }
}

Menu::Touch Menu::row(Rect& box, std::string_view label, Sideways sideways) {
    const Touch touched = touch(label, box, sideways);
    highlight(box, touched);
    box = padded(box, 10);
    ui_->text(cut_left(box, std::round(box.width() * label_share), 4), label,
              {Face::label, platform::mix(palette::bone.shaded(0.88), platform::white, touched.glow)});
    return touched;
}

bool Menu::toggle(const Rect& box, std::string_view label, bool& value) {
    Rect rest = box;
    const Touch touched = row(rest, label, Sideways::kept);
    const bool changed = touched.pressed || touched.nudge != 0;
    if (changed) {
        value = !value;
        ui_->play(MenuSound::toggle);
    }
    ui_->text(cut_right(rest, 36, 4), value ? "On" : "Off",
              {Face::label, value ? palette::fresh : palette::ash, Align::right});
    ui_->picture(value ? "ui/switch_on" : "ui/switch_off", cut_right(rest, 44).centre());
    return changed;
}

bool Menu::track(const Rect& box, const Touch& touch, double& value, SliderRange range) {
    const Rect rail = Rect::around(box.centre(), {box.width() / 2 - 6, 4});
    dragging_ = dragging_ || (touch.focused && input().clicked() && padded(box, -4).contains(input().pointer));
    double wanted = value + touch.nudge * range.step;
    const bool dragged = dragging_ && touch.focused;
    if (dragged) {
        wanted = core::lerp(range.low, range.high, (input().pointer.x - rail.left) / rail.width());
    }
    wanted = range.nearest(wanted);
    const bool changed = (dragged || touch.nudge != 0) && wanted != value;
    if (changed) {
        value = wanted;
        ui_->play(MenuSound::slide);
    }
    const double share = (value - range.low) / (range.high - range.low);
    ui_->bar(rail, share, palette::blood);
    ui_->picture("ui/knob", {core::lerp(rail.left, rail.right, share), rail.centre().y});
    return changed;
}

bool Menu::slider(const Rect& box, std::string_view label, double& value, SliderRange range) {
    Rect rest = box;
    const Touch touched = row(rest, label, Sideways::kept);
    const Rect figure = cut_right(rest, 40, 4);
    const bool changed = track(rest, touched, value, range);
    ui_->text(figure, fmt::format("{:.0f}%", value * 100), {Face::label, palette::brass, Align::right});
    return changed;
}

bool Menu::chooser(const Rect& box, std::string_view label, int& index, std::span<const std::string> choices) {
    Rect rest = box;
    const Touch touched = row(rest, label, Sideways::kept);
    const Rect lower = cut_left(rest, 20);
    const Rect higher = cut_right(rest, 20);
    const bool on_lower = input().clicked() && padded(lower, -8).contains(input().pointer);
    const int step = touched.pressed ? (on_lower ? -1 : 1) : touched.nudge;
    const int count = static_cast<int>(choices.size());
    if (step != 0) {
        index = (index + step + count) % count;
        ui_->play(MenuSound::toggle);
    }
    const Color color = touched.focused ? palette::bone : palette::soot;
    draw_arrow(*ui_, lower.centre(), -1, color);
    draw_arrow(*ui_, higher.centre(), 1, color);
    ui_->text(rest, choices[index], {Face::label, palette::brass, Align::centre});
    return step != 0;
}

bool Menu::tabs(const Rect& box, std::span<const std::string> names, int& index) {
    const int count = static_cast<int>(names.size());
    const int before = index;
    const platform::MenuInput& keys = input().menu;
    index = (index + (keys.next_tab ? 1 : 0) - (keys.previous_tab ? 1 : 0) + count) % count;

    Rect rest = box;
    const platform::Control previous = on_pad() ? platform::Control(PadButton::left_shoulder) : Key::page_up;
    const platform::Control next = on_pad() ? platform::Control(PadButton::right_shoulder) : Key::page_down;
    constexpr double prompt_room = 44;
    const double previous_width = ui_->prompts().width(previous, device_->pad_style);
    draw_prompt({cut_left(rest, prompt_room, 4).right - previous_width, box.centre().y}, previous);
    draw_prompt({cut_right(rest, prompt_room, 4).left, box.centre().y}, next);
    for (int tab = 0; tab < count; ++tab) {
        const Rect place = grid_cell(rest, count, 1, tab, 4);
        const Touch touched = touch(names[tab], place);
        index = touched.pressed ? tab : index;
        const bool open = tab == index;
        if (open) {
            ui_->panel(place, Surface::white_enamel);
            ui_->outline(place, palette::alarm.faded(touched.glow), 2);
        } else {
            draw_button_face(*ui_, place, touched, true);
        }
        ui_->text(padded(place, 8), names[tab], {Face::label, open ? palette::red_ink : palette::bone, Align::centre});
    }
    if (keys.next_tab != keys.previous_tab) {
        first_of_page_ = places_.size();
    }
    if (index != before) {
        ui_->play(MenuSound::toggle);
    }
    return index != before;
}

} // namespace meatslicer::view
