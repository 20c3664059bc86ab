#pragma once

#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {

/// The step whose tell began on this tick, and the one whose tell ran out. Either may be null.
struct Played {
    const BossStep* told = nullptr;
    const BossStep* struck = nullptr;
};

/// One tick of a routine.
Played play_routine(BossTurn& boss, const Routine& routine, RoutinePlace& place);

/// Breaks off the pattern under way, and leaves the boss winded for `time`. A change of phase is not disturbed.
void stagger(BossTurn& boss, const Routine& routine, RoutinePlace& place, double time);

template <class Trick>
std::optional<Trick> trick_of(const BossStep* step) {
    return step != nullptr ? core::enum_named<Trick>(step->trick) : std::nullopt;
}

} // namespace meatslicer::sim
