#include "meatslicer/sim/bosses/auger_prime.hpp"

#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {
namespace auger_prime {

State act(BossTurn& boss, const AugerPrimeKit& kit, AugerPrimeMind&, Chasing) {
    if (boss.fight.next_attack > 0) {
        boss.chase();
        return Chasing{};
    }
    boss.restart_attack_timer();
    boss.stand();
    boss.body.facing = boss.toward_target();
    boss.sweep(kit.beams, core::angle_of(boss.body.facing), boss.tick.random().chance(0.5) ? 1 : -1);
    const double warning = boss.value(kit.beams.warning);
    boss.tell(BossMove::beam, warning);
    return warning > 0 ? State{Spooling{warning}} : Chasing{};
}

State act(BossTurn& boss, const AugerPrimeKit& kit, AugerPrimeMind& mind, Spooling spooling) {
    if (!runs_out(spooling.left)) {
        return spooling;
    }
    boss.fire(kit.saws);
    boss.attack(BossMove::beam);
    return kit.beams.life > 0 ? Sweeping{kit.beams.life} : act(boss, kit, mind, Chasing{});
}

State act(BossTurn& boss, const AugerPrimeKit& kit, AugerPrimeMind& mind, Sweeping sweeping) {
    return runs_out(sweeping.left) ? act(boss, kit, mind, Chasing{}) : sweeping;
}

} // namespace auger_prime

void AugerPrimeKit::think(BossTurn& boss, Mind& mind) const {
    count_down(boss.fight.next_attack);
    run_state(boss, *this, mind);
}

Forecast AugerPrimeKit::forecast(const Mind&, BossMove) const {
    return {.salvos = {&saws}};
}

} // namespace meatslicer::sim
