#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {

void think(BossTurn& boss, const GoreCrownKit& kit, GoreCrownMind& mind) {
    boss.chase();
    boss.keep_summoning(kit.summons);

    const int number = mind.attacks + 1;
    const BossMove move = number % 2 == 0 && boss.has_reached(kit.fan) ? BossMove::fan : BossMove::ring;
    if (!boss.comes_due(boss.fight.next_attack, move)) {
        return;
    }
    const double ring_turn = boss.tick.random().between(0, core::tau);
    boss.fire(move == BossMove::fan ? kit.fan : kit.ring, boss.toward_target(), ring_turn);
    if (move == BossMove::ring && doubles_ring(mind)) {
        boss.fire(kit.second_ring, boss.toward_target(), ring_turn);
    }
    boss.attack(move);
    boss.restart_attack_timer();
    mind.attacks = number % (2 * 3);
}

} // namespace meatslicer::sim
