#include "meatslicer/storage/records.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/settings.hpp"
#include "meatslicer/storage/write_queue.hpp"
#include "storage/limits.hpp"
#include "storage/migration/format_1.hpp"
#include "storage/user/document.hpp"

#include <algorithm>
#include <cmath>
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
        records.modes[mirrored_mode].assisted.score = false;
    } else if (settings.best < best) {
        settings.best = best;
        try {
            document.save();
        } catch (const Error&) { // NOLINT(bugprone-empty-catch)
            // The records hold it, and the next reading tries again.
        }
    }
}

/// Release 1.0 marked a run as assisted, but not the best that it set.
void mark_assisted_bests(Records& records) {
    for (auto& [id, mode] : records.modes) {
        const auto mark = [&, &id = id](bool& assisted, auto figure, auto best) {
            const auto holds = [&](const RunSummary& run) {
                return run.mode == id && !run.flags.modded && run.*figure == best;
            };
            const auto first = std::find_if(records.runs.rbegin(), records.runs.rend(), holds);
            assisted = best > 0 && first != records.runs.rend() && first->flags.assisted;
        };
        mark(mode.assisted.score, &RunSummary::score, mode.best_score);
        mark(mode.assisted.floor, &RunSummary::floor, mode.best_floor);
        mark(mode.assisted.win, &RunSummary::won_at, mode.fastest_win_ticks);
    }
}

class RecordsFile : public Document {
public:
    RecordsFile(UserDir& user, Records& records) : Document(user, records_file, value_of(records)) {
        std::ranges::for_each(records.runs, format_1::migrate_summary);
        const Node* modes = stored().find("modes");
        if (modes != nullptr && !modes->children.empty() && modes->children.front().find("assisted") == nullptr) {
            mark_assisted_bests(records);
        }
    }
};

bool add_daily_try(Records& records, const std::string& day) {
    if (records.tried_daily(day)) {
        return false;
    }
    records.daily_tries.insert(records.daily_tries.begin(), day);
    records.daily_tries.resize(std::min(records.daily_tries.size(), daily_tries_kept));
    return true;
}

ModeRecord& record_of(Records& records, const RunSummary& run, int players) {
    if (run.job) {
        return records.sites[run.job->site].modes[run.mode];
    }
    return (players > 1 ? records.parties[std::to_string(players)] : records.modes)[run.mode];
}

/// Zeros if there is none.
template <class Record>
Record entry_of(const std::map<std::string, Record>& entries, const std::string& key) {
    const auto found = entries.find(key);
    return found == entries.end() ? Record{} : found->second;
}

/// `sign` is 1 to count a run and -1 to take it back.
void count(Records& records, const RunSummary& run, int sign) {
    const int wins = run.end == RunEnd::won || run.won_at > 0 ? sign : 0;
    const auto add = [](std::int64_t& total, std::int64_t amount) {
        constexpr std::int64_t largest_total = std::int64_t{1} << 61;
        total = std::clamp<std::int64_t>(total + std::clamp(amount, -largest_total, largest_total), 0, largest_total);
    };
    ModeRecord& of_winners = record_of(records, run, run.winners());
    add(of_winners.runs, sign);
    add(of_winners.wins, wins);
    if (run.players() != run.winners()) {
        add(record_of(records, run, run.players()).runs, sign);
    }
    if (run.job) {
        JobTotals& totals = records.job_totals;
        add(totals.jobs, sign);
        add(totals.passed, wins);
        add(totals.ticks, sign * run.ticks);
        add(totals.broken, sign * run.job->broken);
        add(totals.litres, sign * std::llround(run.job->litres));
        return;
    }
    LifetimeTotals& totals = records.totals;
    add(totals.runs, sign);
    add(totals.wins, wins);
    add(totals.deaths, run.end == RunEnd::died ? sign : 0);
    add(totals.kills, sign * run.kills);
    add(totals.floors, sign * run.floor);
    add(totals.ticks, sign * run.ticks);
    add(totals.score, sign * run.score);
}

bool raise_bests(Records& records, const RunSummary& run) {
    ModeRecord& mode = record_of(records, run, run.players());
    ModeRecord& of_winners = record_of(records, run, run.winners());
    const bool higher = run.score > mode.best_score;
    const bool faster =
        run.won_at > 0 && (of_winners.fastest_win_ticks == 0 || run.won_at < of_winners.fastest_win_ticks);
    if (higher) {
        mode.best_score = run.score;
        mode.assisted.score = run.flags.assisted;
    }
    if (run.job) {
        SiteRecord& site = records.sites[run.job->site];
        site.best_combo = std::max(site.best_combo, run.job->best_combo);
        site.most_litres = std::max(site.most_litres, run.job->litres);
    } else if (run.floor > mode.best_floor) {
        mode.best_floor = run.floor;
        mode.assisted.floor = run.flags.assisted;
    }
    if (faster) {
        of_winners.fastest_win_ticks = run.won_at;
        of_winners.assisted.win = run.flags.assisted;
    }
    return run.timed ? faster : higher;
}

/// The file has room for one full build a run. Shared runs can need more, and then the oldest give theirs up.
void shed_old_builds(std::vector<RunSummary>& runs) {
    constexpr std::size_t most_rows = past_runs_kept * (limits::items_in_a_summary + limits::perks_in_a_summary);
    std::size_t rows = 0;
    const auto keep_if_room = [&rows](std::optional<RunBuild>& build) {
        rows += build ? build->items.size() + build->perks.size() : 0;
        if (rows > most_rows) {
            build.reset();
        }
    };
    for (RunSummary& run : runs) {
        keep_if_room(run.build);
        for (Partner& partner : run.partners) {
            keep_if_room(partner.build);
        }
    }
}

} // namespace

std::string utc_now() {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
}

ModeRecord Records::of(const std::string& mode, int players) const {
    const auto party = parties.find(std::to_string(players));
    if (players > 1 && party == parties.end()) {
        return {};
    }
    return entry_of(players > 1 ? party->second : modes, mode);
}

SiteRecord Records::of_site(const std::string& site) const {
    return entry_of(sites, site);
}

ModeRecord Records::of_job(const std::string& mode, const std::string& site) const {
    return entry_of(of_site(site).modes, mode);
}

bool Records::tried_daily(std::string_view day) const {
    return std::find(daily_tries.begin(), daily_tries.end(), day) != daily_tries.end();
}

Records load_records(UserDir& user) {
    Records records;
    { const RecordsFile file(user, records); }
    mirror_best(user, records);
    return records;
}

std::filesystem::file_time_type records_stamp(const UserDir& user) {
    return change_stamp(user.root() / records_file);
}

bool enter_run(Records& records, const RunSummary& run) {
    const auto earlier = std::ranges::find(records.runs, run.id, &RunSummary::id);
    if (run.flags.practice || (earlier != records.runs.end() && earlier->ticks > run.ticks)) {
        return false;
    }
    if (earlier != records.runs.end()) {
        count(records, *earlier, -1);
        records.runs.erase(earlier);
    }
    count(records, run, 1);
    records.runs.insert(records.runs.begin(), run);
    records.runs.resize(std::min(records.runs.size(), past_runs_kept));
    shed_old_builds(records.runs);
    return run.may_set_best() && raise_bests(records, run);
}

void store_run(UserDir& user, const RunSummary& run) {
    if (run.flags.practice) {
        return;
    }
    Records records;
    {
        RecordsFile file(user, records);
        enter_run(records, run);
        file.save();
    }
    mirror_best(user, records);
}

bool claim_daily_try(UserDir& user, WriteQueue& writes, Records& records, const std::string& day) {
    const auto store = [&user, day] {
        Records stored;
        RecordsFile file(user, stored);
        const bool first = add_daily_try(stored, day);
        if (first) {
            file.save();
        }
        return first;
    };
    const bool first_here = add_daily_try(records, day);
    try {
        return store() && first_here;
    } catch (const Error&) {
        writes.add(records_file, store);
        return first_here;
    }
}

} // namespace meatslicer::storage
