#include "meatslicer/sim/bosses/gore_crown.hpp"

#include "sim/bosses/boss_turn.hpp"

namespace meatslicer::sim {
namespace {

/// Whether the coming attack, if it is a ring, brings a second.
bool doubles_ring(const GoreCrownMind& mind) {
    return (mind.attacks + 1) % 3 == 0;
}

} // namespace

void GoreCrownKit::think(BossTurn& boss, Mind& mind) const {
    boss.chase();
    boss.keep_summoning(summons);

    const int number = mind.attacks + 1;
    const BossMove move = number % 2 == 0 && boss.has_reached(fan) ? BossMove::fan : BossMove::ring;
    if (!boss.wait_for(boss.fight.next_attack, move)) {
        return;
    }
    const double ring_turn = boss.tick.random().between(0, core::tau);
    boss.fire(move == BossMove::fan ? fan : ring, boss.toward_target(), ring_turn);
    if (move == BossMove::ring && doubles_ring(mind)) {
        boss.fire(second_ring, boss.toward_target(), ring_turn);
    }
    boss.attack(move);
    boss.restart_attack_timer();
    mind.attacks = number % (2 * 3);
}

Forecast GoreCrownKit::forecast(const Mind& mind, BossMove move) const {
    if (move == BossMove::ring) {
        return {.salvos = {&ring, doubles_ring(mind) ? &second_ring : nullptr}};
    }
    return {.salvos = {move == BossMove::fan ? &fan : nullptr}};
}

void GoreCrownKit::check(Checker& checker) const {
    check_summons(checker, summons, "summons.minions");
}

} // namespace meatslicer::sim
