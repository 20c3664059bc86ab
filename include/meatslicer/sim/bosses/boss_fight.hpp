#pragma once

#include "meatslicer/sim/basics.hpp"

namespace meatslicer::sim {

/// The mind of the room's boss. Its body is one of `World::enemies`.
struct BossFight {
    EntityId body = 0;
    BossRef boss;
    bool enraged = false;
    MEATSLICER_FIELDS(body, boss, enraged)
};

} // namespace meatslicer::sim
