#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

using core::pi;
using core::tau;
using sim::BossMove;

void pose_man(Rig& rig, const Joint& root) {
    const double aiming = std::max(rig.wind(BossMove::fan), rig.strike(BossMove::fan));
    const double raised = rig.wind(BossMove::slam);
    const double roar = std::max({rig.wind(BossMove::summon), rig.wind(BossMove::hooks), rig.motion.shock});
    const double swing = 0.16 * rig.stride();
    const auto [left, right] = root.turned(0.08 * rig.stride() + 0.22 * raised).sides();
    const double kick = 9 * rig.strike(BossMove::fan);
    rig.put("gun_arm", right.moved({2 - kick, 42}, 0.15 + swing - 0.45 * aiming + 0.7 * roar).sized(1.2)).loose = true;
    const double stamp = 0.15 - swing + 0.7 * (raised + roar) - 0.6 * rig.strike(BossMove::slam);
    rig.put("stamp_arm", left.moved({2, 42}, stamp).sized(1.2 + 0.25 * raised)).loose = true;
    rig.put("body", right, {1 + 0.02 * rig.sway(2.5) + 0.08 * roar, 1});
    rig.put_head(root.moved({13 - 4 * roar, 0}, -0.06 * rig.stride()).sized(1.2));
}

void pose_gantry(Rig& rig, const Joint& root) {
    const double levelled = rig.fight.dash_left > 0 ? 1 : rig.wind(BossMove::charge);
    const double flung = std::max(rig.wind(BossMove::fan), rig.wind(BossMove::hooks));
    for (const Joint& flank : root.sides()) {
        for (int boom = 0; boom < 2; ++boom) {
            const double rest = 0.55 + 1.15 * boom + 0.15 * rig.sway(2.6, boom * 2 + flank.side);
            const Joint pivot = flank.moved({-27, 44}, rest * (1 - 0.6 * levelled) + 0.45 * flung - 0.4 * rig.strike());
            rig.put("buzz_saw", pivot.moved({56, 0}, rig.motion.spin * 6));
            rig.put("boom", pivot);
        }
    }
    pose_man(rig, root);
    rig.put("gantry", root).loose = true;
}

void pose_clock(Rig& rig, const Joint& root) {
    const Joint upright = root.facing(0);
    const double beat = 0.02 * rig.sway(rig.fight.enraged ? 12 : 6) + 0.07 * rig.strike();
    for (int index = 0; index < 6; ++index) {
        const double lash = 0.25 * rig.sway(3, index * 2) - 0.5 * rig.wind() + 0.4 * rig.strike();
        const Joint pivot = upright.turned(tau * index / 6 + 0.3).moved({30, 0}, lash);
        rig.put("buzz_saw", pivot.moved({56, 0}, rig.motion.spin * 6).sized(0.7));
        rig.put("boom", pivot);
    }
    rig.put("cog", upright.turned(rig.motion.spin * 0.4));
    rig.put("dial", upright.sized(1 + beat));
    const std::size_t before = rig.pieces.size();
    rig.put_along_beams("hand", upright, 300);
    if (rig.pieces.size() == before) {
        rig.put("hand", upright.turned(rig.motion.spin * 1.5));
        rig.put("hand", upright.turned(rig.motion.spin * 0.2 + pi), {0.8, 1});
    }
    rig.put_head(upright.moved(core::heading(rig.angle_to_player()) * 3, 0.12 * rig.sway(pi)), "skull");
}

} // namespace

template <>
void pose(Rig& rig, const sim::ForemanMind& mind) {
    const double throes = std::holds_alternative<sim::the_foreman::ChangingShift>(mind.state) ? 1 : 0;
    const Joint root = rig.root(52).turned(0.1 * throes * rig.sway(26)).sized(1 + 0.05 * throes * rig.sway(17));
    if (mind.shift == 0) {
        pose_man(rig, root);
    } else if (mind.shift == 1) {
        pose_gantry(rig, root);
    } else {
        pose_clock(rig, root);
    }
}

} // namespace meatslicer::view::bosses
