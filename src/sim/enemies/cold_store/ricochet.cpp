// It sets off `angle` wide of its target, and comes off whatever it meets, each time up to `turn_rate` nearer to the
// target than a true bounce. Only `share` of a blow gets through until it has run down.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

/// The least share of its speed with which it leaves a wall, so that it never grinds along one.
constexpr double least_rebound = 0.25;
/// It fires at a wall only if it has come this far from the last, or a corner would make a hail.
constexpr double least_leg = 90;

Vec2 rebound(const Tick& tick, const Enemy& enemy, const EnemyRow& row, Vec2 normal) {
    const Vec2 plain = enemy.facing - normal * (2 * std::min(0.0, dot(enemy.facing, normal)));
    const Vec2 wish = toward_target(tick, enemy);
    const double most = std::min(std::abs(row.turn_rate), core::pi);
    const Vec2 curled = rotated(plain, std::clamp(core::atan2(cross(plain, wish), dot(plain, wish)), -most, most));
    return normalized(curled + normal * std::max(0.0, least_rebound - dot(curled, normal)), normal);
}

void bounce(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    constexpr double feeler = 12;
    const Vec2 ahead = enemy.position + enemy.facing * feeler;
    const Vec2 normal = normalized(settle(tick.world.room(), ahead, enemy.radius) - ahead, -enemy.facing);
    enemy.facing = rebound(tick, enemy, row, normal);
    if (within(std::exchange(enemy.mark, enemy.position), enemy.position, least_leg)) {
        return;
    }
    tick.emit(event_about(EventKind::enemy_attack, enemy));
    fire_ahead(tick, enemy, row.salvo);
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool was_rushing = enemy.stance == Stance::rushing;
    if (was_rushing && !rush(tick, enemy, row.dash)) {
        bounce(tick, enemy, row);
    }
    switch (run_move(tick, enemy, row, is_target_within(tick, enemy, row.range))) {
    case Beat::free: keep_distance(tick, enemy, row, row.distance); break;
    case Beat::begins:
        enemy.facing = rotated(toward_target(tick, enemy), enemy.weave < core::pi ? row.angle : -row.angle);
        break;
    case Beat::due:
        enemy.mark = enemy.position;
        set_stance(enemy, Stance::rushing, row.dash.time);
        break;
    default: break;
    }
    if (was_rushing && enemy.stance == Stance::moving) {
        set_stance(enemy, Stance::reeling, row.recovery);
    }
    if (enemy.stance != Stance::moving) {
        enemy.velocity = {};
    }
}

double exposure(const Enemy& enemy, const EnemyRow& row) {
    const bool is_shut = enemy.stance == Stance::rushing || enemy.stance == Stance::winding_up;
    return is_shut ? std::clamp(row.share, 0.0, 1.0) : 1;
}

void warn(const Warner& warner) {
    constexpr double shown_time = 0.5;
    const Enemy& enemy = warner.enemy;
    if (warner.is_winding_up()) {
        // Only the start of its way, since the rest can be seen as it comes.
        warner.coming({.shape = Warning::Shape::track,
                       .from = enemy.position,
                       .along = enemy.facing,
                       .length = run_ahead(warner.world.room(), enemy, {warner.row.dash.speed, shown_time}),
                       .radius = enemy.radius});
    }
}

} // namespace

const Conduct conducts::ricochet{.role = Role::chaser, .act = act, .warn = warn, .exposure = exposure};

} // namespace meatslicer::sim
