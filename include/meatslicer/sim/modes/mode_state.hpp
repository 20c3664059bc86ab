#pragma once

#include "meatslicer/sim/modes/contract/state.hpp"
#include "meatslicer/sim/modes/day_shift/state.hpp"

#include <variant>

namespace meatslicer::sim {

/// For a mode that remembers nothing of its own.
struct Stateless {};

/// What the run's mode remembers. Only that mode's folders look inside.
using ModeState = std::variant<Stateless, ContractState, DayShiftState>;

} // namespace meatslicer::sim
