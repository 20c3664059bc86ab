// It dives, and tunnels after its target for up to `move.life`. Then it marks the floor there, comes up through it
// after `recovery`, and stays put until it dives again.
#include "meatslicer/sim/enemies/kill_floor.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

void tunnel(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    enemy.facing = route_to_target(tick, enemy);
    push_along(tick, enemy, enemy.facing, row.push);
    if (runs_out(enemy.stance_time) || is_target_within(tick, enemy, row.range)) {
        enemy.counter = worm_is_rising;
        enemy.mark = settle(tick.world.room(), tick.target_of(enemy).position, enemy.radius);
        set_stance(enemy, Stance::gone, row.recovery);
        tick.emit(event_about(EventKind::enemy_tell, enemy));
    }
}

void rise(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    constexpr double closing_share = 0.25;
    const EnemyMove& move = move_of(enemy, row);
    enemy.velocity = {};
    enemy.position = lerp(enemy.position, enemy.mark, closing_share);
    if (!runs_out(enemy.stance_time)) {
        return;
    }
    enemy.position = enemy.mark;
    enemy.counter = 0;
    enemy.move_cooldown = move.interval + tick.random().between(0, row.interval_spread);
    set_stance(enemy, Stance::striking, 2 * follow_through);
    tick.emit(event_about(EventKind::enemy_attack, enemy));
    lash(tick, enemy, enemy.mark, enemy.mark, move.radius);
    fire_ahead(tick, enemy, row.salvo);
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance == Stance::gone) {
        (enemy.counter == worm_is_rising ? rise : tunnel)(tick, enemy, row);
        return;
    }
    enemy.facing = toward_target(tick, enemy);
    if (enemy.stance == Stance::moving) {
        if (runs_out(enemy.move_cooldown)) {
            set_stance(enemy, Stance::winding_up, row.wind_up);
        }
    } else if (runs_out(enemy.stance_time)) {
        set_stance(enemy, enemy.stance == Stance::winding_up ? Stance::gone : Stance::moving, move_of(enemy, row).life);
    }
}

void warn(const Warner& warner) {
    const Enemy& enemy = warner.enemy;
    if (enemy.stance == Stance::gone && enemy.counter == worm_is_rising) {
        warner.coming(
            {.shape = Warning::Shape::blast, .from = enemy.mark, .radius = move_of(enemy, warner.row).radius});
        warner.salvo(warner.row.salvo);
    }
}

} // namespace

const Conduct conducts::burrow{Role::chaser, act, warn};

} // namespace meatslicer::sim
