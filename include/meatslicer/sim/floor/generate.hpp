#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/floor/room.hpp"
#include "meatslicer/sim/modes/mode_state.hpp"

namespace meatslicer::sim {

/// The start room comes first. `seed` is `core::hash_text` of the run's seed. The mode notes what it needs in `state`.
std::vector<Room> generate_floor(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor,
                                 ModeState& state, ZoneRef zone = {});
/// What a mode remembers before its first floor.
ModeState fresh_state(const ModeRow& mode);

/// Doors walked from one room to each; -1 where there is no way. Locks and secrets count as open.
std::vector<int> room_distances(const std::vector<Room>& rooms, int from);

} // namespace meatslicer::sim
