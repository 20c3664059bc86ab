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
    Salvo salvo = move == BossMove::fan ? kit.fan : kit.ring;
    if (move == BossMove::ring && number % 3 == 0) {
        salvo.insert(salvo.end(), kit.second_ring.begin(), kit.second_ring.end());
    }
    boss.fire(salvo);
    boss.attack(move);
    boss.restart_attack_timer();
    mind.attacks = number % (2 * 3);
}

} // namespace meatslicer::sim
