#pragma once

#include "view/sound/cues.hpp"
#include "view/sound/mode_sounds.hpp"

#include <algorithm>

namespace meatslicer::view::day_shift {

/// Pans a sound to its place on the site, and turns it down with its distance from the butcher, as far as `faintest`.
inline platform::Playback placed(platform::Playback playback, const sim::World& world, core::Vec2 position,
                                 double faintest) {
    constexpr double near = 160;
    constexpr double fades_over = 800;
    const double beyond = distance(world.players.front().position, position) - near;
    playback.gain *= std::clamp(1 - beyond / fades_over, faintest, 1.0);
    playback.pan = pan_at(position, world.camera.position);
    return playback;
}

/// What the butcher has to know of is heard from anywhere.
inline constexpr double carries = 0.4;

} // namespace meatslicer::view::day_shift
