#pragma once

#include "meatslicer/app/bindings.hpp"
#include "meatslicer/sim/step.hpp"

namespace meatslicer::app {

/// Turns one person's frames into the simulation's ticks.
class Pilot {
public:
    Pilot(const Bindings& bindings, const storage::Settings& settings) : bindings_(bindings), settings_(settings) {}

    /// Keeps the frame's presses for the next tick, so that a tap counts however short it was.
    void listen(const platform::FrameInput& frame);
    /// Spends the kept presses.
    sim::Input input(const platform::FrameInput& frame, const sim::World& world, const sim::Content& content,
                     const sim::Player& player);

    /// Where the crosshair belongs, for a player drawn at `position`. It is off the canvas while he is not aiming.
    core::Vec2 crosshair(const platform::FrameInput& frame, core::Vec2 position) const;

private:
    core::Vec2 stick_aim(const platform::FrameInput& frame, core::Vec2 move, bool firing, std::optional<double> reach);

    const Bindings& bindings_;
    const storage::Settings& settings_;
    core::EnumMap<Action, bool> tapped_;
    /// From the player to where the right stick last aimed.
    core::Vec2 stick_offset_{160, 0};
    double stick_idle_seconds_ = 0;
    /// From the player to the last tick's aim, unless that was the pointer.
    std::optional<core::Vec2> aim_offset_;
    bool is_aiming_ = true;
};

} // namespace meatslicer::app
