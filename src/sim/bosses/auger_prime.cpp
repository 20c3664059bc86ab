#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {

void think(BossTurn& boss, const AugerPrimeKit& kit, AugerPrimeMind& mind) {
    const bool due = runs_out(boss.fight.next_attack);
    count_down(mind.sweeping);
    if (ends_now(mind.spooling)) {
        mind.sweeping = kit.beams.life;
        boss.fire(kit.saws);
        boss.attack(BossMove::beam);
    }
    if (mind.spooling > 0 || mind.sweeping > 0) {
        return;
    }
    if (!due) {
        boss.chase();
        return;
    }
    boss.restart_attack_timer();
    boss.stand();
    boss.body.facing = boss.toward_target();
    boss.sweep(kit.beams, core::angle_of(boss.body.facing), boss.tick.random().chance(0.5) ? 1 : -1);
    mind.spooling = boss.value(kit.beams.warning);
    boss.tell(BossMove::beam, mind.spooling);
}

} // namespace meatslicer::sim
