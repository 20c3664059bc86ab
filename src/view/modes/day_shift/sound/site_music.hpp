#pragma once

#include "view/sound/mode_sounds.hpp"

namespace meatslicer::view::day_shift {

/// The job's piece, or for a shift the site's own. A meltdown cuts in, and the whistle brings the ending's.
MusicCue music_of_job(const sim::World& world, const sim::Content& content);

} // namespace meatslicer::view::day_shift
