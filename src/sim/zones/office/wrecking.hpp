#pragma once

#include "sim/bodies/bodies.hpp"
#include "sim/combat/damage.hpp"

namespace meatslicer::sim {

/// Breaks every breakable that the circle touches, outward from its centre.
inline void wreck_furniture(Tick& tick, const Circle& area) {
    const Bodies& bodies = tick.world.room().bodies;
    for_each_body_in(bodies, area, [&](int index) {
        if (const Body& body = bodies.list[index]; body.is_breakable()) {
            deal_damage(tick, Victim::body(index), {body.hp, {DamageKind::machinery}, body.position - area.centre});
        }
    });
}

} // namespace meatslicer::sim
