// It darts at its target, and hangs on to whoever it meets. Its touch does nothing: it bites after `move.life`, unless
// a dash has thrown it off. Either way it then lies open to `share` of any blow.
#include "meatslicer/sim/parasites.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

constexpr double grip_reach = 24;
constexpr double fling_speed = 700;

/// Each has its own place on a body, at one side, so that several can be seen at once.
Vec2 grip_of(const Enemy& enemy) {
    const double side = enemy.weave < core::pi ? 1 : -1;
    const Vec2 way = heading(0.9 * core::cos(2 * enemy.weave));
    return Vec2{way.x * side, way.y} * grip_reach;
}

void let_go(Enemy& enemy, const EnemyRow& row) {
    set_stance(enemy, Stance::reeling, row.recovery);
    enemy.velocity = normalized(grip_of(enemy)) * fling_speed;
}

/// Its count is the player whom it hangs on.
void hang_on(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Player& host = tick.target_of(enemy);
    if (enemy.counter != host.index || tick.scratch[host.index].dashed_from) {
        let_go(enemy, row);
        tick.emit(event_about(EventKind::enemy_crashed, enemy));
        return;
    }
    enemy.position = settle(tick.world.room(), host.position + grip_of(enemy), enemy.radius);
    enemy.velocity = {};
    enemy.facing = normalized(-grip_of(enemy));
    if (runs_out(enemy.stance_time)) {
        const Harm bite{enemy.touch, enemy.position, attacker_for(enemy, HarmKind::touch)};
        deal_damage(tick, Victim::player(host.index), hostile_blow(tick, bite));
        let_go(enemy, row);
    }
}

bool latch_on(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    for (const Player* player : tick.players) {
        if (within(player->position, enemy.position, enemy.radius + tick.rules.player.radius) &&
            !is_immune(tick.world, tick.content, *player)) {
            enemy.counter = enemy.target = player->index;
            set_stance(enemy, Stance::gone, move_of(enemy, row).life);
            tick.emit(event_about(EventKind::enemy_attack, enemy));
            return true;
        }
    }
    return false;
}

void hunt(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance == Stance::rushing) {
        rush(tick, enemy, row.dash);
    }
    const bool may_dart = is_target_within(tick, enemy, row.range) && has_line_to_target(tick, enemy);
    switch (run_move(tick, enemy, row, may_dart)) {
    case Beat::free: conducts::chase.act(tick, enemy, row); break;
    case Beat::begins: enemy.facing = toward_target(tick, enemy); [[fallthrough]];
    case Beat::winding: enemy.velocity = {}; break;
    case Beat::due: set_stance(enemy, Stance::rushing, row.dash.time); break;
    case Beat::spent: break;
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    enemy.touch_cooldown = 1;
    if (enemy.stance == Stance::gone) {
        hang_on(tick, enemy, row);
    } else if (enemy.stance == Stance::reeling || !latch_on(tick, enemy, row)) {
        hunt(tick, enemy, row);
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.track();
    }
}

} // namespace

bool is_latched(const Content& content, const Enemy& enemy) {
    return enemy.stance == Stance::gone && enemy.type && content[enemy.type].behaviour == Behaviour::latch;
}

const Conduct conducts::latch{.role = Role::chaser, .act = act, .warn = warn, .exposure = open_while_reeling};

} // namespace meatslicer::sim
