#include "view/actors/bosses/rig.hpp"

namespace meatslicer::view::bosses {

using core::pi;
using sim::BossMove;

template <>
void pose(Rig& rig, const sim::ScaldMind&) {
    const Joint root = rig.root(50).turned(0.06 * rig.stride());
    for (const Joint& flank : root.sides()) {
        for (int leg = 0; leg < 2; ++leg) {
            const double step = rig.stride(leg * pi + flank.side * pi / 2);
            rig.put("trotter", flank.moved({28.0 - 48 * leg + 5 * step, 27}, 0.6 + 1.5 * leg - 0.3 * step));
        }
    }
    const double boiling = rig.wind(BossMove::ring);
    const Joint vat = root.sized(1 + 0.09 * boiling + 0.03 * boiling * rig.sway(40));
    rig.put("broth", vat.facing(rig.motion.spin * 0.5));
    rig.put("body", vat);
    for (const Joint& flank : vat.sides()) {
        const double stir = 0.16 * rig.sway(2.4, flank.side * pi / 2);
        rig.put("ladle", flank.moved({4, 17}, 0.8 + stir + 1.2 * rig.wind() - 0.75 * rig.strike(BossMove::pools)));
    }
    rig.put_head(vat.moved({4 - 6 * rig.wind() + 7 * rig.strike(), 0}, 0.1 * rig.sway(1.9)));
}

} // namespace meatslicer::view::bosses
