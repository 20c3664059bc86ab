#pragma once

#include "meatslicer/platform/devices.hpp"
#include "meatslicer/sim/basics.hpp"

#include <array>
#include <optional>

namespace meatslicer::app {

/// Start on a pad, and Enter on the keyboard.
platform::Control join_control(const platform::InputDevice& device);
bool asks_to_join(const platform::InputDevice& device);

/// Which device plays which player. A seat's number is a place in `World::players`, and is taken only by a person.
/// One who sits alone plays with every device; their seat only follows the one that they use, to tell it from a
/// friend's.
class Seats {
public:
    explicit Seats(const platform::Devices& devices) : devices_(devices) {}

    const platform::Devices& devices() const { return devices_; }

    /// Empties every seat but the first, which gets the device in hand.
    void reset();
    /// With no device, or one that has gone, the seat waits for one.
    void take(int player, std::optional<platform::DeviceId> device = {});
    void vacate(int player) { seats_[player] = {}; }

    /// Once a frame. A seat whose pad has gone waits, and gets it back as soon as it can be told from every other.
    void follow_plugs();
    /// Once a frame of play.
    void follow_lone_player();

    bool is_shared() const;
    bool is_taken(int player) const { return seats_[player].is_taken; }
    bool awaits_device(int player) const { return is_shared() && is_taken(player) && device_of(player) == nullptr; }
    bool awaits_anyone() const;
    bool has_lost_pad(int player) const { return seats_[player].has_lost_pad; }

    /// Null for a seat that is empty or waiting.
    const platform::InputDevice* device_of(int player) const;
    std::optional<int> player_on(platform::DeviceId device) const;
    /// A device with no seat that asked to join in this frame, or null.
    const platform::InputDevice* newcomer() const;
    const platform::FrameInput& input_of(int player) const;

private:
    struct Seat {
        bool is_taken = false;
        std::optional<platform::DeviceId> device;
        platform::PadIdentity identity;
        bool has_lost_pad = false;
        /// Of the pads that were there when this one was lost, none of which can be it.
        platform::DeviceId newest_at_loss = platform::keyboard_and_mouse;
    };

    bool could_be_lost_pad(const Seat& seat, const platform::InputDevice& device) const;
    /// The only pad that could be this seat's, if it could be no other seat's.
    const platform::InputDevice* returned_pad(const Seat& seat) const;

    const platform::Devices& devices_;
    std::array<Seat, sim::max_players> seats_{Seat{.is_taken = true}};
    platform::DeviceId newest_device_ = platform::keyboard_and_mouse;
    /// For how long another device has been played with since the lone player's last was.
    double seconds_on_another_ = 0;
};

} // namespace meatslicer::app
