#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

struct Blow;

inline constexpr double largest_enemy_radius = 200;

/// The share of its velocity that an enemy keeps from one tick to the next, on a dry floor.
inline constexpr double friction = 0.82;
/// How wide of cover an enemy steers. Larger ones slide the rest of the way.
inline constexpr double path_clearance = 14;

/// Each enemy and the boss think and move; then the crowd is indexed.
void move_enemies(Tick& tick);
void touch_players(Tick& tick);

inline bool can_act(const Enemy& enemy) {
    return enemy.hp > 0 && !enemy.pinned && enemy.sigil == 0 && enemy.stunned == 0 && enemy.target != nobody;
}

/// A unit vector.
inline Vec2 toward_target(const Tick& tick, const Enemy& enemy) {
    return normalized(tick.target_of(enemy).position - enemy.position, enemy.facing);
}

/// Whether it starts with no target, and must see or hear one.
bool has_senses(const EnemyRow& row);
/// Those with no target look for one. The rest turn to a player who is much nearer, or when theirs has fallen.
void choose_targets(Tick& tick);
/// Those with no target who can hear it go after the player who made it.
void make_noise(Tick& tick, Vec2 position, int player);

/// A blast about the enemy, which costs a player what its row's touch does.
void blow_up(Tick& tick, const Enemy& enemy, double radius);
/// The share of a blow that gets past its row's and its behaviour's defences. For those in `Tick::defended`.
double share_past_defences(Tick& tick, Enemy& enemy, const Blow& blow);

/// The share of its speed that an enemy has now: slows, Slaughter Time and a Choirmaster's song.
double pace_of(const Tick& tick, const Enemy& enemy);
/// Adds one tick of `speed * pace * push` to its velocity, along a unit vector.
void push_along(const Tick& tick, Enemy& enemy, Vec2 direction, double push);

/// The shove that carries an enemy this far on a dry floor.
double speed_to_slide(double length);
/// Tugs a non-boss toward a point.
void pull_toward(Tick& tick, Enemy& enemy, Vec2 point, double speed);

Attacker attacker_for(const Enemy& enemy, HarmKind how);
/// An event about an enemy, with its place, size and kind filled in.
Event event_about(EventKind kind, const Enemy& enemy);

/// Gives it full health, and settles it where it fits.
void make_whole(const Room& room, Enemy& enemy);
/// Call `make_whole` afterwards.
void make_elite(Enemy& enemy, const ScalingRules& scaling);

/// Queues an enemy for the end of the tick, unless the room is at its crowd limit.
void summon(Tick& tick, const Spawn& spawn);
void bear_young(Tick& tick, const Enemy& parent, int count);
/// Adds the queued enemies and the risen.
void bring_in_spawns(Tick& tick);
/// Adds an enemy at once, by the usual formulas. Null when the world is full. Never call it while enemies are walked.
Enemy* spawn_now(Tick& tick, const Spawn& spawn);
Enemy* spawn_boss(Tick& tick, BossRef boss);

} // namespace meatslicer::sim
