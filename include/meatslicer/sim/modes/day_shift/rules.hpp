#pragma once

#include "meatslicer/sim/modes/day_shift/names.hpp"
#include "meatslicer/sim/modes/day_shift/stations.hpp"

#include <string>
#include <vector>

// The `day_shift` part of data/rules.json. Money is in pounds, and rage runs from 0 to 1.
namespace meatslicer::sim::day_shift {

struct ToolRules {
    double power = 0;
    /// From the butcher's centre to a thing's edge.
    double reach = 0;
    /// Each way from the aim.
    double arc = 0;
    /// The seconds of one swing, and the share of them after which the blow lands.
    double time = 1;
    double lands_at = 0;
    /// Mass times speed.
    double shove = 0;
    /// The most things that one blow meets.
    int targets = 1;
    EnumMap<Material, Rating> ratings;
    MEATSLICER_FIELDS(power, reach, arc, time, lands_at, shove, targets, ratings)
};

struct HandlingRules {
    /// From the butcher's centre to the edge of what he works, mounts or lifts.
    double reach = 0;
    /// He lifts what weighs less.
    double lifts_under = 0;
    /// A throw is this many times the highest brittle speed.
    double throw_factor = 1;
    /// No blow sends a thing off faster.
    double fastest_shove = 0;
    MEATSLICER_FIELDS(reach, lifts_under, throw_factor, fastest_shove)
};

struct ComboRules {
    /// The seconds that it outlasts a blow that did harm.
    double lasts = 0;
    /// By its count: multiplies the speed of a swing.
    Ramp haste{1, 0, 1};
    MEATSLICER_FIELDS(lasts, haste)
};

struct ChairRules {
    /// The speed that each shove adds, and the seconds between shoves.
    double shove = 0;
    double rest = 1;
    double top_speed = 0;
    /// Radians a second, and how far each shove goes astray.
    double turn = 0;
    double wobble = 0;
    MEATSLICER_FIELDS(shove, rest, top_speed, turn, wobble)
};

struct VacuumRules {
    ThingRef thing;
    double speed = 0;
    double flight_speed = 0;
    double flees_for = 0;
    /// The seconds that one heap takes.
    double meal = 1;
    MEATSLICER_FIELDS(thing, speed, flight_speed, flees_for, meal)
};

struct NuisanceRules {
    double lasts = 0;
    /// All that it adds.
    double rage = 0;
    /// What it comes from, while one is left whole.
    ThingRef source;
    MEATSLICER_FIELDS(lasts, rage, source)
};

struct RageRules {
    /// In each second at a station.
    double work = 0;
    /// For each piece of work that is spoilt, and off for each that is clean.
    double botch = 0;
    double relief = 0;
    /// Off a meltdown, for each thing broken.
    double vent = 1;
    /// The seconds between nuisances.
    Span calm;
    EnumMap<NuisanceKind, NuisanceRules> nuisances;
    /// Beats a minute, with none and with all.
    Span heartbeat;
    MEATSLICER_FIELDS(work, botch, relief, vent, calm, nuisances, heartbeat)
};

struct ShiftRules {
    double length = 1;
    EnumMap<StationKind, int> wages;
    /// The work that waits at each station: at first, at most, and the seconds until one more piece comes.
    int first_backlog = 0;
    int most_backlog = 0;
    double delivery = 1;
    MEATSLICER_FIELDS(length, wages, first_backlog, most_backlog, delivery)
};

struct AuditRules {
    /// Each starts with a capital from A to Z.
    std::vector<std::string> clients;
    /// By the clients done: the seconds for the next.
    Ramp time{1, 0, 1};
    /// The clients that pass the audit, and those that end it.
    int quota = 0;
    int most = 1;
    ThingRef folder;
    int folders = 1;
    double shredding = 0;
    MEATSLICER_FIELDS(clients, time, quota, most, folder, folders, shredding)
};

struct DayShiftRules {
    EnumMap<Rating, double> factors;
    EnumMap<Tool, ToolRules> tools;
    HandlingRules handling;
    ComboRules combo;
    ChairRules chair;
    VacuumRules vacuum;
    RageRules rage;
    ShiftRules shift;
    StationRules stations;
    AuditRules audit;
    /// The seconds of Against the Clock.
    double clock = 1;
    MEATSLICER_FIELDS(factors, tools, handling, combo, chair, vacuum, rage, shift, stations, audit, clock)
};

} // namespace meatslicer::sim::day_shift
