#include "view/actors/bosses/rig.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

constexpr Limb arm{"upper_arm", "forearm", 23};
/// It can be hit until it has gone, so until then it never fades further than this.
constexpr double faintest = 0.55;
constexpr platform::Color phantom = platform::rgb(0x80b8ff);
constexpr double phantom_pallor = 0.22;
/// Its phantom hangs this far over the ground that it has marked, and drops onto it at the last moment.
constexpr double phantom_height = 84;

void put_cloak(Rig& rig, const Joint& trunk, double flare) {
    for (const int pelt : {-2, 2, -1, 1, 0}) {
        const double swing = 0.09 * rig.sway(4, pelt * 1.7) + 1.1 * rig.motion.drift.x - pelt * (0.13 + 0.3 * flare);
        rig.put(pelt % 2 == 0 ? "pelt_tanned" : "pelt_pale",
                trunk.moved({pelt * 12.0, 12.0 - 1.5 * pelt * pelt}, swing));
    }
}

} // namespace

template <>
void pose(Rig& rig, const sim::FlenserMind&) {
    const Joint ground = rig.stand(40, 72, 40);
    rig.waddle = {};
    const bool gone = rig.body.stance == sim::Stance::gone;
    const double progress = rig.fight.tell ? rig.fight.tell->progress() : 0;
    const double folded = gone ? 0 : rig.wind(BossMove::blink);
    const double crossed = std::max(folded, rig.motion.asleep);
    const double slash = rig.strike(BossMove::fan);
    const double poised = gone ? 1 : 0;
    const Vec2 hover{0, 3 * rig.sway(2.6) - poised * phantom_height * (1 - std::pow(progress, 8))};
    const Joint trunk = rig.trunk(ground, blend({hover}, {{folded, {{}, 0, 0.16}}, {slash, {{}, 0, -0.1}}}));
    put_cloak(rig, trunk, std::max({slash, rig.roar(), poised}) - 0.7 * folded);
    rig.put("body", trunk, Piece::Role::mass);
    std::array<Joint, 2> hands = trunk.sides();
    for (Joint& hand : hands) {
        const Joint flank = hand;
        const double idle = rig.sway(2.6, flank.side() - 1);
        hand = flank.posed(
            blend({{60, -6 + 4 * idle}, 0.3 + 0.08 * idle}, {{crossed, {{16, 26}, -0.85}},
                                                             {poised, {{52, -44}, -0.15}},
                                                             {slash, {{66, 16}, 2.3}},
                                                             {rig.roar(), {{70, -26}, 0.8 + 0.1 * rig.sway(22)}}}));
        rig.put_limb(arm, flank.moved({31, -6}), hand.at, 2 * crossed - 1);
    }
    const double tilt = 0.2 * std::clamp(3 * rig.sway(0.9), -1.0, 1.0) * std::max(0.0, rig.sway(0.45));
    const Key head = blend({{0, -20}, tilt}, {{slash, {{0, -16}, 0, 0, 0.1}}, {rig.motion.asleep, {{0, -14}}}});
    rig.put_head(trunk.moved(rig.turn(trunk, 5)).posed(head), rig.is_roused() && folded < 0.3);
    for (const Joint& hand : hands) {
        rig.put("blade", hand);
    }
    for (Piece& piece : rig.pieces) {
        if (gone) {
            piece.tint = piece.shines ? platform::white : phantom.faded(std::min(1.0, 0.7 + progress));
            piece.pallor = piece.shines ? 0 : phantom_pallor;
        } else {
            piece.tint = platform::mix(platform::white, phantom.faded(faintest), folded * progress);
        }
    }
}

} // namespace meatslicer::view::bosses
