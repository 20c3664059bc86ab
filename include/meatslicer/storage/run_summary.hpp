#pragma once

#include "meatslicer/sim/basics.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace meatslicer::storage {

MEATSLICER_ENUM(RunEnd, unfinished, died, won, abandoned)

/// What a run is marked with.
struct RunFlags {
    /// Kept off the records: practice aids, the bot, or a Daily Cut after the day's first try.
    bool practice = false;
    bool assisted = false;
    bool chosen_seed = false;
    bool modded = false;
    MEATSLICER_FIELDS(practice, assisted, chosen_seed, modded)
};

/// How a run's killer did it.
struct FatalBlow {
    sim::HarmKind how = sim::HarmKind::touch;
    bool elite = false;
    MEATSLICER_FIELDS(how, elite)
};

/// An item and its tier, or a perk and its stacks.
struct HeldRow {
    std::string id;
    int count = 1;
    MEATSLICER_FIELDS(id, count)
};

/// What one player held.
struct RunBuild {
    /// The special, or the sidearm for want of one.
    std::string weapon;
    /// Empty for none.
    std::string active;
    /// In the order taken.
    std::vector<HeldRow> items;
    std::vector<HeldRow> perks;
    MEATSLICER_FIELDS(weapon, active, items, perks)
};

/// One of the players after the first.
struct Partner {
    std::string butcher;
    int level = 1;
    std::optional<RunBuild> build;
    MEATSLICER_FIELDS(butcher, level, build)
};

/// What a run on a site has in place of floors, kills and a build.
struct JobSheet {
    std::string site;
    /// The score before it is stopped at zero, so that a debt is remembered.
    std::int64_t balance = 0;
    /// What the site held, and how many of those were broken.
    int things = 0;
    int broken = 0;
    double litres = 0;
    int best_combo = 0;
    MEATSLICER_FIELDS(site, balance, things, broken, litres, best_combo)
};

/// One line of the records and the head of a replay. Ids are text here because they outlive the tables they came from.
struct RunSummary {
    /// Tells one run from every other, across continues.
    std::string id;
    /// When it began, in UTC: "2026-01-31T18:05:00Z".
    std::string date;
    std::string mode;
    /// This, `level` and `build` are the first player's.
    std::string butcher;
    std::string seed;
    int dial = 0;
    RunFlags flags;
    RunEnd end = RunEnd::unfinished;
    int floor = 1;
    /// Of play, without drafts.
    int ticks = 0;
    /// The ticks that the win took, or 0. Overtime leaves it alone.
    int won_at = 0;
    /// Its mode is ranked by `won_at`, not by score.
    bool timed = false;
    std::int64_t score = 0;
    std::int64_t kills = 0;
    int level = 1;
    /// A `sim::attacker_id`, or empty.
    std::string killed_by;
    std::optional<FatalBlow> fatal_blow;
    std::string rank;
    /// Release 1.0 did not keep it, and the records drop the oldest when they are short of room.
    std::optional<RunBuild> build;
    /// Everyone else who took part, even for a moment.
    std::vector<Partner> partners;
    /// How many of those joined after the win, and so have no share in it.
    int joined_after_win = 0;
    /// Only for a mode that has sites. There, `died` means that the job was failed.
    std::optional<JobSheet> job;
    MEATSLICER_FIELDS(id, date, mode, butcher, seed, dial, flags, end, floor, ticks, won_at, timed, score, kills, level,
                      killed_by, fatal_blow, rank, build, partners, joined_after_win, job)

    int players() const { return std::min(1 + static_cast<int>(partners.size()), sim::max_players); }
    /// The size of the party that a win belongs to.
    int winners() const { return std::max(1, players() - joined_after_win); }
    /// A job counts only if it was seen through, or walking out would spare the bill.
    bool may_set_best() const { return !flags.practice && !flags.modded && !(job && end == RunEnd::abandoned); }
};

/// The present moment in the form of RunSummary::date. Its first ten characters are the day.
std::string utc_now();

} // namespace meatslicer::storage
