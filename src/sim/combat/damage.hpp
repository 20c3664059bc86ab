#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

struct Blow {
    double amount = 0;
    Source source;
    /// The way it travels, at any length. With none, no shield can face it.
    Vec2 direction;
    bool knocks_back = false;
    bool sure_crit = false;
};

/// Every point of damage to an enemy passes through here. Returns what was dealt, crit and bonuses included.
/// A kill only joins the queue of deaths.
double deal_damage(Tick& tick, int index, const Blow& blow);

/// Damage and then the on-hit procs, with the shards that it throws.
void strike(Tick& tick, int index, const Blow& blow);

/// Hits everyone whose circle it touches, outward from its centre, with procs if its kind has them.
/// Returns whether it met anyone.
bool hit_circle(Tick& tick, const Circle& area, Blow blow);

/// A `hit_circle` that is seen, lights barrels and opens secret walls.
bool explode(Tick& tick, const Circle& area, const Blow& blow);

/// Refreshes the time and keeps the stronger rate.
void afflict(Affliction& affliction, const Affliction& fresh);
void run_afflictions(Tick& tick);

/// Adds to a non-boss's velocity.
void shove(Enemy& enemy, Vec2 velocity);

/// Removes an enemy with no reward and no on-kill effects.
void vanish(Tick& tick, int index);

/// Drains the queue of deaths, which may cause more.
void resolve_deaths(Tick& tick);

/// Reports the tick's damage, then erases the dead.
void bury_dead(Tick& tick);

} // namespace meatslicer::sim
