#include "sim/bosses/boss_turn.hpp"

#include "sim/enemies/enemies.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr double summons_clearance = 26;

} // namespace

Rect BossTurn::range() const {
    return tick.world.room().bounds.inset(body.radius);
}

Vec2 BossTurn::toward_reachable_target() const {
    return normalized(range().clamp(target.position) - body.position, toward_target());
}

Cooldown BossTurn::run_down(double& timer) const {
    const double threshold = row.tell_time + dt / 2;
    const bool was_early = timer > threshold;
    if (runs_out(timer)) {
        return Cooldown::due;
    }
    return was_early && timer <= threshold ? Cooldown::telling : Cooldown::running;
}

bool BossTurn::wait_for(double& timer, BossMove move, double circle) {
    const Cooldown cooldown = run_down(timer);
    if (cooldown == Cooldown::telling) {
        const std::optional<Tell> earlier = fight.tell;
        tell(move, timer);
        fight.tell->circle = std::max(circle, earlier ? earlier->circle : 0);
    }
    return cooldown == Cooldown::due;
}

void BossTurn::emit(EventKind kind, BossMove move, double amount) {
    Event event = event_about(kind, body);
    event.move = move;
    event.direction = body.facing;
    event.amount = amount;
    tick.emit(event);
}

void BossTurn::tell(BossMove move, double time, double lane) {
    fight.tell = Tell{move, time, time, lane};
    emit(EventKind::boss_tell, move, time);
}

void BossTurn::tell_dash(const Dash& dash, double time) {
    body.facing = toward_reachable_target();
    tell(BossMove::charge, time, dash.speed * dash.time);
}

void BossTurn::chase(double pace) {
    const Vec2 direction = toward_target();
    push_along(tick, body, direction, row.push * pace * (fight.enraged ? row.enraged_pace : 1));
    if (!fight.tell || fight.tell->lane == 0) {
        body.facing = direction;
    }
}

void BossTurn::halt() {
    if (fight.leap) {
        body.stance = Stance::moving;
    }
    fight.tell.reset();
    fight.leap.reset();
    fight.banks.reset();
    fight.dash_left = 0;
    stand();
}

bool BossTurn::walk_to_centre(double speed) {
    const Vec2 way = range().centre() - body.position;
    const double distance = core::length(way);
    stand();
    body.position += normalized(way) * std::min(distance, speed * dt);
    return distance <= speed * dt;
}

void BossTurn::begin_phase(int number) {
    tick.world.hostile_shots.clear();
    tick.world.hazards.clear();
    halt();
    restart_attack_timer();
    emit(EventKind::boss_phase, BossMove::slam, number);
}

void BossTurn::start_dash(const Dash& dash, Vec2 direction) {
    fight.dash = direction * dash.speed;
    fight.dash_left = dash.time;
    stand();
}

DashState BossTurn::run_dash() {
    if (!is_dashing()) {
        return DashState::none;
    }
    count_down(fight.dash_left);
    // The body is moved here, not by its velocity, so that it stops where its lane ends instead of sliding on.
    const Vec2 next = body.position + fight.dash * (pace_of(tick, body) * dt);
    body.position = range().clamp(next);
    stand();
    return core::within(next, body.position, 1e-6) ? DashState::flying : DashState::hit_wall;
}

Vec2 BossTurn::beside_body(double angle) const {
    const Rect floor = tick.world.room().bounds.inset(summons_clearance);
    return floor.clamp(body.position + heading(angle) * (body.radius + summons_clearance));
}

void BossTurn::call(const Summons& summons) {
    const int total = count(summons.count);
    const double turn = tick.random().between(0, core::tau);
    for (int index = 0; index < total; ++index) {
        for (const Minion& minion : summons.minions) {
            if (fight.tier >= minion.from_tier && tick.random().chance(minion.chance)) {
                summon(tick, {minion.enemy, beside_body(turn + core::tau * index / total)});
                break;
            }
        }
    }
    attack(BossMove::summon);
}

void BossTurn::keep_summoning(const Summons& summons) {
    if (wait_for(fight.next_summons, BossMove::summon)) {
        fight.next_summons = value(summons.interval);
        call(summons);
    }
}

} // namespace meatslicer::sim
