#pragma once

#include "meatslicer/app/screen.hpp"
#include "meatslicer/sim/basics.hpp"
#include "meatslicer/storage/playback.hpp"

namespace meatslicer::app {

/// "The last 10 seconds".
inline constexpr int last_seconds_ticks = 10 * sim::ticks_per_second;

/// Plays on from wherever `playback` stands, and pops when the player leaves.
ScreenPtr make_replay_viewer(Context& context, storage::Playback playback);

} // namespace meatslicer::app
