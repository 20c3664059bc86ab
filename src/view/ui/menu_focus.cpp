// Which control has the focus, and what was done to it. The controls' looks are in menu_widgets.cpp.
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/menu.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace meatslicer::view {
namespace {

using core::Rect;
using core::Vec2;

constexpr double entrance_seconds = 0.22;
constexpr double glow_seconds = 0.09;

/// The clear space between two boxes along an axis; negative where they overlap on it.
double gap_along(const Rect& a, const Rect& b, Vec2 axis) {
    const Vec2 sizes{a.width() + b.width(), a.height() + b.height()};
    return std::abs(dot(b.centre() - a.centre(), axis)) - std::abs(dot(sizes, axis)) / 2;
}

/// How poor a choice `to` is for a move from `from`. Controls behind it count as being a canvas ahead, which wraps.
double cost_of_move(const Rect& from, const Rect& to, Vec2 direction) {
    constexpr double never = std::numeric_limits<double>::infinity();
    const double clear = gap_along(from, to, direction);
    const double aside = gap_along(from, to, right_of(direction));
    const Vec2 offset = to.centre() - from.centre();
    const bool behind = dot(offset, direction) < 0;
    if (clear < -1 || (behind && direction.x != 0 && aside >= 0)) {
        return never;
    }
    const double ahead = behind ? 8 * core::canvas_size.x - clear : clear;
    // Sideways moves keep to their row; moves up and down take the next row, even if it is off to one side.
    const double straying = aside < 0 ? 0 : direction.x != 0 ? core::canvas_size.x + 4 * aside : 40 + aside;
    return ahead + straying + 0.01 * std::abs(cross(offset, direction));
}

} // namespace

void Menu::begin(Ui& ui, bool listening) {
    read(ui, ui.input(), listening);
}

void Menu::begin_for(Ui& ui, int player, const platform::FrameInput& device, bool listening) {
    log_prefix_ = fmt::format("Player {}: ", player + 1);
    read(ui, device, listening);
}

void Menu::read(Ui& ui, const platform::FrameInput& device, bool listening) {
    ui_ = &ui;
    device_ = &device;
    listening_ = listening;
    age_ += ui.input().seconds;
    last_places_ = std::exchange(places_, {});
    dragging_ = dragging_ && input().held(platform::MouseButton::left);
    nudge_ = 0;
    if (last_places_.empty()) {
        return;
    }

    if (const std::optional<std::size_t> first = std::exchange(first_of_page_, {});
        first && *first < last_places_.size()) {
        focus_ = last_places_[*first].id;
    }
    const auto focused = std::find_if(last_places_.begin(), last_places_.end(),
                                      [this](const Place& place) { return place.id == focus_; });
    if (focused == last_places_.end()) {
        focus_ = last_places_.front().id;
        return;
    }
    if ((input().pointer_moved || input().clicked()) && !dragging_) {
        for (const Place& place : last_places_) {
            if (place.box.contains(input().pointer) && place.id != focus_) {
                focus_ = place.id;
                ui.play(MenuSound::move);
                return;
            }
        }
    }
    const platform::MenuInput& keys = input().menu;
    if (keys.up != keys.down) {
        move_focus({0, keys.up ? -1.0 : 1.0});
    } else if (keys.left != keys.right && focused->sideways == Sideways::kept) {
        nudge_ = keys.left ? -1 : 1;
    } else if (keys.left != keys.right) {
        move_focus({keys.left ? -1.0 : 1.0, 0});
    }
}

void Menu::move_focus(Vec2 direction) {
    const Rect from = std::find_if(last_places_.begin(), last_places_.end(), [this](const Place& place) {
                          return place.id == focus_;
                      })->box;
    const Place* best = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const Place& place : last_places_) {
        if (const double cost = cost_of_move(from, place.box, direction); cost < least) {
            least = cost;
            best = &place;
        }
    }
    if (best != nullptr) {
        focus_ = best->id;
        ui_->play(MenuSound::move);
    }
}

Menu::Entrance Menu::enter(Vec2 from, double delay) const {
    const double arrived = eased(age_ - delay, entrance_seconds);
    const Vec2 offset = from * (1 - arrived);
    return {ui_->painter().fade(arrived), ui_->painter().shift({std::round(offset.x), std::round(offset.y)})};
}

const platform::FrameInput& Menu::input() const {
    static const platform::FrameInput nothing;
    return listening_ ? *device_ : nothing;
}

bool Menu::pointer_is_over_a_control() const {
    return std::any_of(places_.begin(), places_.end(),
                       [this](const Place& place) { return place.box.contains(ui_->input().pointer); });
}

Menu::Touch Menu::touch(std::string_view id, const Rect& box, Sideways sideways) {
    if (focus_.empty()) {
        focus_ = id;
    }
    places_.push_back({std::string(id), box, sideways});
    ui_->claim(box, Worth::vital);
    const bool focused = id == focus_;
    if (LayoutLog* log = ui_->log(); log != nullptr && listening_) {
        log->widgets.push_back({log_prefix_ + std::string(id), box, focused});
    }
    double& glow = glows_.try_emplace(std::string(id), focused ? 1 : 0).first->second;
    glow = approach(glow, focused ? 1 : 0, ui_->input().seconds / glow_seconds);
    const bool pressed = (focused && input().menu.confirm) || (input().clicked() && box.contains(input().pointer));
    return {focused, pressed, glow, focused ? nudge_ : 0};
}

} // namespace meatslicer::view
