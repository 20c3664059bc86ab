#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/view/hud/past_runs.hpp"

namespace meatslicer::app {

/// Of every mode that shares this one's plan, whoever played: it is only talk.
view::PastRuns past_runs(const storage::Records& records, const sim::Content& content, const sim::ModeRow& mode);

} // namespace meatslicer::app
