#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Players push them, floors slow or carry them, and they collide. Only this changes their order, so until the
/// broken are removed an index is a safe name for one.
void move_bodies(Tick& tick);
/// Adds mass times speed, and wakes it.
void shove(Body& body, Vec2 impulse);

/// Outward from a blast.
void throw_bodies(Tick& tick, const Circle& area);

void burn_fuses(Tick& tick);
void remove_broken_bodies(Room& room);

} // namespace meatslicer::sim
