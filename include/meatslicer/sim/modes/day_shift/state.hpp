#pragma once

#include "meatslicer/sim/bodies.hpp"
#include "meatslicer/sim/modes/day_shift/names.hpp"
#include "meatslicer/sim/modes/day_shift/stations.hpp"

namespace meatslicer::sim::day_shift {

struct Swing {
    /// From 0 to 1.
    double progress = 0;
    bool landed = false;
    /// Fire was pressed during it, so another follows.
    bool again = false;
    MEATSLICER_FIELDS(progress, landed, again)
};

struct Ride {
    /// The id of the chair's body.
    int chair = 0;
    /// The way that the next shove will go.
    Vec2 facing{1, 0};
    double rest = 0;
    MEATSLICER_FIELDS(chair, facing, rest)
};

/// What the butcher is doing with his hands.
struct Worker {
    Tool tool = Tool::bat;
    Tool last_tool = Tool::hands;
    std::optional<Swing> swing;
    /// Every swing begun, so that they can come from each side in turn.
    int swings = 0;
    /// It is out of the room while it is held.
    std::optional<Body> carried;
    /// A drawer instead: the place of its cabinet in the site's list.
    std::optional<int> drawer;
    std::optional<Ride> ride;
    std::optional<Sitting> sitting;
    /// Fire was held on the last tick.
    bool was_firing = false;
    /// The press that threw something, or ended a piece of work, does not go on to swing.
    bool must_let_go = false;
    MEATSLICER_FIELDS(tool, last_tool, swing, swings, carried, drawer, ride, sitting, was_firing, must_let_go)
};

/// How many of one thing were broken.
struct Breakage {
    ThingRef thing;
    int count = 0;
    MEATSLICER_FIELDS(thing, count)
};

/// In the order first broken.
using Bill = std::vector<Breakage>;

/// What is left where something broke, until the vacuum comes.
struct Debris {
    /// That of the body that it was.
    int id = 0;
    ThingRef thing;
    Vec2 position;
    MEATSLICER_FIELDS(id, thing, position)
};

struct Wreckage {
    Bill bill;
    std::vector<Debris> debris;
    /// What the site held at first, and what has been broken of it. The vacuum and the audit's folders are neither.
    int things = 0;
    int broken = 0;
    double litres = 0;
    /// The worth of what the vacuum has eaten.
    int eaten = 0;
    int combo = 0;
    double combo_left = 0;
    int best_combo = 0;
    MEATSLICER_FIELDS(bill, debris, things, broken, litres, eaten, combo, combo_left, best_combo)
};

MEATSLICER_ENUM(VacuumMood, docked, seeking, eating, fleeing, dead)

struct Vacuum {
    /// The id of its body, or zero on a site with none.
    int body = 0;
    VacuumMood mood = VacuumMood::docked;
    /// Of the meal or the flight, or until it looks for the way again.
    double time_left = 0;
    Vec2 heading{0, 1};
    /// The id of the debris that it is after, or zero.
    int meal = 0;
    /// As it last stood, so that a dent is noticed.
    double hp = 0;
    MEATSLICER_FIELDS(body, mood, time_left, heading, meal, hp)
};

/// Keeps the chain of something that swings.
struct Pivot {
    int body = 0;
    Vec2 position;
    MEATSLICER_FIELDS(body, position)
};

struct Nuisance {
    NuisanceKind kind = NuisanceKind::tube;
    /// The tube, the microwave or the telephone; the butcher's own place for a reply to all.
    Vec2 position;
    double left = 0;
    MEATSLICER_FIELDS(kind, position, left)
};

/// One meltdown. It has a report only if something broke.
struct Incident {
    std::int64_t began = 0;
    /// The play tick on which it was over, or zero.
    std::int64_t ended = 0;
    Bill bill;
    MEATSLICER_FIELDS(began, ended, bill)
};

struct Piecework {
    int clean = 0;
    int botched = 0;
    MEATSLICER_FIELDS(clean, botched)
};

/// The shift's.
struct Office {
    /// One for each of the site's stations.
    std::vector<Workplace> workplaces;
    double next_delivery = 0;
    /// Where the guillotine really cuts, all shift.
    double guide_error = 0;
    EnumMap<StationKind, Piecework> work;
    /// From 0 to 1. In a meltdown, what is left of it.
    double rage = 0;
    std::optional<Nuisance> nuisance;
    double next_nuisance = 0;
    std::vector<Incident> incidents;
    MEATSLICER_FIELDS(workplaces, next_delivery, guide_error, work, rage, nuisance, next_nuisance, incidents)

    bool is_melting_down() const { return !incidents.empty() && incidents.back().ended == 0; }
};

struct Cabinet {
    /// Which fifth of the alphabet it holds.
    int range = 0;
    /// Its drawer is out. Each client brings it back.
    bool pulled = false;
    MEATSLICER_FIELDS(range, pulled)
};

struct Audit {
    /// One for each of the site's.
    std::vector<Cabinet> cabinets;
    /// A place in the rules' list.
    int client = 0;
    int done = 0;
    /// The ids of the client's folders that have been tipped out, and are still whole.
    std::vector<int> folders;
    /// The seconds until the shredder has eaten its drawer, and whether that is the client's.
    double shredding = 0;
    bool shreds_client = false;
    MEATSLICER_FIELDS(cabinets, client, done, folders, shredding, shreds_client)
};

/// The job is over, and the world runs on for a moment so that its last crash is seen.
struct Finish {
    bool passed = false;
    double left = 0;
    MEATSLICER_FIELDS(passed, left)
};

} // namespace meatslicer::sim::day_shift

namespace meatslicer::sim {

struct DayShiftState {
    day_shift::Worker worker;
    day_shift::Wreckage wreckage;
    day_shift::Vacuum vacuum;
    std::vector<day_shift::Pivot> pivots;
    /// Until the whistle, or for the audit's present client. A clear-out has no limit.
    double time_left = 0;
    day_shift::Office office;
    day_shift::Audit audit;
    std::optional<day_shift::Finish> finish;
    MEATSLICER_FIELDS(worker, wreckage, vacuum, pivots, time_left, office, audit, finish)
};

} // namespace meatslicer::sim
