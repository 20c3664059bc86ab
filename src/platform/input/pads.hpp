#pragma once

#include "meatslicer/platform/input.hpp"
#include "platform/sdl_handle.hpp"

#include <array>
#include <map>

namespace meatslicer::platform {

/// Every pad that is plugged in. Only the one touched last counts, so another on the floor may drift as it likes.
class Pads {
public:
    /// Finding the pads can take a tenth of a second, so it waits until the first frame is on screen.
    void start();

    void plug(int device_index);
    /// True if it was the one in hand.
    bool unplug(SDL_JoystickID id);
    void take_in_hand(SDL_JoystickID id) { in_hand_ = id; }
    /// True if the push is firm enough to be meant.
    bool move_axis(const SDL_ControllerAxisEvent& event);

    /// From -1 to 1.
    double axis(SDL_GameControllerAxis which) const;
    core::Vec2 stick(SDL_GameControllerAxis across, SDL_GameControllerAxis down, double dead_zone) const;
    PadStyle style() const;
    void rumble(double strength);

private:
    struct Pad {
        SdlHandle<SDL_GameController> handle;
        std::array<double, SDL_CONTROLLER_AXIS_MAX> axes{};
    };

    const Pad* pad_in_hand() const;

    std::map<SDL_JoystickID, Pad> pads_;
    SDL_JoystickID in_hand_ = -1;
    bool started_ = false;
};

} // namespace meatslicer::platform
