#pragma once

#include "meatslicer/storage/run_summary.hpp"
#include "meatslicer/storage/user_dir.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::storage {

class WriteQueue;

/// Which of a mode's bests were set with an assist.
struct AssistedBests {
    bool score = false;
    bool floor = false;
    bool win = false;
    MEATSLICER_FIELDS(score, floor, win)
};

struct ModeRecord {
    std::int64_t best_score = 0;
    int best_floor = 0;
    /// 0 until the mode is won.
    int fastest_win_ticks = 0;
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    AssistedBests assisted;
    MEATSLICER_FIELDS(best_score, best_floor, fastest_win_ticks, runs, wins, assisted)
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

struct SiteRecord {
    std::map<std::string, ModeRecord> modes;
    /// In any job.
    int best_combo = 0;
    double most_litres = 0;
    MEATSLICER_FIELDS(modes, best_combo, most_litres)
};

struct JobTotals {
    std::int64_t jobs = 0;
    std::int64_t passed = 0;
    std::int64_t ticks = 0;
    std::int64_t broken = 0;
    std::int64_t litres = 0;
    MEATSLICER_FIELDS(jobs, passed, ticks, broken, litres)
};

/// `records.json`.
struct Records {
    /// Of those who played alone.
    std::map<std::string, ModeRecord> modes;
    /// The same for shared runs, by the number of players ("2").
    std::map<std::string, std::map<std::string, ModeRecord>> parties;
    /// Of every run on floors, shared or not.
    LifetimeTotals totals;
    /// Runs on sites count here instead of above.
    std::map<std::string, SiteRecord> sites;
    JobTotals job_totals;
    /// Newest first, at most `past_runs_kept`.
    std::vector<RunSummary> runs;
    /// The days ("2026-01-31") whose scored Daily Cut has been started.
    std::vector<std::string> daily_tries;
    MEATSLICER_FIELDS(modes, parties, totals, sites, job_totals, runs, daily_tries)

    /// Zeros for a mode that was never played by that many.
    ModeRecord of(const std::string& mode, int players = 1) const;
    /// Zeros, likewise.
    SiteRecord of_site(const std::string& site) const;
    ModeRecord of_job(const std::string& mode, const std::string& site) const;
    bool tried_daily(std::string_view day) const;
};

inline constexpr std::size_t past_runs_kept = 200;

/// Descent's best score is the higher of its own and the one in the settings.
Records load_records(UserDir& user);

/// Changes whenever the file does, whichever copy of the game wrote it.
std::filesystem::file_time_type records_stamp(const UserDir& user);

/// Adds a run and says whether its score, or its time in a timed mode, is a new best for a party of its size, or
/// on its site. A run that is added again (a win, then its Overtime) replaces itself, unless it is now shorter.
/// Practice is ignored; a modded run is listed and counted but sets no best.
bool enter_run(Records& records, const RunSummary& run);
/// The same, in the file as it is now, so that another copy of the game loses nothing. Throws Error.
void store_run(UserDir& user, const RunSummary& run);

/// Uses up the day's scored try, in the file and in `records`. False if either says that it was used already.
bool claim_daily_try(UserDir& user, WriteQueue& writes, Records& records, const std::string& day);

} // namespace meatslicer::storage
