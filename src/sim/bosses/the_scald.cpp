#include "sim/bosses/boss_turn.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

void mark_pools(BossTurn& boss, const ScaldKit& kit) {
    const auto is_pool = [&](const Hazard& hazard) { return hazard.attacker.how == kit.pools.harm; };
    const int space = kit.most_pools - static_cast<int>(std::ranges::count_if(boss.tick.world.hazards, is_pool));
    const int total = std::min(boss.count(kit.pools.count), space);
    if (total > 0) {
        boss.place(kit.pools, boss.target.position);
        boss.scatter_around_target(kit.pools, total - 1);
    }
    boss.attack(BossMove::pools);
}

} // namespace

void think(BossTurn& boss, const ScaldKit& kit, ScaldMind& mind) {
    boss.chase();
    const bool boils_over = mind.attacks >= 2;
    if (!boss.comes_due(boss.fight.next_attack, boils_over ? BossMove::ring : BossMove::pools)) {
        return;
    }
    boss.restart_attack_timer();
    mind.attacks = boils_over ? 0 : mind.attacks + 1;
    mark_pools(boss, kit);
    if (boils_over) {
        boss.fire(kit.ring);
        boss.attack(BossMove::ring);
    }
}

} // namespace meatslicer::sim
