#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

inline constexpr int most_slicks = 1024;

/// Players push them, floors slow or carry them, and they collide. Only this changes their order, so until the
/// broken are removed an index is a safe name for one.
void move_bodies(Tick& tick);
/// Adds mass times speed, and wakes it.
void shove(Body& body, Vec2 impulse);

/// It has hit something, or been hit, at this speed: the one rule of collapses, throws and ramming.
void crash(Tick& tick, int index, double speed, Vec2 direction, int owner);
/// An event of one of the `body_` kinds.
Event event_about(EventKind kind, const Body& body, Vec2 direction);

/// Once bodies have moved: what stands on one goes with it, and what has lost its footing comes down.
void settle_perches(Tick& tick);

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
/// And spills what they held, on the floor or as a puddle.
void remove_broken_bodies(Tick& tick);

} // namespace meatslicer::sim
