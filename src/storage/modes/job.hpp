#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"
#include "meatslicer/storage/run_summary.hpp"

// What a recording keeps of a run on a site. The folder of the plan that has sites defines these.
namespace meatslicer::storage {

/// Each that rises puts a mark on the timeline.
struct JobCounts {
    int milestones = 0;
    int incidents = 0;
    int setbacks = 0;
};

/// Zeros for a run on floors.
JobCounts job_counts(const sim::World& world, const sim::Content& content);
/// None for a run on floors.
std::optional<JobSheet> job_sheet(const sim::World& world, const sim::Content& content);

} // namespace meatslicer::storage
