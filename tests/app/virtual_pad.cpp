#include "app/virtual_pad.hpp"

#include <algorithm>
#include <stdexcept>

namespace meatslicer::test {
namespace {

using platform::PadButton;

constexpr Uint16 sony = 0x054c;
constexpr Uint16 dualshock_4 = 0x05c4;

int feel(void* pad, Uint16 /*heavy*/, Uint16 light) {
    int& strongest = static_cast<VirtualPad*>(pad)->strongest_rumble;
    strongest = std::max<int>(strongest, light);
    return 0;
}

} // namespace

VirtualPad::VirtualPad(platform::PadStyle style) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                        .naxes = SDL_CONTROLLER_AXIS_MAX,
                                        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                        .userdata = this,
                                        .Rumble = feel};
    if (style == platform::PadStyle::playstation) {
        description.vendor_id = sony;
        description.product_id = dualshock_4;
    }
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    if (joystick_ == nullptr) {
        throw std::runtime_error(SDL_GetError());
    }
    hold(PadButton::left_trigger, false);
    hold(PadButton::right_trigger, false);
}

VirtualPad::~VirtualPad() {
    const SDL_JoystickID own = id();
    SDL_JoystickClose(joystick_);
    // The indices close up whenever a pad goes.
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == own) {
            SDL_JoystickDetachVirtual(index);
        }
    }
}

void VirtualPad::tilt(view::Stick stick, core::Vec2 direction) {
    const bool left = stick == view::Stick::left;
    const core::Vec2 values = direction * SDL_JOYSTICK_AXIS_MAX;
    set(left ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX, static_cast<Sint16>(values.x));
    set(left ? SDL_CONTROLLER_AXIS_LEFTY : SDL_CONTROLLER_AXIS_RIGHTY, static_cast<Sint16>(values.y));
}

void VirtualPad::hold(PadButton button, bool down) {
    if (button == PadButton::left_trigger || button == PadButton::right_trigger) {
        set(button == PadButton::left_trigger ? SDL_CONTROLLER_AXIS_TRIGGERLEFT : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
            down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    } else {
        SDL_JoystickSetVirtualButton(joystick_, static_cast<int>(button), down ? SDL_PRESSED : SDL_RELEASED);
    }
}

} // namespace meatslicer::test
