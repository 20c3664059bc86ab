#include "storage/modes/job.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"

namespace meatslicer::storage {
namespace {

using namespace sim::day_shift;

/// Where breaking is the job, each such share of the site is a milestone.
constexpr int shares_of_a_site = 10;

int milestones_of(const sim::DayShiftState& state, Job job) {
    switch (job) {
    case Job::shift: return 0;
    case Job::audit: return state.audit.done;
    case Job::clear_out:
    case Job::against_the_clock: break;
    }
    return static_cast<int>(std::int64_t{shares_of_a_site} * state.wreckage.broken /
                            std::max(1, state.wreckage.things));
}

std::int64_t balance_of(const sim::World& world, const sim::Content& content) {
    return job_of(world, content) == Job::shift ? payslip(world, content).net() : world.score;
}

} // namespace

JobCounts job_counts(const sim::World& world, const sim::Content& content) {
    if (!std::holds_alternative<sim::DayShiftState>(world.mode)) {
        return {};
    }
    const sim::DayShiftState& state = state_of(world);
    JobCounts counts{milestones_of(state, job_of(world, content)), static_cast<int>(state.office.incidents.size())};
    for (const Piecework& work : state.office.work.values) {
        counts.setbacks += work.botched;
    }
    return counts;
}

std::optional<JobSheet> job_sheet(const sim::World& world, const sim::Content& content) {
    if (!std::holds_alternative<sim::DayShiftState>(world.mode)) {
        return std::nullopt;
    }
    const Wreckage& wreckage = state_of(world).wreckage;
    return JobSheet{.site = site_of(world, content).id,
                    .balance = balance_of(world, content),
                    .things = wreckage.things,
                    .broken = wreckage.broken,
                    .litres = wreckage.litres,
                    .best_combo = wreckage.best_combo};
}

} // namespace meatslicer::storage
