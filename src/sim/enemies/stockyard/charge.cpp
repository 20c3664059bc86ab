// It marks a lane and runs down it. What stops it leaves it reeling, and open to `share` of any blow.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

/// Aiming at a place that it fits lets it run along a wall, where the player would otherwise be safe.
Vec2 aim_point(const Tick& tick, const Enemy& enemy) {
    return settle(tick.world.room(), tick.target_of(enemy).position, enemy.radius);
}

void crash(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    constexpr double reach = 10;
    set_stance(enemy, Stance::reeling, row.recovery);
    tick.emit(event_about(EventKind::enemy_crashed, enemy));
    hit_bodies(tick, {enemy.position, enemy.radius + reach},
               hostile_blow(tick, {enemy.touch, enemy.position, attacker_for(enemy, HarmKind::touch)}));
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance == Stance::rushing && !rush(tick, enemy, row.dash)) {
        crash(tick, enemy, row);
    }
    const bool has_lane = enemy.move_cooldown <= dt && is_target_within(tick, enemy, row.range) &&
                          clear_walk(tick.world.room(), enemy.position, aim_point(tick, enemy), enemy.radius - 1);
    switch (run_move(tick, enemy, row, has_lane)) {
    case Beat::free: keep_distance(tick, enemy, row, enemy.move_cooldown > 0 ? row.distance : Span{}); break;
    case Beat::begins: enemy.facing = normalized(aim_point(tick, enemy) - enemy.position, enemy.facing); break;
    case Beat::due: set_stance(enemy, Stance::rushing, row.dash.time); break;
    default: break;
    }
    if (enemy.stance != Stance::moving) {
        enemy.velocity = {};
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.track();
    }
}

} // namespace

const Conduct conducts::charge{.role = Role::chaser, .act = act, .warn = warn, .exposure = open_while_reeling};

} // namespace meatslicer::sim
