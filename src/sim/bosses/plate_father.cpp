#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {
namespace {

void shed_plates(BossTurn& boss, const PlateFatherKit& kit, PlateFatherMind& mind) {
    const double lost = 1 - boss.body.hp / boss.body.max_hp + 1e-9;
    while (mind.plates_broken < kit.plates && lost >= kit.plate_health * (mind.plates_broken + 1)) {
        ++mind.plates_broken;
        mind.staggered += kit.stagger_time;
        boss.emit(EventKind::boss_plate_broke, BossMove::slam, mind.plates_broken);
    }
    boss.body.exposure = mind.plates_broken < kit.plates ? kit.plated_exposure : 1;
}

void lay_fires(BossTurn& boss, const PlateFatherKit& kit, PlateFatherMind& mind) {
    const int total = boss.count(kit.fires.count);
    double turn = boss.tick.random().between(0, core::tau);
    for (const FireCircle& circle : kit.fire_circles) {
        for (int index = 0; index < total && boss.fight.tier >= circle.from_tier; ++index) {
            boss.place(kit.fires, boss.body.position + heading(turn + core::tau * index / total) * circle.distance);
        }
        turn += total > 0 ? core::pi / total : 0;
    }
    mind.stoking = boss.value(kit.fires.warning);
    boss.tell(BossMove::fires, mind.stoking);
}

} // namespace

void think(BossTurn& boss, const PlateFatherKit& kit, PlateFatherMind& mind) {
    shed_plates(boss, kit, mind);
    if (ends_now(mind.stoking)) {
        boss.attack(BossMove::fires);
    }
    if (mind.staggered > 0) {
        count_down(mind.staggered);
        boss.stand();
        // The blow that he was winding up waits for him, and so does its tell.
        if (boss.fight.tell && boss.fight.tell->move == BossMove::ring) {
            boss.fight.tell->left = boss.fight.next_attack + dt;
        }
        return;
    }
    double& timer = boss.fight.next_attack;
    if (mind.fires_next ? runs_out(timer) : boss.comes_due(timer, BossMove::ring)) {
        boss.restart_attack_timer();
        if (mind.fires_next) {
            lay_fires(boss, kit, mind);
        } else {
            boss.fire(kit.ring);
            boss.attack(BossMove::ring);
        }
        mind.fires_next = !mind.fires_next;
    }
    if (mind.stoking > 0) {
        boss.stand();
    } else {
        boss.chase();
    }
}

} // namespace meatslicer::sim
