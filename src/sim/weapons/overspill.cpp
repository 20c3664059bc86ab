#include "sim/weapons/overspill.hpp"

#include "sim/combat/damage.hpp"

#include <cmath>

namespace meatslicer::sim {

void spill_over(Tick& tick, const Shot& shot, const Overspill& overspill, int victim) {
    if (overspill.radius <= 0) {
        return;
    }
    const double radius = overspill.radius * std::sqrt(tick.owner_of(shot.source).stat(Stat::size));
    const Vec2 centre = victim >= 0 ? tick.crowd.position(victim) : shot.position;
    Blow blow{shot.damage * overspill.share, shot.source, {}, true, shot.sure_crit};
    if (overspill.most == 0) {
        blow.spared = victim;
        explode(tick, {centre, radius}, blow);
        return;
    }
    EnemySet passed = shot.struck;
    for (int grazed = 0; victim >= 0 && grazed < overspill.most; ++grazed) {
        const int other = tick.crowd.nearest(centre, radius, passed);
        if (other < 0) {
            return;
        }
        passed.add(other);
        blow.direction = shot.velocity;
        strike(tick, other, blow);
    }
}

} // namespace meatslicer::sim
