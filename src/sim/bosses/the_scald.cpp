#include "meatslicer/sim/bosses/the_scald.hpp"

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

void ScaldKit::think(BossTurn& boss, Mind& mind) const {
    boss.chase();
    const bool adds_ring = mind.attacks >= 2;
    if (!boss.wait_for(boss.fight.next_attack, adds_ring ? BossMove::ring : BossMove::pools)) {
        return;
    }
    boss.restart_attack_timer();
    mind.attacks = adds_ring ? 0 : mind.attacks + 1;
    mark_pools(boss, *this);
    if (adds_ring) {
        boss.fire(ring);
        boss.attack(BossMove::ring);
    }
}

Forecast ScaldKit::forecast(const Mind&, BossMove move) const {
    return {.salvos = {move == BossMove::ring ? &ring : nullptr}};
}

} // namespace meatslicer::sim
