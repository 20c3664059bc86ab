#pragma once

#include "meatslicer/storage/run_summary.hpp"
#include "meatslicer/storage/user_dir.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::storage {

struct ModeRecord {
    std::int64_t best_score = 0;
    int best_floor = 0;
    /// 0 until the mode is won.
    int fastest_win_ticks = 0;
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    MEATSLICER_FIELDS(best_score, best_floor, fastest_win_ticks, runs, wins)
};

struct LifetimeTotals {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t deaths = 0;
    std::int64_t kills = 0;
    std::int64_t floors = 0;
    std::int64_t ticks = 0;
    std::int64_t score = 0;
    MEATSLICER_FIELDS(runs, wins, deaths, kills, floors, ticks, score)
};

/// `records.json`.
struct Records {
    std::map<std::string, ModeRecord> modes;
    LifetimeTotals totals;
    /// Newest first, at most `past_runs_kept`.
    std::vector<RunSummary> runs;
    /// The days ("2026-01-31") whose scored Daily Cut has been started.
    std::vector<std::string> daily_tries;
    MEATSLICER_FIELDS(modes, totals, runs, daily_tries)

    /// Zeros for a mode that was never played.
    ModeRecord of(const std::string& mode) const;
    bool tried_daily(std::string_view day) const;
};

inline constexpr std::size_t past_runs_kept = 200;

/// Descent's best score is the higher of its own and the one in the settings.
Records load_records(UserDir& user);

// The next two read the file again under a lock, so another copy of the game loses nothing, and leave the result in
// `records`. If the folder is unusable they still change `records`.

/// Adds a run and says whether its score, or its time in a timed mode, is a new best. A run that is added again (a win,
/// then its Overtime) replaces itself. Practice is ignored; a modded run is listed and counted but sets no best.
bool record_run(UserDir& user, Records& records, const RunSummary& run);

/// Uses up the day's scored try. False if it was used already.
bool claim_daily_try(UserDir& user, Records& records, const std::string& day);

} // namespace meatslicer::storage
