#include "meatslicer/sim/fire.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

constexpr double pool_slow = 0.4;
constexpr double radius_share_in_pool = 0.5;

bool same_source(const Pool& a, const Pool& b) {
    return a.source.kind == b.source.kind && a.source.weapon == b.source.weapon && a.source.owner == b.source.owner &&
           a.source.quirk == b.source.quirk;
}

} // namespace

void leave_pool(Tick& tick, const Pool& pool) {
    std::vector<Pool>& pools = tick.world.pools;
    if (std::ssize(pools) >= 4 * max_pools) {
        keep_newest(pools, max_pools);
    }
    pools.push_back(pool);
}

void run_pools(Tick& tick) {
    std::vector<Pool>& pools = tick.world.pools;
    keep_newest(pools, max_pools);
    // Pools stack, so a run of them from one source is summed and dealt once to each enemy.
    std::array<double, max_enemies> rates{};
    EnemySet wading;
    for (auto pool = pools.begin(); pool != pools.end(); ++pool) {
        const EnemySet inside = tick.crowd.within(pool->position, pool->radius, radius_share_in_pool);
        for (const int index : inside) {
            rates[index] += pool->rate;
        }
        wading = wading | inside;
        pool->age += dt;
        count_down(pool->life);
        if (pool + 1 != pools.end() && same_source(*pool, pool[1])) {
            continue;
        }
        Blow blow{.source = pool->source};
        for (const int index : std::exchange(wading, {})) {
            Enemy& enemy = tick.world.enemies[index];
            if (!shrugs_off(tick.content, enemy, pool->source)) {
                enemy.slowed = enemy.boss ? 0 : std::max(enemy.slowed, pool_slow);
            }
            blow.amount = std::exchange(rates[index], 0) * dt;
            deal_damage(tick, Victim::enemy(index), blow);
        }
    }
    std::erase_if(pools, [](const Pool& pool) { return pool.life <= 0; });
}

} // namespace meatslicer::sim
