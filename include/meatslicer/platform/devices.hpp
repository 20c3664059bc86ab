#pragma once

#include "meatslicer/platform/input.hpp"

namespace meatslicer::platform {

/// A pad keeps its id for as long as it stays plugged in. Each that is plugged in gets a higher one than any before.
using DeviceId = int;
inline constexpr DeviceId keyboard_and_mouse = -1;

/// What outlasts a pad's being unplugged. Its path does not: systems give the lowest free one to whichever comes first.
struct PadIdentity {
    std::string make;
    /// Many pads have none, and copies of one pad may all have the same.
    std::string serial;

    bool could_be(const PadIdentity& other) const {
        return !serial.empty() && !other.serial.empty() ? serial == other.serial : make == other.make;
    }
};

/// What one person holds.
struct InputDevice {
    DeviceId id = keyboard_and_mouse;
    /// As its maker calls it.
    std::string name;
    PadIdentity identity;
    FrameInput input;

    bool is_pad() const { return id != keyboard_and_mouse; }
};

/// One frame's input, together and apart.
struct Devices {
    /// As if one person held them all.
    FrameInput merged;
    /// The keyboard, then the pads in the order that they came.
    std::vector<InputDevice> each{InputDevice{}};
    /// Only the time has passed.
    FrameInput untouched;
    /// The one that was touched last.
    DeviceId in_hand = keyboard_and_mouse;

    /// Null if it has been unplugged.
    const InputDevice* find(DeviceId id) const {
        const auto place = std::ranges::find(each, id, &InputDevice::id);
        return place == each.end() ? nullptr : &*place;
    }
};

} // namespace meatslicer::platform
