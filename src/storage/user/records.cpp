#include "meatslicer/storage/records.hpp"

#include "meatslicer/storage/settings.hpp"
#include "storage/user/document.hpp"

#include <algorithm>
#include <ctime>
#include <fmt/chrono.h>
#include <functional>

namespace meatslicer::storage {
namespace {

constexpr std::size_t daily_tries_kept = 400;

/// Leaves the higher of the two bests in both places. Its lock is never held with the records', so none can deadlock.
void mirror_best(UserDir& user, Records& records) {
    Settings settings;
    Document document(user, settings_file, value_of(settings));
    const std::int64_t best = records.of(mirrored_mode).best_score;
    if (settings.best > best) {
        records.modes[mirrored_mode].best_score = settings.best;
    } else if (settings.best < best) {
        settings.best = best;
        document.save();
    }
}

/// Applies a change to what is on disk now, or to `records` if the disk cannot keep it.
void change_records(UserDir& user, Records& records, const std::function<void()>& change) {
    Records stored;
    Document document(user, records_file, value_of(stored));
    if (document.writable()) {
        if (const std::int64_t best = records.of(mirrored_mode).best_score;
            best > stored.of(mirrored_mode).best_score) {
            stored.modes[mirrored_mode].best_score = best;
        }
        records = stored;
    }
    change();
    stored = records;
    document.save();
}

/// `sign` is 1 to count a run and -1 to take it back.
void count(Records& records, const RunSummary& run, int sign) {
    const int wins = run.end == RunEnd::won || run.won_at > 0 ? sign : 0;
    const auto add = [](std::int64_t& total, std::int64_t amount) {
        constexpr std::int64_t largest_total = std::int64_t{1} << 61;
        total = std::clamp<std::int64_t>(total + std::clamp(amount, -largest_total, largest_total), 0, largest_total);
    };
    ModeRecord& mode = records.modes[run.mode];
    add(mode.runs, sign);
    add(mode.wins, wins);
    LifetimeTotals& totals = records.totals;
    add(totals.runs, sign);
    add(totals.wins, wins);
    add(totals.deaths, run.end == RunEnd::died ? sign : 0);
    add(totals.kills, sign * run.kills);
    add(totals.floors, sign * run.floor);
    add(totals.ticks, sign * run.ticks);
    add(totals.score, sign * run.score);
}

bool raise_bests(ModeRecord& mode, const RunSummary& run) {
    const bool higher = run.score > mode.best_score;
    const bool faster = run.won_at > 0 && (mode.fastest_win_ticks == 0 || run.won_at < mode.fastest_win_ticks);
    mode.best_score = std::max(mode.best_score, run.score);
    mode.best_floor = std::max(mode.best_floor, run.floor);
    if (faster) {
        mode.fastest_win_ticks = run.won_at;
    }
    return run.timed ? faster : higher;
}

} // namespace

std::string utc_now() {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
}

ModeRecord Records::of(const std::string& mode) const {
    const auto found = modes.find(mode);
    return found == modes.end() ? ModeRecord{} : found->second;
}

bool Records::tried_daily(std::string_view day) const {
    return std::find(daily_tries.begin(), daily_tries.end(), day) != daily_tries.end();
}

Records load_records(UserDir& user) {
    Records records;
    { const Document document(user, records_file, value_of(records)); }
    mirror_best(user, records);
    return records;
}

bool record_run(UserDir& user, Records& records, const RunSummary& run) {
    if (run.flags.practice) {
        return false;
    }
    bool new_best = false;
    change_records(user, records, [&] {
        const auto earlier = std::find_if(records.runs.begin(), records.runs.end(),
                                          [&](const RunSummary& past) { return past.id == run.id; });
        if (earlier != records.runs.end()) {
            count(records, *earlier, -1);
            records.runs.erase(earlier);
        }
        count(records, run, 1);
        records.runs.insert(records.runs.begin(), run);
        records.runs.resize(std::min(records.runs.size(), past_runs_kept));
        new_best = !run.flags.modded && raise_bests(records.modes[run.mode], run);
    });
    mirror_best(user, records);
    return new_best;
}

bool claim_daily_try(UserDir& user, Records& records, const std::string& day) {
    bool first = false;
    change_records(user, records, [&] {
        first = !records.tried_daily(day);
        if (first) {
            records.daily_tries.insert(records.daily_tries.begin(), day);
            records.daily_tries.resize(std::min(records.daily_tries.size(), daily_tries_kept));
        }
    });
    return first;
}

} // namespace meatslicer::storage
