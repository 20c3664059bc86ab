#include "sim/bosses/boss_turn.hpp"
#include "sim/enemies/threats.hpp"

namespace meatslicer::sim {
namespace {

void choose_attack(BossTurn& boss, const KnifeFloorCrawlKit& kit, KnifeFloorCrawlMind& mind) {
    const double chance = boss.fight.enraged ? kit.enraged_dash_chance : boss.value(kit.dash_chance);
    boss.tell(BossMove::knives, boss.fight.next_attack);
    if (boss.tick.random().chance(chance)) {
        mind.dashes_left = boss.count(kit.dashes);
        boss.tell_dash(kit.dash, boss.fight.next_attack);
    }
}

void mark_knives(BossTurn& boss, const KnifeFloorCrawlKit& kit) {
    Hazard first = boss.mark_at(kit.knives, boss.target.position);
    first.follow_time = boss.value(kit.follow_time);
    first.follow_speed = kit.follow_speed;
    place_hazard(boss.tick, first);
    boss.scatter_around_target(kit.knives, boss.count(kit.knives.count) - 1);
    boss.attack(BossMove::knives);
    if (boss.has_reached(kit.fan)) {
        boss.fire(kit.fan);
        boss.attack(BossMove::fan);
    }
}

void dash(BossTurn& boss, const KnifeFloorCrawlKit& kit, KnifeFloorCrawlMind& mind) {
    --mind.dashes_left;
    if (boss.fight.tier >= kit.trail_from_tier) {
        boss.place(kit.knives, boss.body.position);
    }
    boss.start_dash(kit.dash, boss.body.facing);
    boss.attack(BossMove::charge);
}

} // namespace

void think(BossTurn& boss, const KnifeFloorCrawlKit& kit, KnifeFloorCrawlMind& mind) {
    const bool busy = boss.fight.dash_left > 0 || mind.crouching > 0;
    // The cooldown runs on through the dashes, but keeps its last moments for the next tell.
    if (!busy || boss.fight.next_attack > boss.row.tell_time + 2 * dt) {
        const Cooldown cooldown = boss.run_down(boss.fight.next_attack);
        if (cooldown == Cooldown::telling) {
            choose_attack(boss, kit, mind);
        } else if (cooldown == Cooldown::due) {
            boss.restart_attack_timer();
            mark_knives(boss, kit);
            if (mind.dashes_left > 0) {
                dash(boss, kit, mind);
            }
            return;
        }
    }
    if (!busy) {
        boss.chase();
    } else if (ends_now(mind.crouching)) {
        dash(boss, kit, mind);
    } else if (boss.run_dash() != DashState::none && boss.fight.dash_left == 0 && mind.dashes_left > 0) {
        mind.crouching = kit.crouch_time;
        boss.tell_dash(kit.dash, kit.crouch_time);
    }
}

} // namespace meatslicer::sim
