#pragma once

#include "sim/enemies/enemies.hpp"
#include "sim/patterns/shooter.hpp"

// What behaviours are written with.
namespace meatslicer::sim {

/// How long an enemy is seen to strike.
inline constexpr double follow_through = 0.25;

/// Straight at the goal, or around whatever is in the way and any gap that it is too wide for.
Vec2 route(Tick& tick, const Enemy& enemy, Vec2 goal, Ways& ways);
Vec2 route_to_target(Tick& tick, const Enemy& enemy);
/// Walks straight to a place, or else toward its target, which costs no flood of its own.
void walk_to(Tick& tick, Enemy& enemy, Vec2 place, double push);
/// Backs off inside the band and closes in beyond it, facing its target.
void keep_distance(Tick& tick, Enemy& enemy, const EnemyRow& row, Span band);
void drift_to_centre(Tick& tick, Enemy& enemy, const EnemyRow& row);
/// Walks round its target, the way that it was born to.
void sidestep(Tick& tick, Enemy& enemy, double push);

bool is_target_within(const Tick& tick, const Enemy& enemy, double range);
bool has_line_to_target(const Tick& tick, const Enemy& enemy);
/// Null once it is dead.
Enemy* partner_of(Tick& tick, const Enemy& enemy);

const EnemyMove& move_of(const Enemy& enemy, const EnemyRow& row);
void set_stance(Enemy& enemy, Stance stance, double time);
void wind_up(Tick& tick, Enemy& enemy, double time);
/// It forgets the move that it was making, and the rest of its flurry.
void break_off(Enemy& enemy);

/// Where a move stands after a tick. It `begins` and is `due` for one tick each.
enum class Beat : std::uint8_t { free, begins, winding, due, spent };

/// Runs the row's move: a rest of `move.interval`, the whole of `wind_up`, and then the blow. A `move.count` above one
/// makes a flurry, whose later blows wind up for `move.life`. Any other stance that has been set is waited out.
Beat run_move(Tick& tick, Enemy& enemy, const EnemyRow& row, bool may_begin = true);

Escalation escalation_of(const World& world, const Enemy& enemy);
Shooter shooter_for(Tick& tick, Enemy& enemy);
/// Fans and rings alike go by the body's facing, as `Warner::salvo` shows them.
void fire_ahead(Tick& tick, Enemy& enemy, const Salvo& salvo);
/// Costs each player whom the lane touches what the enemy's own touch does. With no length it is a circle.
void lash(Tick& tick, const Enemy& enemy, Vec2 from, Vec2 to, double half_width);

/// How far a dash along its facing would go before it met something.
double run_ahead(const Room& room, const Enemy& enemy, const Dash& dash);
/// Moves it one tick along its facing. False if it met a wall or cover.
bool rush(Tick& tick, Enemy& enemy, const Dash& dash);

} // namespace meatslicer::sim
