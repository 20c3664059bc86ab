#include "sim/enemies/affixes.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/enemies.hpp"

namespace meatslicer::sim {

double share_past_defences(Tick& tick, Enemy& enemy, const Blow& blow) {
    const EnemyRow& row = tick.content[enemy.type];
    const auto defend = conduct_of(row.behaviour).defend;
    double share = share_past_affixes(tick, enemy, blow);
    share *= defend != nullptr ? defend(tick, enemy, row, blow) : 1;
    if (enemy.shell <= 0 || blow.amount * share <= 0) {
        return share;
    }
    const double soaked = std::min(enemy.shell, blow.amount * share);
    enemy.shell -= soaked;
    return std::max(0.0, share - soaked / blow.amount);
}

} // namespace meatslicer::sim
