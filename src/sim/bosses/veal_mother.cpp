#include "meatslicer/sim/bosses/veal_mother.hpp"

#include "sim/bosses/boss_turn.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/validity/checker.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

void call_escorts(BossTurn& boss, const VealMotherKit& kit, VealMotherMind& mind) {
    mind.escorts_after = boss.tick.world.last_id;
    const int total = boss.count(kit.escorts);
    const double flank = core::angle_of(core::right_of(boss.body.facing));
    for (int index = 0; index < total; ++index) {
        const Vec2 place = boss.beside_body(flank + core::tau * index / total);
        summon(boss.tick, {kit.escort, place, true, boss.row.tell_time});
    }
    boss.fight.next_attack = kit.escorted_interval;
    boss.emit(EventKind::boss_phase, BossMove::summon, 1);
}

bool is_escorted(const World& world, const VealMotherMind& mind) {
    return mind.escorts_after != 0 && std::ranges::any_of(world.enemies, [&](const Enemy& enemy) {
               return enemy.elite && enemy.id > mind.escorts_after && enemy.hp > 0;
           });
}

} // namespace

void VealMotherKit::think(BossTurn& boss, Mind& mind) const {
    const bool calls_now = mind.escorts_after == 0 && boss.body.hp < boss.body.max_hp * escorts_below;
    const bool escorted = calls_now || is_escorted(boss.tick.world, mind);
    boss.body.exposure = escorted ? escorted_exposure : 1;
    boss.chase(escorted ? escorted_pace : 1);
    boss.keep_summoning(summons);

    const BossMove move = escorted ? BossMove::ring : BossMove::fan;
    if (calls_now) {
        call_escorts(boss, *this, mind);
    } else if (boss.wait_for(boss.fight.next_attack, move)) {
        boss.fire(escorted ? escorted_ring : syringes);
        boss.attack(move);
        boss.fight.next_attack = escorted ? escorted_interval : boss.value(boss.row.interval);
    }
}

Forecast VealMotherKit::forecast(const Mind&, BossMove move) const {
    if (move == BossMove::summon) {
        return {};
    }
    return {.salvos = {move == BossMove::ring ? &escorted_ring : &syringes}};
}

double VealMotherKit::next_phase(const Mind& mind) const {
    return mind.escorts_after == 0 ? escorts_below : 0;
}

void VealMotherKit::check(Checker& checker) const {
    check_summons(checker, summons, "summons.minions");
    checker.require(static_cast<bool>(escort), "escort", "must name an enemy");
}

} // namespace meatslicer::sim
