#include "meatslicer/sim/bosses/the_flenser.hpp"

#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {
namespace the_flenser {

State act(BossTurn& boss, const FlenserKit& kit, FlenserMind& mind, Chasing) {
    if (boss.fight.next_attack == 0 && mind.blinks_left <= 0) {
        boss.restart_attack_timer();
        mind.blinks_left = boss.count(kit.blinks);
    }
    if (mind.blinks_left <= 0) {
        boss.chase();
        return Chasing{};
    }
    --mind.blinks_left;
    boss.stand();
    boss.body.stance = Stance::winding_up;
    boss.tell(BossMove::blink, kit.fade_time);
    return Fading{kit.fade_time};
}

State act(BossTurn& boss, const FlenserKit& kit, FlenserMind&, Fading fading) {
    if (!runs_out(fading.left)) {
        return fading;
    }
    Enemy& body = boss.body;
    boss.attack(BossMove::blink);
    boss.place(kit.departure, body.position);
    const double distance = kit.distance_behind.draw(boss.tick.random());
    body.position = body.previous = boss.range().clamp(boss.target.position - boss.target.aim * distance);
    body.facing = boss.toward_target();
    boss.place(kit.arrival, body.position);
    body.stance = Stance::gone;
    const double warning = boss.value(kit.arrival.warning);
    boss.tell(BossMove::fan, warning);
    return Gone{warning};
}

State act(BossTurn& boss, const FlenserKit& kit, FlenserMind&, Gone gone) {
    if (!runs_out(gone.left)) {
        return gone;
    }
    boss.body.stance = Stance::striking;
    if (!kit.aim_is_fixed) {
        boss.body.facing = boss.toward_target();
    }
    boss.fire(kit.strike, boss.body.facing);
    boss.attack(BossMove::fan);
    boss.start_dash(kit.retreat, -boss.body.facing);
    return Retreating{};
}

State act(BossTurn& boss, const FlenserKit& kit, FlenserMind& mind, Retreating) {
    if (boss.run_dash() != DashState::none) {
        return Retreating{};
    }
    boss.body.stance = Stance::moving;
    return act(boss, kit, mind, Chasing{});
}

} // namespace the_flenser

void FlenserKit::think(BossTurn& boss, Mind& mind) const {
    count_down(boss.fight.next_attack);
    run_state(boss, *this, mind);
}

Forecast FlenserKit::forecast(const Mind&, BossMove move) const {
    return {.salvos = {move == BossMove::fan ? &strike : nullptr}, .aim_is_fixed = aim_is_fixed};
}

} // namespace meatslicer::sim
