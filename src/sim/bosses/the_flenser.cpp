#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {
namespace {

void fade(BossTurn& boss, const FlenserKit& kit, FlenserMind& mind) {
    --mind.blinks_left;
    boss.stand();
    boss.body.stance = Stance::winding_up;
    mind.stance_left = kit.fade_time;
    boss.tell(BossMove::blink, kit.fade_time);
}

void vanish(BossTurn& boss, const FlenserKit& kit, FlenserMind& mind) {
    const Player& player = boss.target;
    Enemy& body = boss.body;
    boss.attack(BossMove::blink);
    boss.place(kit.departure, body.position);
    const double distance = kit.distance_behind.draw(boss.tick.random());
    body.position = body.previous = boss.range().clamp(player.position - player.aim * distance);
    body.facing = boss.toward_target();
    boss.place(kit.arrival, body.position);
    body.stance = Stance::gone;
    mind.stance_left = boss.value(kit.arrival.warning);
    boss.tell(BossMove::fan, mind.stance_left);
}

void strike(BossTurn& boss, const FlenserKit& kit) {
    boss.body.stance = Stance::striking;
    boss.body.facing = boss.toward_target();
    boss.fire(kit.strike);
    boss.attack(BossMove::fan);
    boss.start_dash(kit.retreat, -boss.body.facing);
}

} // namespace

void think(BossTurn& boss, const FlenserKit& kit, FlenserMind& mind) {
    const bool due = runs_out(boss.fight.next_attack);
    const bool stance_is_over = runs_out(mind.stance_left);
    Stance& stance = boss.body.stance;
    if (stance == Stance::winding_up && stance_is_over) {
        vanish(boss, kit, mind);
    } else if (stance == Stance::gone && stance_is_over) {
        strike(boss, kit);
    } else if (stance == Stance::striking && boss.run_dash() == DashState::none) {
        stance = Stance::moving;
    }
    if (stance != Stance::moving) {
        return;
    }
    if (due && mind.blinks_left <= 0) {
        boss.restart_attack_timer();
        mind.blinks_left = boss.count(kit.blinks);
    }
    if (mind.blinks_left > 0) {
        fade(boss, kit, mind);
    } else {
        boss.chase();
    }
}

} // namespace meatslicer::sim
