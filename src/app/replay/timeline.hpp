#pragma once

#include "meatslicer/storage/recording.hpp"
#include "meatslicer/view/ui/ui.hpp"

#include <string>

namespace meatslicer::app {

/// The bar with its floors, bosses, hits, comings and goings, and a playhead at `tick`.
void draw_timeline(view::Ui& ui, const core::Rect& box, const storage::Recording& recording, int tick);

/// The tick under a point of the timeline.
int tick_at(const core::Rect& box, const storage::Recording& recording, double x);

/// The nearest mark but a hit after `tick` (`direction` 1) or before it (-1); failing that, that end of the replay.
int landmark_from(const storage::Recording& recording, int tick, int direction);

} // namespace meatslicer::app
