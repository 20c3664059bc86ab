#pragma once

#include "meatslicer/app/context.hpp"
#include "meatslicer/app/screen.hpp"

#include <filesystem>
#include <string>

// The moves between runs, replays and the title. A screen returns what they give; one that fails posts a notice and
// stays. They may replace `context.run`, so keep no reference into it across a call.
namespace meatslicer::app {

/// For a party of that many, the butchers who follow the first one's in the table.
std::vector<sim::ButcherRef> partners_after(const sim::Content& content, sim::ButcherRef first, int players);

/// Asks first, if that would abandon a suspended run or spend the day's scored try and `request` has not agreed to it.
Transition start_run(Context& context, const RunRequest& request);
/// The bot plays, off the records. A suspended run is left alone.
Transition start_autoplay(Context& context, const RunRequest& request);

enum class Seed { fresh, same };
/// The mode, site, butchers and seats of the run on screen, again. One that is not over is abandoned.
Transition restart_run(Context& context, Seed seed);

/// Takes up a mode's suspended run, paused.
Transition continue_run(Context& context, std::string_view mode);
/// F9. The quick-save takes the place of the practice run on screen, if they are of one mode.
void quick_load(Context& context);
/// Suspends the run on screen, unless it is over, and goes to the title.
Transition leave_to_title(Context& context);

/// The viewer pops back to the screen that opened it.
Transition watch_replay(Context& context, const std::filesystem::path& file);
/// The run on screen, from its start or near its end.
Transition watch_run(Context& context);
Transition watch_last_seconds(Context& context);
/// For an idle title. The bot plays until any press; Enter starts a run.
Transition start_attract_demo(Context& context);

/// Reads the records and the suspended runs again, since another copy of the game may have changed them.
void refresh_runs(Context& context);

struct DailyOffer {
    std::string day;
    bool scored = false;
};
/// What a daily mode gives now, to a player who agrees to spend the try or does not. Practice never shows a day whose
/// scored try is still to come. An empty `day` is today.
DailyOffer daily_offer(const Context& context, bool agreed, const std::string& day = {});

/// The UTC date, as "2026-01-31".
std::string today();

} // namespace meatslicer::app
