#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

constexpr Limb bones{"long_bone", "long_bone", 21};
constexpr platform::Color exhaust = platform::rgb(0x908888);

/// One hand hauls on the starter cord before a charge, and the other throws the spare blade.
void put_arms(Rig& rig, const Joint& trunk) {
    const Joint ahead = trunk.facing(rig.motion.side);
    const Joint behind = trunk.facing(-rig.motion.side);
    const Weighted roaring{rig.roar(), {{80, -22}, 0.6 + 0.2 * rig.sway(24)}};
    const Weighted slack{std::max(rig.motion.asleep, rig.strike(BossMove::slam)), {{60, 50}, 2.6}};
    const double yank = 0.75 + 0.25 * rig.sway(26);
    const Joint puller =
        behind.posed(blend({{62, 28 + 4 * rig.stride()}, 0.7}, {{rig.wind(BossMove::charge) * yank, {{84, -34}, 0.8}},
                                                                {rig.motion.dashing, {{76, -8}, 1.4}},
                                                                roaring,
                                                                slack}));
    rig.put_bone("starter_cord", behind.moved({30, 43}), puller.at, 40);
    rig.put_limb(bones, behind.moved({42, 8}), puller.at, -1);
    rig.put("starter", puller);
    const Joint thrower =
        ahead.posed(blend({{68, 12 - 4 * rig.stride()}, 0.4 + 0.1 * rig.sway(3)},
                          {{rig.wind(BossMove::fan), {{62, -38}, -0.2}},
                           {rig.strike(BossMove::fan), {Vec2{58, 16} + rig.aim(ahead) * 28, rig.pointing(ahead)}},
                           {rig.wind(BossMove::charge), {Vec2{58, 16} + rig.aim(ahead) * 20, rig.pointing(ahead)}},
                           roaring,
                           slack}));
    rig.put_limb(bones, ahead.moved({42, 8}), thrower.at, -1);
    rig.put("spare_blade", thrower.moved({0, -17}).spun(rig.motion.spin * 9).sized(1.3 * rig.wind(BossMove::fan)));
    rig.put("claw", thrower);
}

} // namespace

template <>
void pose(Rig& rig, const sim::BoneSawMind&) {
    const Joint ground = rig.stand(45, 74, 50);
    const double revving = rig.wind(BossMove::charge);
    const double dazed = rig.strike(BossMove::slam);
    const Joint trunk = rig.trunk(ground, blend({}, {{revving, {rig.turn(ground, -8) + Vec2{0, 5}, 0, -0.07}},
                                                     {rig.wind(BossMove::fan), {{0, -4}, -0.18 * rig.motion.side}},
                                                     {rig.strike(BossMove::fan), {{0, 3}, 0.22 * rig.motion.side}},
                                                     {dazed, {{0, 4}, 0.25 * rig.sway(18), -0.16}}}));
    const double throttle = std::max({revving, rig.motion.dashing, rig.roar()});
    for (const Joint& flank : trunk.moved(rig.turn(trunk, -3) + Vec2{0, 0.7 * rig.sway(47)}).sides()) {
        rig.put("exhausts", flank);
        rig.put_smoke(flank.moved({39, -80}, 0.3), exhaust, throttle);
        rig.put_flame(flank.moved({38, -78}, 0.45), throttle);
        rig.put_flame(flank.moved({58, -51}, 0.85), std::max(throttle, rig.fight.enraged ? 0.6 : 0));
    }
    for (const Joint& flank : ground.sides()) {
        const Vec2 pawing{0, -7 * revving * std::max(0.0, rig.sway(20, flank.side() * core::pi / 2))};
        const Joint foot = flank.moved(Vec2{29, 73} + rig.step(flank) * (1.2 + rig.motion.dashing) + pawing);
        rig.put_limb(bones, trunk.facing(flank.side()).moved({16, 40}), foot.moved({0, -10}).at, 1);
        rig.put("foot", foot);
    }
    put_arms(rig, trunk);
    rig.put("blade", trunk.spun(rig.motion.spin * 2.6));
    rig.put("engine", trunk.moved({0.7 * rig.sway(53), 43}), Piece::Role::mass);
    const Key head{rig.turn(trunk, 5) + Vec2{0, -2}, 0, 0, 0.12 * std::max(throttle, rig.strike(BossMove::fan))};
    rig.put_head(trunk.posed(head), rig.is_roused(), dazed > 0.5);
}

} // namespace meatslicer::view::bosses
