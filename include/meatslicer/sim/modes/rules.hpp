#pragma once

#include "meatslicer/sim/content/rules.hpp"
#include "meatslicer/sim/modes/contract/rows.hpp"
#include "meatslicer/sim/modes/contract/rules.hpp"
#include "meatslicer/sim/modes/day_shift/rows.hpp"
#include "meatslicer/sim/modes/day_shift/rules.hpp"
#include "meatslicer/sim/quirks/state.hpp"

namespace meatslicer::sim {

/// data/rules.json: the figures that belong to no one row. Each mode's own come last.
struct Rules {
    PlayerRules player;
    EnumMap<RoomShape, ShapeRules> shapes;
    /// By floor.
    Ramp room_count;
    WaveRules waves;
    ScalingRules scaling;
    PressureRules pressure;
    ScoreRules score;
    DropRules drops;
    PickupRules pickups;
    EnumMap<ProcKind, Proc> procs;
    EnumMap<Quirk, QuirkRules> quirks;
    /// By floor: multiplies their damage, since they gain nothing from the better weapons of the deeper floors.
    Ramp quirk_growth{1};
    /// Of an attack that has no shots: what the one that it throws for a flight quirk deals.
    double thrown_shot_share = 0;
    BodyRules bodies;
    PartyRules party;
    ContractRules contract;
    sim::day_shift::DayShiftRules day_shift;
    MEATSLICER_FIELDS(player, shapes, room_count, waves, scaling, pressure, score, drops, pickups, procs, quirks,
                      quirk_growth, thrown_shot_share, bodies, party, contract, day_shift)
};

} // namespace meatslicer::sim
