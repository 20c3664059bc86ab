#include "view/actors/bosses/rig.hpp"

namespace meatslicer::view::bosses {

using core::pi;
using sim::BossMove;

template <>
void pose(Rig& rig, const sim::FlenserMind&) {
    constexpr int pelts = 7;
    const Joint root = rig.root(40);
    const bool gone = rig.body.stance == sim::Stance::gone;
    const double progress = rig.fight.tell ? rig.fight.tell->progress() : 0;
    const double folded = rig.body.stance == sim::Stance::winding_up ? progress : 0;
    for (const int pelt : {0, 6, 1, 5, 2, 4, 3}) {
        const double spread = (pelt - (pelts - 1) / 2.0) * (0.42 - 0.25 * folded + 0.12 * rig.strike());
        const Joint hem = root.moved({2, 0}, pi + spread + 0.1 * rig.sway(5, pelt * 1.7));
        rig.put(pelt % 2 == 0 ? "pelt_pale" : "pelt_tanned", hem, {1 + 0.06 * rig.sway(4, pelt), 1});
    }
    const double wide = gone ? 1 : rig.strike(BossMove::fan);
    for (const Joint& flank : root.sides()) {
        const Joint shoulder = flank.moved({2, 20}, 0.3 + 0.08 * rig.sway(3, flank.side) - 0.75 * folded + 0.6 * wide);
        rig.put("blade", shoulder.moved({32, 0}, -0.15 + 0.12 * rig.sway(4.3, flank.side) - 0.7 * folded).sized(0.9));
        rig.put("arm", shoulder);
    }
    rig.put("body", root);
    rig.put_head(root.moved({10, 0}, 0.2 * rig.sway(1.3)));
    for (Piece& piece : rig.pieces) {
        piece.opacity = gone ? 0.4 * progress * progress : 1 - folded;
    }
}

} // namespace meatslicer::view::bosses
