// It lays a cross of beams over its target, and fires it on a beat. Then the cross ticks `angle` clockwise and fires
// again, on the first beat that is `move.life` later, until it has fired `move.count` times.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"
#include "sim/enemies/threats.hpp"
#include "sim/validity/checker.hpp"

#include <cmath>

namespace meatslicer::sim {
namespace {

constexpr int arms = 4;
constexpr double longest_arm = 2000;
constexpr double longest_wait = 60;

/// To the first beat that is at least this far off.
double time_to_beat(const World& world, double least) {
    const int now = visit_ticks(world);
    const int soonest = now + static_cast<int>(std::lround(std::clamp(least, dt, longest_wait) * ticks_per_second));
    const int beat = (soonest + ticks_per_beat - 1) / ticks_per_beat;
    return (beat * ticks_per_beat - now) * dt;
}

/// Cover cuts it short.
Warning arm_of(const World& world, const Enemy& enemy, const EnemyRow& row, int arm) {
    const Vec2 along = rotated(enemy.facing, core::tau * arm / arms);
    const double reach = std::clamp(row.beams.length, 0.0, longest_arm);
    const std::optional<Obstruction> stop = obstruction(world.room(), enemy.position, enemy.position + along * reach);
    return {.shape = Warning::Shape::sight,
            .from = enemy.position,
            .along = along,
            .length = reach * (stop ? stop->share : 1),
            .radius = row.beams.width / 2};
}

void fire_cross(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    for (int index = 0; index < arms; ++index) {
        const Warning arm = arm_of(tick.world, enemy, row, index);
        // From its rim, so that its face still shows.
        const double hidden = std::min(enemy.radius, arm.length);
        place_hazard(tick, {.attacker = attacker_for(enemy, HarmKind::beam),
                            .position = arm.from + arm.along * hidden,
                            .radius = arm.radius,
                            .life = row.beams.life,
                            .length = arm.length - hidden,
                            .angle = core::angle_of(arm.along)});
    }
    tick.emit(event_about(EventKind::enemy_attack, enemy));
}

void tick_on(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const EnemyMove& move = move_of(enemy, row);
    if (enemy.flurry + 1 < std::min(move.count, most_count)) {
        ++enemy.flurry;
        enemy.facing = rotated(enemy.facing, row.angle);
        set_stance(enemy, Stance::winding_up, time_to_beat(tick.world, move.life));
        return;
    }
    enemy.flurry = 0;
    enemy.move_cooldown = move.interval + tick.random().between(0, row.interval_spread);
    set_stance(enemy, Stance::striking, follow_through);
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance == Stance::moving) {
        const bool has_line = has_line_to_target(tick, enemy);
        keep_distance(tick, enemy, row, has_line ? row.distance : Span{});
        if (runs_out(enemy.move_cooldown) && has_line && is_target_within(tick, enemy, row.range)) {
            enemy.flurry = 0;
            enemy.velocity = {};
            wind_up(tick, enemy, time_to_beat(tick.world, row.wind_up));
        }
        return;
    }
    enemy.velocity = {};
    if (!runs_out(enemy.stance_time)) {
        return;
    }
    if (enemy.stance == Stance::winding_up) {
        fire_cross(tick, enemy, row);
        tick_on(tick, enemy, row);
    } else {
        enemy.stance = Stance::moving;
    }
}

void warn(const Warner& warner) {
    for (int arm = 0; arm < arms && warner.is_winding_up(); ++arm) {
        warner.coming(arm_of(warner.world, warner.enemy, warner.row, arm));
    }
}

} // namespace

const Conduct conducts::keep_time{Role::shooter, act, warn};

} // namespace meatslicer::sim
