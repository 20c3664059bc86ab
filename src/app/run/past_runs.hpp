#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/view/hud/past_runs.hpp"

namespace meatslicer::app {

/// Of every mode that shares this one's plan, whoever played: it is only talk. The bests are of this mode on this site.
view::PastRuns past_runs(const storage::Records& records, const sim::Content& content, const sim::RunSetup& setup);

} // namespace meatslicer::app
