#pragma once

#include "meatslicer/platform/window.hpp"
#include "platform/input/button_state.hpp"
#include "platform/sdl_handle.hpp"

#include <array>
#include <map>

namespace meatslicer::platform {

struct Pad {
    SdlHandle<SDL_GameController> handle;
    std::string name;
    PadIdentity identity;
    /// From -1 to 1.
    std::array<double, SDL_CONTROLLER_AXIS_MAX> axes{};
    ButtonState buttons;
    std::optional<DeadZones> dead_zones;

    /// Fills in the sticks and the style.
    void describe(FrameInput& input, DeadZones zones) const;
    void rumble(double strength) const;
};

/// Every pad that is plugged in. Of their sticks, only those of the one touched last count in the merged input, so
/// another on the floor may drift as it likes.
class Pads {
public:
    /// Finding the pads can take a tenth of a second, so it waits until the first frame is on screen.
    void start();

    void plug(int device_index);
    /// True if it was the one in hand.
    bool unplug(DeviceId id);
    void set_held(DeviceId id, PadButton button, bool down);
    /// True if the push is firm enough to be meant.
    bool move_axis(const SDL_ControllerAxisEvent& event);

    std::map<DeviceId, Pad>& all() { return pads_; }
    /// Null for a device that is no pad, or has gone.
    Pad* find(DeviceId id);
    Pad* in_hand() { return find(in_hand_); }
    DeviceId id_in_hand() const { return in_hand_; }

private:
    std::map<DeviceId, Pad> pads_;
    DeviceId in_hand_ = keyboard_and_mouse;
    bool started_ = false;
};

} // namespace meatslicer::platform
