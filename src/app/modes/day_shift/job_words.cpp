#include "app/modes/day_shift/job_words.hpp"

#include "app/modes/day_shift/screens.hpp"
#include "meatslicer/words/figures.hpp"

#include <cmath>

namespace meatslicer::app {
namespace day_shift {
namespace {

/// As the HUD's clock shows it.
Figure time_left(const sim::DayShiftState& state, std::string caption) {
    return {std::move(caption), view::clock_time(std::ceil(state.time_left))};
}

} // namespace

std::string goal_of(const sim::Content& content, Job job) {
    const DayShiftRules& rules = content.rules.day_shift;
    switch (job) {
    case Job::shift:
        return fmt::format("Work the stations for {}. Clean work is paid by the piece, and all that you break is "
                           "docked. Finish with nothing, and you are fired.",
                           view::clock_time(rules.shift.length));
    case Job::audit:
        return fmt::format("Pull the drawer that holds the client, and destroy its folders in time. Each client "
                           "allows less. The first that you miss ends it, and it takes {} to pass.",
                           counted(rules.audit.quota, "client"));
    case Job::clear_out:
        return "Break every last thing, down to the mugs. The vacuum and the building may stay. Your best is your "
               "fastest time, and menus stop the clock.";
    case Job::against_the_clock: break;
    }
    return fmt::format("Break the most value in {}. What the vacuum eats no longer counts, and the vacuum itself "
                       "comes off your total.",
                       view::clock_time(rules.clock));
}

Figure time_allowed(const sim::Content& content, Job job) {
    const DayShiftRules& rules = content.rules.day_shift;
    switch (job) {
    case Job::shift: return {"THE SHIFT", view::clock_time(rules.shift.length)};
    case Job::audit: return {"FIRST CLIENT", view::clock_time(rules.audit.time.at(0))};
    case Job::clear_out: return {"TIME", "No limit"};
    case Job::against_the_clock: break;
    }
    return {"TIME", view::clock_time(rules.clock)};
}

std::vector<Figure> standing_of(const sim::World& world, const sim::Content& content) {
    const sim::DayShiftState& state = state_of(world);
    switch (job_of(world, content)) {
    case Job::shift: {
        const Payslip slip = payslip(world, content);
        return {time_left(state, "TO THE WHISTLE"),
                {"WAGES", view::pounds(slip.wages)},
                {"DAMAGES", view::pounds(slip.damages)},
                {"NET PAY", view::pounds(slip.net())},
                {"RAGE", words::percent(std::round(state.office.rage * 100) / 100)}};
    }
    case Job::audit:
        return {time_left(state, "TIME LEFT"),
                {"CLIENT", client_of(world, content)},
                {"DONE", view::grouped(state.audit.done)},
                {"TO PASS", view::grouped(content.rules.day_shift.audit.quota)}};
    case Job::clear_out:
        return {{"TIME", view::race_time(world.play_ticks)},
                {"BROKEN", view::grouped(state.wreckage.broken)},
                {"TO GO", view::grouped(std::max(0, state.wreckage.things - state.wreckage.broken))}};
    case Job::against_the_clock: break;
    }
    return {time_left(state, "TIME LEFT"),
            {"VALUE", view::pounds(value_broken(world, content))},
            {"THE VACUUM ATE", view::pounds(state.wreckage.eaten)}};
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", view::compact(count), noun, count == 1 ? "" : "s");
}

std::string litres_in_words(double litres) {
    constexpr double least_whole = 100;
    return litres == 0 || litres >= least_whole ? view::compact(litres) : fmt::format("{:.1f}", litres);
}

} // namespace day_shift

std::string DayShiftScreens::score_in_words(const sim::ModeRow& mode, std::int64_t score) const {
    return mode.job == day_shift::Job::audit ? day_shift::counted(score, "client") : view::pounds(score);
}

std::string_view DayShiftScreens::outcome_of(const sim::ModeRow& mode, bool passed) const {
    switch (mode.job) {
    case day_shift::Job::shift: return passed ? "Paid" : "Fired";
    case day_shift::Job::audit: return passed ? "Signed off" : "Found out";
    case day_shift::Job::clear_out: return "Cleared out";
    case day_shift::Job::against_the_clock: break;
    }
    return passed ? "Written off" : "No claim";
}

} // namespace meatslicer::app
