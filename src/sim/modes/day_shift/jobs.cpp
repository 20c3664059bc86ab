#include "sim/modes/day_shift/jobs.hpp"

#include "sim/modes/day_shift/audit.hpp"
#include "sim/modes/day_shift/deed.hpp"
#include "sim/modes/day_shift/rage.hpp"
#include "sim/modes/day_shift/stations/stations.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// From the whistle to the end of the run.
constexpr double last_look = 1.5;

int score_of(const World& world, const Content& content) {
    switch (job_of(world, content)) {
    case Job::shift: return std::max(0, payslip(world, content).net());
    case Job::audit: return state_of(world).audit.done;
    case Job::clear_out:
    case Job::against_the_clock: break;
    }
    return value_broken(world, content);
}

/// Whether he has passed, once the job is over.
std::optional<bool> verdict_of(const World& world, const Content& content) {
    const DayShiftState& state = state_of(world);
    const AuditRules& audit = content.rules.day_shift.audit;
    const bool is_late = state.time_left == 0;
    const bool is_bare = state.wreckage.broken >= state.wreckage.things;
    const auto once = [](bool is_over, bool passed) { return is_over ? std::optional(passed) : std::nullopt; };
    switch (job_of(world, content)) {
    case Job::shift: return once(is_late, world.score > 0);
    case Job::audit: return once(is_late || state.audit.done >= audit.most, state.audit.done >= audit.quota);
    case Job::clear_out: return once(is_bare, true);
    case Job::against_the_clock: break;
    }
    return once(is_late || is_bare, world.score > 0);
}

void blow_whistle(Tick& tick, bool passed) {
    World& world = tick.world;
    get_up(tick);
    end_meltdown(tick);
    state_of(world).office.nuisance.reset();
    state_of(world).finish = Finish{passed, last_look};
    world.won_at = passed ? world.play_ticks : 0;
    report(tick, deeds::whistle, passed ? 1 : 0);
}

void end_run(Tick& tick, bool passed) {
    enter_phase(tick.world, passed ? Phase::retired : Phase::dead);
    if (passed) {
        tick.emit({.kind = EventKind::won});
    }
}

} // namespace

Payslip payslip(const World& world, const Content& content) {
    const DayShiftState& state = state_of(world);
    Payslip slip{.damages = total_of(state.wreckage.bill, content)};
    for (const StationKind kind : core::all_of<StationKind>()) {
        slip.wages += state.office.work[kind].clean * content.rules.day_shift.shift.wages[kind];
    }
    return slip;
}

int value_broken(const World& world, const Content& content) {
    const Wreckage& wreckage = state_of(world).wreckage;
    const ThingRef vacuum = content.rules.day_shift.vacuum.thing;
    // It is on the bill with the rest, so it comes off twice.
    const bool was_killed = state_of(world).vacuum.mood == VacuumMood::dead &&
                            std::ranges::count(wreckage.bill, vacuum, &Breakage::thing) > 0;
    return std::max(0,
                    total_of(wreckage.bill, content) - wreckage.eaten - (was_killed ? 2 * content[vacuum].price : 0));
}

void begin_job(Tick& tick) {
    DayShiftState& state = state_of(tick.world);
    const DayShiftRules& rules = tick.rules.day_shift;
    switch (job_of(tick.world, tick.content)) {
    case Job::shift:
        state.time_left = rules.shift.length;
        state.office.next_nuisance = rules.rage.calm.high;
        open_stations(tick);
        break;
    case Job::audit: open_audit(tick); break;
    case Job::clear_out: break;
    case Job::against_the_clock: state.time_left = rules.clock; break;
    }
}

void run_job(Tick& tick) {
    World& world = tick.world;
    DayShiftState& state = state_of(world);
    if (state.finish) {
        if (runs_out(state.finish->left)) {
            end_run(tick, state.finish->passed);
        }
        return;
    }
    count_down(state.time_left);
    if (const Job job = job_of(world, tick.content); job == Job::shift) {
        deliver_work(tick);
        run_rage(tick);
    } else if (job == Job::audit) {
        run_audit(tick);
    }
    world.score = score_of(world, tick.content);
    if (const std::optional<bool> passed = verdict_of(world, tick.content)) {
        blow_whistle(tick, *passed);
    }
}

} // namespace meatslicer::sim::day_shift
