// It tosses mines `move.radius` from its target: the first the way that it is walking, and the rest `angle` further
// round to each side by turns. Its `marks` give their blast, their fuse as `warning`, and their wick as `life`.
// Its salvo is what each spatters as it blows.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/leavings.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

void toss(Tick& tick, const Enemy& enemy, const EnemyRow& row, int tossed) {
    const Player& target = tick.target_of(enemy);
    const Escalation escalation = escalation_of(tick.world, enemy);
    const int steps_aside = (tossed + 1) / 2 * (tossed % 2 == 0 ? 1 : -1);
    const Vec2 way = rotated(normalized(target.velocity, enemy.facing), row.angle * steps_aside);
    lay_mine(tick, {.attacker = attacker_for(enemy, HarmKind::blast),
                    .origin = enemy.position,
                    .position = tick.world.room().bounds.clamp(target.position + way * move_of(enemy, row).radius),
                    .radius = escalation.value(row.marks.radius),
                    .share = row.share,
                    .blows_at = Mine::flight_time + escalation.value(row.marks.life),
                    .fuse = escalation.value(row.marks.warning)});
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const int tossed = enemy.flurry;
    const Beat beat = run_move(tick, enemy, row, is_target_within(tick, enemy, row.range));
    enemy.facing = toward_target(tick, enemy);
    if (beat == Beat::due) {
        toss(tick, enemy, row, tossed);
    } else if (beat == Beat::free) {
        keep_distance(tick, enemy, row, row.distance);
        sidestep(tick, enemy, row.push / 2);
    }
}

} // namespace

const Conduct conducts::lay_mines{Role::shooter, act};

} // namespace meatslicer::sim
