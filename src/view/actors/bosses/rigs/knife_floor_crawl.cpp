#include "view/actors/bosses/rig.hpp"

#include <cmath>

namespace meatslicer::view::bosses {

using core::pi;
using sim::BossMove;

template <>
void pose(Rig& rig, const sim::KnifeFloorCrawlMind&) {
    const Joint root = rig.root(45);
    const auto& trail = rig.motion.trail;
    for (std::size_t link = trail.size(); link-- > 0;) {
        const Vec2 ahead = link == 0 ? root.at : trail[link - 1];
        const double place = static_cast<double>(link);
        const double wriggle = 0.14 * rig.stride(-place * 1.3);
        const Joint joint{trail[link], core::angle_of(ahead - trail[link]) + wriggle, root.scale * (1.1 - 0.1 * place)};
        rig.put(link + 1 == trail.size() ? "tail" : "segment", joint);
    }
    const double rearing = rig.wind(BossMove::knives);
    const double tucked = rig.fight.dash_left > 0 ? 1 : rig.wind(BossMove::charge) * 0.6;
    for (const Joint& flank : root.sides()) {
        for (int leg = 0; leg < 4; ++leg) {
            const double step = 0.22 * std::sin(rig.motion.gait * 1.6 + leg * 2.2 + flank.side * pi / 2);
            const double angle = 0.55 + 0.42 * leg + step - 0.5 * rearing + 0.55 * tucked;
            const double stab = 1 + 0.15 * rearing - 0.22 * rig.strike(BossMove::knives);
            rig.put("leg", flank.moved({16.0 - 13 * leg, 20}, angle).sized(stab));
        }
    }
    const Joint neck = root.moved({27 - 6 * rig.wind() + 7 * rig.strike(), 0}, 0.08 * rig.stride());
    for (const Joint& flank : neck.sides()) {
        rig.put("mandible", flank.moved({5, -14}, 0.05 - 0.1 * rig.sway(7) - 0.8 * rig.wind()));
    }
    rig.put("body", root.turned(-0.04 * rig.stride()));
    rig.put_head(neck);
}

} // namespace meatslicer::view::bosses
