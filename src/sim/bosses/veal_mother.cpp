#include "sim/bosses/boss_turn.hpp"
#include "sim/enemies/enemies.hpp"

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

void think(BossTurn& boss, const VealMotherKit& kit, VealMotherMind& mind) {
    const bool calls_now = mind.escorts_after == 0 && boss.body.hp < boss.body.max_hp * kit.escorts_below;
    const bool escorted = calls_now || is_escorted(boss.tick.world, mind);
    boss.body.exposure = escorted ? kit.escorted_exposure : 1;
    boss.chase(escorted ? kit.escorted_pace : 1);
    boss.keep_summoning(kit.summons);

    const BossMove move = escorted ? BossMove::ring : BossMove::fan;
    if (calls_now) {
        call_escorts(boss, kit, mind);
    } else if (boss.comes_due(boss.fight.next_attack, move)) {
        boss.fire(escorted ? kit.escorted_ring : kit.syringes);
        boss.attack(move);
        boss.fight.next_attack = escorted ? kit.escorted_interval : boss.value(boss.row.interval);
    }
}

} // namespace meatslicer::sim
