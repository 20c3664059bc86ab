#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {

using core::tau;
using sim::BossMove;

template <>
void pose(Rig& rig, const sim::GoreCrownMind&) {
    constexpr int tentacles = 7;
    const Joint root = rig.root(48).facing(0);
    const double calling = rig.wind(BossMove::summon);
    const double bracing = std::max(rig.wind(BossMove::ring), rig.wind(BossMove::fan));
    for (int index = 0; index < tentacles; ++index) {
        const double lash = 0.3 * rig.sway(2.6, index * 2.1) + 0.45 * calling * rig.sway(22, index);
        const double reach = 1 + 0.1 * rig.sway(2, index * 1.3) + 0.3 * (calling + rig.strike()) - 0.3 * bracing;
        const Joint socket = root.turned(tau * index / tentacles).moved({30, 0}, lash);
        rig.put("tentacle", socket.sides()[index % 2], {reach, 1});
    }
    const double pulse = 0.03 * rig.sway(rig.fight.enraged ? 9 : 4);
    rig.put("body", root, {1 + pulse + 0.1 * bracing, 1 - pulse + 0.1 * bracing});
    rig.put("crown", root.turned(rig.motion.spin * 0.35).sized(1 - 0.1 * bracing + 0.14 * rig.strike()));
    rig.put_head(root.moved(core::heading(rig.motion.angle) * 3, 0.08 * rig.sway(1.7)));
}

} // namespace meatslicer::view::bosses
