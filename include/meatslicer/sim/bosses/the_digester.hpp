#pragma once

#include "meatslicer/sim/bosses/routine.hpp"
#include "meatslicer/sim/zones/tempo.hpp"

// The Digester brings down presses and opens steam on the beat, and is dented if it is led under a press.
namespace meatslicer::sim {

/// Each but the last is called as its tell begins: a press on the target; the black and then the white squares about
/// it; a rank of presses that crosses the room, with one missing; and bars of steam, along and across by turns.
/// An `intake` drags the players in for as long as its rounds last.
MEATSLICER_ENUM(DigesterTrick, stamp, chequer, production_line, grate, intake)

struct DigesterMind {
    static constexpr std::string_view variant_name = "the_digester";
    RoutinePlace place;
    /// Where its target stood as the present step was first told.
    Vec2 anchor;
    /// While this runs it reels back toward the middle, and cannot be dented again.
    double dented = 0;
    MEATSLICER_FIELDS(place, anchor, dented)
};

struct DigesterKit : RoutineKit<DigesterKit, DigesterMind, DigesterTrick> {
    Routine routine;
    MachineForce press;
    MachineForce steam;
    double press_size = 112;
    double steam_width = 40;
    /// From one bar of steam to the next.
    double steam_pitch = 150;
    /// Of an intake, in pixels a second.
    double pull = 0;
    double dented_time = 0;
    double reeling_speed = 0;
    MEATSLICER_FIELDS(routine, press, steam, press_size, steam_width, steam_pitch, pull, dented_time, reeling_speed)

    void think(BossTurn& boss, Mind& mind) const;
    void check(Checker& checker) const;
};

} // namespace meatslicer::sim
