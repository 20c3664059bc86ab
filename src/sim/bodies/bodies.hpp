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

void burn_fuses(Tick& tick);
void remove_broken_bodies(Room& room);

} // namespace meatslicer::sim
