#include "meatslicer/sim/bosses/bone_saw.hpp"

#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {
namespace bone_saw {

State act(BossTurn& boss, const BoneSawKit& kit, BoneSawMind& mind, Chasing) {
    if (boss.fight.next_attack > 0) {
        boss.chase();
        return Chasing{};
    }
    boss.restart_attack_timer();
    if (!mind.will_charge) {
        boss.fire(kit.saws);
        boss.attack(BossMove::fan);
        return Chasing{};
    }
    boss.stand();
    boss.tell_dash(kit.charge, kit.aim_time);
    return kit.aim_time > 0 ? State{Aiming{kit.aim_time}} : Chasing{};
}

State act(BossTurn& boss, const BoneSawKit& kit, BoneSawMind&, Aiming aiming) {
    if (!runs_out(aiming.left)) {
        return aiming;
    }
    boss.start_dash(kit.charge, boss.body.facing);
    boss.attack(BossMove::charge);
    return boss.is_dashing() ? State{Charging{}} : Chasing{};
}

State act(BossTurn& boss, const BoneSawKit& kit, BoneSawMind&, Charging) {
    if (boss.run_dash() == DashState::hit_wall) {
        boss.fight.dash_left = 0;
        boss.fight.next_attack = kit.interval_after_wall;
        boss.attack(BossMove::slam);
    }
    return boss.is_dashing() ? State{Charging{}} : Chasing{};
}

} // namespace bone_saw

void BoneSawKit::think(BossTurn& boss, Mind& mind) const {
    if (boss.run_down(boss.fight.next_attack) == Cooldown::telling) {
        mind.will_charge = boss.tick.random().chance(charge_chance);
        // A charge brings its own tell.
        if (!mind.will_charge) {
            boss.tell(BossMove::fan, boss.fight.next_attack);
        }
    }
    run_state(boss, *this, mind);
}

Forecast BoneSawKit::forecast(const Mind&, BossMove move) const {
    return {.salvos = {move == BossMove::fan ? &saws : nullptr}};
}

} // namespace meatslicer::sim
