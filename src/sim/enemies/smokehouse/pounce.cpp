// It leaps over anything to where its target is heading. There it spits, lights any grease, and lies winded.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"
#include "sim/zones/grease.hpp"

namespace meatslicer::sim {
namespace {

void take_off(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Player& target = tick.target_of(enemy);
    const double flight = std::clamp(row.dash.time, dt, 5.0);
    // A dash is over too soon to be led.
    const double speed = std::min(length(target.velocity), walking_speed(target, tick.content));
    const Vec2 lead = normalized(target.velocity, {}) * (speed * flight * std::clamp(row.share, 0.0, 1.0));
    const Room& room = tick.world.room();
    enemy.mark = safe_spot(room, slide(room, target.position, lead, enemy.radius), enemy.radius);
    enemy.facing = normalized(enemy.mark - enemy.position, enemy.facing);
    set_stance(enemy, Stance::leaping, flight);
}

void land(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const double radius = move_of(enemy, row).radius;
    set_stance(enemy, Stance::reeling, row.recovery);
    tick.emit(event_about(EventKind::enemy_landed, enemy));
    lash(tick, enemy, enemy.position, enemy.position, radius);
    light_grease(tick, {enemy.position, enemy.radius}, attacker_for(enemy, HarmKind::fire));
    fire_ahead(tick, enemy, row.salvo);
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance == Stance::leaping) {
        const Vec2 mark = tick.world.room().bounds.clamp(enemy.mark);
        enemy.position = lerp(enemy.position, mark, dt / std::max(dt, enemy.stance_time));
        if (runs_out(enemy.stance_time)) {
            land(tick, enemy, row);
        }
    } else if (const Beat beat = run_move(tick, enemy, row, is_target_within(tick, enemy, row.range));
               beat == Beat::due) {
        take_off(tick, enemy, row);
    } else if (beat == Beat::free) {
        keep_distance(tick, enemy, row, row.distance);
        return;
    }
    enemy.velocity = {};
}

void warn(const Warner& warner) {
    const Enemy& enemy = warner.enemy;
    if (enemy.stance == Stance::leaping) {
        warner.coming({.shape = Warning::Shape::landing, .radius = move_of(enemy, warner.row).radius});
        warner.salvo(warner.row.salvo);
        for (Warning& warning : warner.warnings) {
            warning.from = enemy.mark;
        }
    }
}

} // namespace

const Conduct conducts::pounce{Role::chaser, act, warn};

} // namespace meatslicer::sim
