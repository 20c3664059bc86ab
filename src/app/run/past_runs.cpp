#include "app/run/past_runs.hpp"

#include "meatslicer/words/blame.hpp"

#include <algorithm>
#include <string>

namespace meatslicer::app {

view::PastRuns past_runs(const storage::Records& records, const sim::Content& content, const sim::RunSetup& setup) {
    const sim::ModeRow& mode = content[setup.mode];
    using End = view::PastRuns::End;
    const auto is_akin = [&](const std::string& id) {
        const sim::ModeRef other = content.find<sim::ModeRow>(id);
        return other && content[other].plan == mode.plan;
    };
    const storage::ModeRecord bests =
        setup.site ? records.of_job(mode.id, content[setup.site].id) : records.of(mode.id);
    view::PastRuns past{.best_score = bests.best_score, .fastest_win_ticks = bests.fastest_win_ticks};
    const auto has_win = [&](const auto& by_mode) {
        return std::ranges::any_of(by_mode,
                                   [&](const auto& entry) { return is_akin(entry.first) && entry.second.wins > 0; });
    };
    past.has_won = has_win(records.modes) ||
                   std::ranges::any_of(records.parties, [&](const auto& party) { return has_win(party.second); });
    const auto last = std::ranges::find_if(records.runs, [&](const storage::RunSummary& run) {
        return is_akin(run.mode) && run.end != storage::RunEnd::unfinished;
    });
    if (last == records.runs.end()) {
        return past;
    }
    // A death in Overtime is still a win.
    const bool won = last->end == storage::RunEnd::won || last->won_at > 0;
    past.last_end = won ? End::won : last->end == storage::RunEnd::died ? End::died : End::quit;
    past.last_floor = last->floor;
    const storage::FatalBlow blow = last->fatal_blow.value_or(storage::FatalBlow{});
    past.last_killer =
        last->killed_by.empty() ? "bad luck" : words::describe_killer(content, last->killed_by, blow.how, blow.elite);
    return past;
}

} // namespace meatslicer::app
