#include "app/screens/sign_up.hpp"

#include "app/screens/butcher_parts.hpp"
#include "meatslicer/view/ui/player_marks.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

using platform::DeviceId;
using platform::InputDevice;

constexpr double place_gap = 6;
constexpr double mark_size = 26;
constexpr double free_mark_opacity = 0.3;
constexpr double name_height = 24;

bool works_the_menu(const platform::FrameInput& input) {
    return !input.presses.empty() || input.pointer_moved || input.left_stick != Vec2{};
}

void draw_name(Ui& ui, const Rect& row, int player, std::string_view name) {
    ui.outside_text(padded(row, 18), name, {Face::label, view::colour_of_player(player), Align::centre});
}

} // namespace

SignUp::SignUp(const Context& context) : host_(context.seats.devices().in_hand) {
    for (const sim::ButcherRef butcher : context.next_run.partners) {
        guests_.push_back({butcher});
    }
}

bool SignUp::is_host_alone() const {
    return std::ranges::none_of(guests_, [](const Guest& guest) { return guest.device.has_value(); });
}

bool SignUp::is_keyboard_free() const {
    return host_ != platform::keyboard_and_mouse &&
           std::ranges::count(guests_, std::optional(platform::keyboard_and_mouse), &Guest::device) == 0;
}

void SignUp::forget_unplugged(const platform::Devices& devices) {
    std::erase_if(guests_, [&](const Guest& guest) { return guest.device && devices.find(*guest.device) == nullptr; });
    if (devices.find(host_) != nullptr) {
        return;
    }
    host_ = platform::keyboard_and_mouse;
    if (!guests_.empty() && guests_.front().device) {
        host_ = *guests_.front().device;
        guests_.erase(guests_.begin());
    }
}

void SignUp::admit(Context& context, DeviceId device, const sim::ModeRow& mode) {
    const auto kept = std::ranges::find(guests_, std::optional<DeviceId>(), &Guest::device);
    const int player = static_cast<int>(guests_.size()) + 1;
    if (!mode.allows_partners() || (kept == guests_.end() && player == sim::max_players)) {
        context.notices.post(mode.allows_partners() ? "The party is full" : for_one_note(mode));
        context.ui.play(MenuSound::deny);
        return;
    }
    if (kept != guests_.end()) {
        kept->device = device;
    } else {
        guests_.push_back({butcher_after(*context.content, {}, player), device});
    }
    context.ui.play(MenuSound::confirm);
}

const platform::FrameInput& SignUp::listen(Context& context, const sim::ModeRow& mode) {
    const platform::Devices& devices = context.seats.devices();
    forget_unplugged(devices);
    const bool was_alone = is_host_alone();
    bool has_asked = false;
    for (const InputDevice& device : devices.each) {
        const auto guest = std::ranges::find(guests_, std::optional(device.id), &Guest::device);
        if (guest == guests_.end()) {
            // Where nobody can join, Enter keeps its usual meaning.
            if (device.id != host_ && asks_to_join(device) && (mode.allows_partners() || device.is_pad())) {
                admit(context, device.id, mode);
                has_asked = true;
            }
        } else if (device.input.menu.back) {
            guests_.erase(guest);
            context.ui.play(MenuSound::back);
        } else if (const int step = sideways_step(device.input); step != 0 && mode.allows_partners()) {
            guest->butcher = butcher_after(*context.content, guest->butcher, step);
            context.ui.play(MenuSound::move);
        }
    }
    if (was_alone && !has_asked) {
        host_ = works_the_menu(devices.merged) ? devices.in_hand : host_;
        return devices.merged;
    }
    return devices.find(host_)->input;
}

void SignUp::sign(RunRequest& request) const {
    request.devices[0] = host_;
    for (const Guest& guest : guests_) {
        request.partners.push_back(guest.butcher);
        request.devices[request.partners.size()] = guest.device;
    }
}

void SignUp::draw_invitation(Ui& ui, const Rect& box, const sim::ModeRow& mode) const {
    ui.panel(box, Surface::plate);
    if (mode.allows_partners()) {
        ui.hints(padded(box, 6), std::array{join_hint(is_keyboard_free(), "A friend joins, on their own device")},
                 Align::centre, palette::bone);
    } else {
        ui.outside_text(padded(box, 6), for_one_note(mode) + (has_guests() ? ": friends sit it out" : ""),
                        {Face::small, has_guests() ? palette::brass : palette::ash, Align::centre});
    }
}

void SignUp::draw_guest(Context& context, Rect area, int player) const {
    Ui& ui = context.ui;
    const Guest& guest = guests_[player - 1];
    const InputDevice* device = guest.device ? context.seats.devices().find(*guest.device) : nullptr;
    const Rect name = cut_top(area, name_height);
    draw_name(ui, name, player, (*context.content)[guest.butcher].name);
    if (device == nullptr) {
        ui.hints(area, std::array{join_hint(is_keyboard_free(), "Take it")});
        return;
    }
    draw_choice_arrows(ui, name, palette::bone);
    draw_own_hint(ui, area, device->input, Key::escape, PadButton::b, "Back out");
}

void SignUp::draw_places(Context& context, const Rect& row, sim::ButcherRef hosts) const {
    Ui& ui = context.ui;
    for (int player = 0; player < sim::max_players; ++player) {
        const Rect box = grid_cell(row, sim::max_players, 1, player, place_gap);
        const bool is_taken = player <= std::ssize(guests_);
        draw_place(ui, box, player, is_taken);
        Rect rest = padded(box, 8, 4);
        const Vec2 mark = cut_left(rest, mark_size + 4, 4).centre();
        {
            const auto dulled = ui.painter().fade(is_taken ? 1 : free_mark_opacity);
            view::draw_player_mark(ui, player, mark, mark_size);
        }
        if (player == 0) {
            draw_name(ui, cut_top(rest, name_height), player, (*context.content)[hosts].name);
            ui.outside_text(rest, "Picks the shift, and starts", {Face::small, palette::ash, Align::centre});
        } else if (is_taken) {
            draw_guest(context, rest, player);
        } else {
            ui.hints(rest, std::array{join_hint(is_keyboard_free(), "Join")});
        }
    }
}

void SignUp::draw_marks(Ui& ui, const Rect& stage, sim::ButcherRef butcher, sim::ButcherRef hosts) const {
    for (int player = 0; player <= std::ssize(guests_); ++player) {
        if ((player == 0 ? hosts : guests_[player - 1].butcher) == butcher) {
            const Rect column{stage.left, stage.top, stage.left + mark_size + 6, stage.bottom};
            view::draw_player_mark(ui, player, grid_cell(column, 1, sim::max_players, player).centre(), mark_size);
        }
    }
}

} // namespace meatslicer::app
