#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {

using sim::BossMove;

template <>
void pose(Rig& rig, const sim::VealMotherMind&) {
    const Joint root = rig.root(52).turned(0.07 * rig.stride());
    const double aiming = rig.wind(BossMove::fan);
    const double labour = std::max(rig.wind(BossMove::summon), rig.wind(BossMove::ring));
    const bool sheltered = rig.body.exposure < 1;
    for (const Joint& flank : root.sides()) {
        for (int arm = 0; arm < 2; ++arm) {
            const double rest = sheltered ? 1.9 + 0.4 * arm : 0.55 + 0.6 * arm + 0.14 * rig.sway(2.2, arm + flank.side);
            const double jab = 14 * rig.strike(BossMove::fan) - 7 * aiming;
            const double turn = core::lerp(rest, 0.1 * arm - 0.05, std::max(aiming, rig.strike(BossMove::fan)));
            rig.put("arm", flank.moved({14.0 - 12 * arm + jab, 24.0 + 12 * arm}, turn));
        }
    }
    const double breath = 0.025 * rig.sway(2.4) + 0.12 * labour - 0.08 * rig.strike(BossMove::summon);
    rig.put("body", root, {1, 1 + breath});
    for (const Vec2 place : {Vec2{-28, -14}, Vec2{-26, 16}, Vec2{-6, 0}}) {
        const double kick = 0.05 * rig.sway(5, place.y) + 0.3 * labour + 0.08 * labour * rig.sway(30, place.y);
        rig.put("womb", root.moved(place, place.y + 0.3 * rig.sway(1, place.y)).sized(0.82 + kick));
    }
    rig.put_head(root.moved({32 - 5 * rig.wind(), 0}, 0.12 * rig.sway(1.6)));
    if (sheltered) {
        const Joint caul = root.sized(1 + 0.03 * rig.sway(5));
        rig.put("caul_film", caul.facing(0)).opacity = 0.3 + 0.25 * rig.motion.flash;
        rig.put("caul", caul.turned(rig.motion.time * 0.3));
    }
}

} // namespace meatslicer::view::bosses
