#pragma once

#include "meatslicer/core/geometry.hpp"
#include "meatslicer/platform/devices.hpp"
#include "meatslicer/view/ui/prompts.hpp"

#include <SDL.h>

namespace meatslicer::test {

/// A pad that SDL itself believes in, plugged in for as long as it lives. The game must have drawn a frame.
class VirtualPad {
public:
    /// Pads of one style are of one make, and have no serial numbers.
    explicit VirtualPad(platform::PadStyle style = platform::PadStyle::xbox);
    ~VirtualPad();
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    platform::DeviceId id() const { return SDL_JoystickInstanceID(joystick_); }

    void set(SDL_GameControllerAxis axis, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }
    void tilt(view::Stick stick, core::Vec2 direction);
    void hold(platform::PadButton button, bool down = true);

    int strongest_rumble = 0;

private:
    SDL_Joystick* joystick_;
};

} // namespace meatslicer::test
