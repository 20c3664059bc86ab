#include "meatslicer/app/seats.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

using platform::DeviceId;
using platform::InputDevice;

/// Longer than a friend's fumbling with a pad that they have just picked up.
constexpr double seconds_to_change_device = 0.4;

bool is_played_with(const InputDevice& device) {
    const platform::FrameInput& input = device.input;
    return !input.held_controls.empty() || input.left_stick != core::Vec2{} || input.right_stick != core::Vec2{};
}

} // namespace

platform::Control join_control(const InputDevice& device) {
    return device.is_pad() ? platform::Control(platform::PadButton::start) : platform::Key::enter;
}

bool asks_to_join(const InputDevice& device) {
    return device.input.pressed(join_control(device));
}

void Seats::reset() {
    seats_ = {};
    take(0, devices_.in_hand);
}

void Seats::take(int player, std::optional<DeviceId> device) {
    const InputDevice* found = device ? devices_.find(*device) : nullptr;
    seats_[player] = found != nullptr ? Seat{true, found->id, found->identity} : Seat{.is_taken = true};
    seconds_on_another_ = 0;
}

void Seats::follow_plugs() {
    for (Seat& seat : seats_) {
        if (seat.device && devices_.find(*seat.device) == nullptr) {
            seat.device.reset();
            seat.has_lost_pad = true;
            seat.newest_at_loss = newest_device_;
        }
    }
    newest_device_ = std::max(newest_device_, devices_.each.back().id);
    for (int player = 0; player < sim::max_players; ++player) {
        if (const InputDevice* pad = returned_pad(seats_[player])) {
            take(player, pad->id);
        }
    }
}

bool Seats::could_be_lost_pad(const Seat& seat, const InputDevice& device) const {
    return seat.has_lost_pad && device.id > seat.newest_at_loss && seat.identity.could_be(device.identity) &&
           !player_on(device.id);
}

const InputDevice* Seats::returned_pad(const Seat& seat) const {
    const auto suits_seat = [&](const InputDevice& device) { return could_be_lost_pad(seat, device); };
    if (std::ranges::count_if(devices_.each, suits_seat) != 1) {
        return nullptr;
    }
    const InputDevice& pad = *std::ranges::find_if(devices_.each, suits_seat);
    const auto suits_pad = [&](const Seat& other) { return could_be_lost_pad(other, pad); };
    return std::ranges::count_if(seats_, suits_pad) == 1 ? &pad : nullptr;
}

void Seats::follow_lone_player() {
    const auto seat = std::ranges::find(seats_, true, &Seat::is_taken);
    if (is_shared() || seat == seats_.end()) {
        return;
    }
    const int player = static_cast<int>(seat - seats_.begin());
    const InputDevice* own = device_of(player);
    const InputDevice* in_hand = devices_.find(devices_.in_hand);
    if (own != nullptr && is_played_with(*own)) {
        seconds_on_another_ = 0;
    } else if (in_hand != nullptr && is_played_with(*in_hand)) {
        seconds_on_another_ += devices_.merged.seconds;
    }
    if (own == nullptr || seconds_on_another_ > seconds_to_change_device) {
        take(player, devices_.in_hand);
    }
}

bool Seats::is_shared() const {
    return std::ranges::count(seats_, true, &Seat::is_taken) > 1;
}

bool Seats::awaits_anyone() const {
    return is_shared() && std::ranges::any_of(seats_, [](const Seat& seat) { return seat.is_taken && !seat.device; });
}

const InputDevice* Seats::device_of(int player) const {
    const std::optional<DeviceId>& device = seats_[player].device;
    return device ? devices_.find(*device) : nullptr;
}

std::optional<int> Seats::player_on(DeviceId device) const {
    const auto seat = std::ranges::find(seats_, std::optional(device), &Seat::device);
    return seat == seats_.end() ? std::nullopt : std::optional(static_cast<int>(seat - seats_.begin()));
}

const InputDevice* Seats::newcomer() const {
    const auto device = std::ranges::find_if(
        devices_.each, [this](const InputDevice& each) { return asks_to_join(each) && !player_on(each.id); });
    return device == devices_.each.end() ? nullptr : &*device;
}

const platform::FrameInput& Seats::input_of(int player) const {
    if (is_taken(player) && !is_shared()) {
        return devices_.merged;
    }
    const InputDevice* device = device_of(player);
    return device != nullptr ? device->input : devices_.untouched;
}

} // namespace meatslicer::app
