#include "view/actors/bosses/rig.hpp"

namespace meatslicer::view::bosses {

using core::pi;
using sim::BossMove;

template <>
void pose(Rig& rig, const sim::PlateFatherMind& mind) {
    constexpr std::array plate_angles{0.85, -0.85, 2.3, -2.3};
    const double reeling = mind.staggered > 0 ? 0.2 * rig.sway(24) : 0;
    const Joint root = rig.root(54).turned(0.07 * rig.stride() + reeling);
    const double raised = rig.wind(BossMove::fires);
    const double spread = rig.wind(BossMove::ring);
    for (const Joint& flank : root.sides()) {
        const double swing = 0.18 * rig.stride(flank.side * pi / 2);
        const double turn = 0.05 + swing + 0.95 * spread + 0.25 * raised - 0.6 * rig.strike();
        rig.put("arm", flank.moved({12 - 8 * raised, 37}, turn).sized(1 + 0.3 * raised));
    }
    rig.put("body", root.sized(1 + 0.02 * rig.sway(2.2) + 0.06 * rig.wind()));
    for (auto plate = static_cast<std::size_t>(mind.plates_broken); plate < plate_angles.size(); ++plate) {
        const double rattle = 0.06 * rig.motion.flash * rig.sway(70, plate_angles[plate]);
        rig.put("plate", root.turned(plate_angles[plate]).moved({38 + 5 * rig.wind(), 0}, rattle)).loose = true;
    }
    rig.put_head(root.moved({22 - 5 * rig.wind() + 5 * rig.strike(), 0}));
}

} // namespace meatslicer::view::bosses
