#include "view/actors/bosses/rig.hpp"

namespace meatslicer::view::bosses {

using sim::BossMove;

template <>
void pose(Rig& rig, const sim::BoneSawMind&) {
    const Joint root =
        rig.root(45).moved({-7 * rig.wind(BossMove::charge) - 8 * rig.strike(BossMove::fan), 0}).sized(0.94);
    const double spread = 0.22 * rig.wind(BossMove::fan);
    rig.put("blade", root.facing(rig.motion.spin * 2.2).sized(1 + spread / 3));
    rig.put("jaws", root.facing(-rig.motion.spin * 1.1).sized(1 + spread));
    rig.put("engine", root.moved({0.6 * rig.sway(47), 0.6 * rig.sway(59)}));
    rig.put_head(root.moved({2, 0}));
}

} // namespace meatslicer::view::bosses
