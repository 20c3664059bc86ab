#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Each enemy and the boss think and move; then the crowd is indexed.
void move_enemies(Tick& tick);
void touch_player(Tick& tick);
void run_behaviour(Tick& tick, Enemy& enemy);

/// The share of its speed that an enemy has now: slows, Slaughter Time and a Choirmaster's song.
double pace_of(const Tick& tick, const Enemy& enemy);
/// Adds one tick of `speed * pace * push` to its velocity, along a unit vector.
void push_along(const Tick& tick, Enemy& enemy, Vec2 direction, double push);

Attacker attacker_for(const Enemy& enemy, HarmKind how);
/// An event about an enemy, with its place, size and kind filled in.
Event event_about(EventKind kind, const Enemy& enemy);

/// Queues an enemy for the end of the tick, unless the room is at its crowd limit.
void summon(Tick& tick, const Spawn& spawn);
void bring_in_spawns(Tick& tick);

} // namespace meatslicer::sim
