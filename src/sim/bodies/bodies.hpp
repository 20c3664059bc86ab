#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Players push them, floors slow or carry them, and they collide. Only this changes their order, so until the
/// broken are removed an index is a safe name for one.
void move_bodies(Tick& tick);
/// Adds mass times speed, and wakes it.
void shove(Body& body, Vec2 impulse);

/// Calls `visit(index)` for each body that the circle touches.
template <class Visitor>
void for_each_body_in(const Bodies& bodies, const Circle& area, Visitor visit) {
    bodies.near(Rect::around(area.centre, {area.radius, area.radius}), [&](int index) {
        if (gap_to(bodies.list[index].outline(), area.centre) <= area.radius) {
            visit(index);
        }
    });
}

/// Outward from a blast.
void throw_bodies(Tick& tick, const Circle& area);

/// A hostile shot has met this body.
void chip_breakable(Tick& tick, int index, Vec2 direction);
/// Whoever is held up by breakables wears them down, so that nobody is stuck behind one for long.
void shoulder_breakables(Tick& tick);

void burn_fuses(Tick& tick);
/// And spills what they held.
void remove_broken_bodies(Tick& tick);

} // namespace meatslicer::sim
