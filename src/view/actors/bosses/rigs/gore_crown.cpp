#include "view/actors/bosses/rig.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

constexpr int links = 7;
constexpr double link_length = 6.4;

/// It leaves its socket at `angle` from straight down and bends by `curl` at each link. Returns its tip.
Joint put_tentacle(Rig& rig, const Joint& socket, double angle, double curl, double phase, double thrash) {
    Joint joint = socket.moved({}, -angle);
    for (int link = 0; link < links; ++link) {
        rig.put("gut", joint.sized(1.1 - 0.085 * link));
        const double wave = 0.13 * rig.sway(3, phase - link * 0.8) + 0.3 * thrash * rig.sway(19, phase - link);
        joint = joint.moved({0, link_length}, -curl - wave);
    }
    rig.put("talon", joint.moved({0, -3}));
    return joint;
}

} // namespace

template <>
void pose(Rig& rig, const sim::GoreCrownMind&) {
    const Joint ground = rig.stand(48, 76, 58);
    const double swelling = rig.wind(BossMove::ring);
    const double burst = rig.strike(BossMove::ring);
    const double calling = std::max(rig.wind(BossMove::summon), rig.roar());
    const double decree = std::max(rig.strike(BossMove::summon), rig.strike(BossMove::fan));
    const double aiming = rig.wind(BossMove::fan);
    const Joint trunk = rig.trunk(ground, blend({}, {{swelling, {{0, -2}, 0, -0.04, 0.13}},
                                                     {burst, {{0, 2}, 0, -0.15}},
                                                     {aiming, {rig.turn(ground, -6), -0.2 * rig.motion.side}},
                                                     {rig.wind(BossMove::summon), {{0, -3}, 0, 0.1}},
                                                     {decree, {rig.turn(ground, 6), 0.16 * rig.motion.side}}}));
    for (const Joint& flank : ground.sides()) {
        for (const int leg : {1, 0}) {
            const double phase = leg * core::pi + flank.side() * core::pi / 2;
            const double splay = 0.35 * leg + 0.35 * rig.stride(phase) + 0.5 * burst;
            const Joint hip{trunk.facing(flank.side()).moved({14.0 + 20 * leg, 32.0 - 2 * leg}).at, 0, flank.scale};
            put_tentacle(rig, hip, splay - 0.4, 0.23 + 0.02 * leg + 0.12 * swelling, phase, rig.motion.dying);
        }
    }
    rig.put("collar", trunk.moved({-2 * rig.stride(-1), 36}), Piece::Role::mass);
    for (const Joint& flank : trunk.sides()) {
        const double raised = 1.1 + 0.6 * burst + 0.3 * aiming + calling + 0.3 * decree - 0.2 * rig.motion.asleep;
        const double curl = 0.2 + 0.3 * swelling - 0.2 * std::max(burst, decree) - 0.12 * std::max(aiming, calling) -
                            0.3 * rig.motion.asleep;
        const Joint tip = put_tentacle(rig, flank.moved({42, 2}), raised, curl, flank.side(), calling);
        if (flank.side() == rig.motion.side) {
            const double tilt = core::lerp(0.15, rig.pointing(flank), std::max(aiming, decree));
            rig.put("sceptre", {tip.at, tilt + 0.25 * calling * rig.sway(19), flank.scale});
        }
    }
    const Joint head = trunk.moved(rig.turn(trunk, 3) + Vec2{0, -2});
    rig.put_head(head, rig.is_roused() && swelling<0.3, swelling> 0.5);
    const double hop = 2 * std::abs(rig.stride(-0.7)) + std::max(16 * burst, 11 * calling) - 8 * rig.motion.asleep;
    const double askew = (rig.fight.enraged ? -0.22 : 0) + 0.25 * burst + 0.1 * calling * rig.sway(17);
    rig.put("crown", head.moved(Vec2{0, -36 - hop} + rig.turn(trunk, 2), askew));
}

} // namespace meatslicer::view::bosses
