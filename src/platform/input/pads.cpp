#include "platform/input/pads.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace meatslicer::platform {
namespace {

constexpr double firm_push = 0.4;
/// Worn sticks and round gates never quite reach 1.
constexpr double full_push = 0.95;

core::Vec2 past_dead_zone(core::Vec2 tilt, double dead_zone) {
    const double larger = std::max(std::abs(tilt.x), std::abs(tilt.y));
    if (larger <= dead_zone) {
        return {};
    }
    // Each axis drifts by itself, so the dead zone is a square. Past its edge the direction is kept exactly.
    const double size = core::length(tilt);
    const double edge = dead_zone * size / larger;
    return tilt * (std::min(1.0, (size - edge) / (full_push - edge)) / size);
}

PadStyle style_of(SDL_GameController* pad) {
    switch (pad != nullptr ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadStyle::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadStyle::nintendo;
    default: return PadStyle::xbox;
    }
}

std::string or_blank(const char* text) {
    return text != nullptr ? text : "";
}

PadIdentity identity_of(SDL_GameController* pad) {
    std::array<char, 2 * sizeof(SDL_JoystickGUID) + 1> make{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad)), make.data(), make.size());
    return {make.data(), or_blank(SDL_GameControllerGetSerial(pad))};
}

} // namespace

void Pad::describe(FrameInput& input, DeadZones zones) const {
    input.left_stick = past_dead_zone({axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY]}, zones.move);
    input.right_stick = past_dead_zone({axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY]}, zones.aim);
    input.pad_style = style_of(handle.get());
}

void Pad::rumble(double strength) const {
    if (handle) {
        // Over Bluetooth these pads rumble only in a mode that lasts until they are switched off, and that older games
        // cannot read. Asking for it here spares the pad of a player who has turned rumble off.
        SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
        // A light touch is a short buzz of the small motor; a heavy blow adds the large one, and lasts.
        const double share = std::clamp(strength, 0.0, 1.0);
        SDL_GameControllerRumble(handle.get(), static_cast<Uint16>(share * share * 0xffff),
                                 static_cast<Uint16>(share * 0xffff), static_cast<Uint32>(40 + 260 * share));
    }
}

void Pads::start() {
    if (!std::exchange(started_, true)) {
        // Buttons are named by where they are, whatever is printed on them.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Pads::plug(int device_index) {
    if (SdlHandle<SDL_GameController> handle{SDL_GameControllerOpen(device_index)}) {
        Pad& pad = pads_[SDL_JoystickGetDeviceInstanceID(device_index)];
        pad.name = or_blank(SDL_GameControllerName(handle.get()));
        pad.identity = identity_of(handle.get());
        pad.handle = std::move(handle);
    }
}

bool Pads::unplug(DeviceId id) {
    return pads_.erase(id) > 0 && id == in_hand_;
}

void Pads::set_held(DeviceId id, PadButton button, bool down) {
    in_hand_ = down ? id : in_hand_;
    if (Pad* pad = down ? &pads_[id] : find(id)) {
        pad->buttons.set_held(button, down);
    }
}

bool Pads::move_axis(const SDL_ControllerAxisEvent& event) {
    if (event.axis >= SDL_CONTROLLER_AXIS_MAX) {
        return false;
    }
    const double value = std::max(-1.0, event.value / double{SDL_JOYSTICK_AXIS_MAX});
    pads_[event.which].axes[event.axis] = value;
    const bool is_meant = std::abs(value) > firm_push;
    if (is_meant || in_hand() == nullptr) {
        in_hand_ = event.which;
    }
    return is_meant;
}

Pad* Pads::find(DeviceId id) {
    const auto place = pads_.find(id);
    return place == pads_.end() ? nullptr : &place->second;
}

} // namespace meatslicer::platform
