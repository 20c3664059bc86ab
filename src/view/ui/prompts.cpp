#include "meatslicer/view/ui/prompts.hpp"

#include "view/ui/slices.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace meatslicer::view {
namespace {

using platform::Control;
using platform::DeviceKind;
using platform::Key;
using platform::MouseButton;
using platform::PadButton;
using platform::PadStyle;

constexpr double cap_border = 7;
constexpr double cap_padding = 11;

/// The sprite of a control that has its own picture; empty for one drawn as a lettered cap.
std::string picture_of(Control control, PadStyle style) {
    if (control.device == DeviceKind::mouse && control.code >= 1 && control.code <= 3) {
        constexpr std::array buttons{"left", "middle", "right"};
        return fmt::format("ui/mouse/{}", buttons[control.code - static_cast<int>(MouseButton::left)]);
    }
    if (control.device != DeviceKind::pad || control.code < 0) {
        return {};
    }
    if (control.code <= static_cast<int>(PadButton::y)) {
        constexpr std::array makers{"xbox", "playstation", "nintendo"};
        return fmt::format("ui/pad/{}_{}", makers[static_cast<std::size_t>(style)], control.code);
    }
    if (control.code >= static_cast<int>(PadButton::up) && control.code <= static_cast<int>(PadButton::right)) {
        constexpr std::array directions{"up", "down", "left", "right"};
        return fmt::format("ui/pad/{}", directions[control.code - static_cast<int>(PadButton::up)]);
    }
    return {};
}

std::string legend_of(Control control, PadStyle style) {
    constexpr std::array<std::pair<Key, std::string_view>, 8> short_legends{{{Key::left, "←"},
                                                                             {Key::up, "↑"},
                                                                             {Key::right, "→"},
                                                                             {Key::down, "↓"},
                                                                             {Key::escape, "Esc"},
                                                                             {Key::enter, "Enter"},
                                                                             {Key::page_up, "PgUp"},
                                                                             {Key::page_down, "PgDn"}}};
    for (const auto& [key, legend] : short_legends) {
        if (control == key) {
            return std::string(legend);
        }
    }
    return platform::label_of(control, style);
}

} // namespace

double Prompts::width(Control control, PadStyle style) const {
    if (!picture_of(control, style).empty()) {
        return height;
    }
    return std::max(height, fonts_.width(legend_of(control, style), Face::small) + cap_padding);
}

void Prompts::draw(platform::Painter& painter, Control control, PadStyle style, core::Vec2 centre) const {
    if (const std::string picture = picture_of(control, style); !picture.empty()) {
        painter.sprite(sprites_.get(picture), centre);
        return;
    }
    const bool on_pad = control.device == DeviceKind::pad;
    draw_sliced(painter, sprites_.get(on_pad ? "ui/pad/cap" : "ui/key_cap"),
                core::Rect::around(centre, {width(control, style) / 2, height / 2}), cap_border);
    fonts_.draw(painter, legend_of(control, style), centre - core::Vec2{0, 1},
                {Face::small, on_pad ? palette::bone : palette::night, Align::centre});
}

void Prompts::draw_stick(platform::Painter& painter, Stick stick, core::Vec2 centre) const {
    painter.sprite(sprites_.get(stick == Stick::left ? "ui/pad/left_stick" : "ui/pad/right_stick"), centre);
}

void Prompts::draw_mouse(platform::Painter& painter, core::Vec2 centre) const {
    painter.sprite(sprites_.get("ui/mouse/plain"), centre);
}

} // namespace meatslicer::view
