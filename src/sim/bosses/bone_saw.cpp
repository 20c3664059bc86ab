#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {
namespace {

void choose_attack(BossTurn& boss, const BoneSawKit& kit, BoneSawMind& mind) {
    mind.will_charge = boss.tick.random().chance(kit.charge_chance);
    // A charge brings its own tell.
    if (!mind.will_charge) {
        boss.tell(BossMove::fan, boss.fight.next_attack);
    }
}

void run_charge(BossTurn& boss, const BoneSawKit& kit) {
    if (boss.run_dash() == DashState::hit_wall) {
        boss.fight.dash_left = 0;
        boss.fight.next_attack = kit.interval_after_wall;
        boss.attack(BossMove::slam);
    }
}

} // namespace

void think(BossTurn& boss, const BoneSawKit& kit, BoneSawMind& mind) {
    const Cooldown cooldown = boss.run_down(boss.fight.next_attack);
    if (cooldown == Cooldown::telling) {
        choose_attack(boss, kit, mind);
    }
    if (boss.fight.dash_left > 0) {
        run_charge(boss, kit);
    } else if (mind.aiming > 0) {
        if (runs_out(mind.aiming)) {
            boss.start_dash(kit.charge, boss.body.facing);
            boss.attack(BossMove::charge);
        }
    } else if (cooldown != Cooldown::due) {
        boss.chase();
    } else if (mind.will_charge) {
        boss.restart_attack_timer();
        boss.stand();
        mind.aiming = kit.aim_time;
        boss.tell_dash(kit.charge, kit.aim_time);
    } else {
        boss.restart_attack_timer();
        boss.fire(kit.saws);
        boss.attack(BossMove::fan);
    }
}

} // namespace meatslicer::sim
