#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

constexpr Limb bones{"long_bone", "long_bone", 21};
constexpr Vec2 arbor{0, -8};
constexpr Vec2 shoulder{46, 18};
constexpr platform::Color exhaust = platform::rgb(0x908888);

/// One hand hauls on the starter cord before a charge, and the other throws the spare blade.
void put_arms(Rig& rig, const Joint& trunk) {
    const Joint ahead = trunk.facing(rig.motion.side);
    const Joint behind = trunk.facing(-rig.motion.side);
    const Weighted roaring{rig.roar(), {{90, -8}, 0.6 + 0.2 * rig.sway(24)}};
    const Weighted slack{std::max(rig.motion.asleep, rig.strike(BossMove::slam)), {{66, 56}, 2.6}};
    const double yank = 0.75 + 0.25 * rig.sway(26);
    const Joint puller =
        behind.posed(blend({{72, 44 + 4 * rig.stride()}, 1.1}, {{rig.wind(BossMove::charge) * yank, {{100, -14}, 0.8}},
                                                                {rig.motion.dashing, {{78, 36}, 1.4}},
                                                                roaring,
                                                                slack}));
    rig.put_bone("starter_cord", behind.moved({24, 52}), puller.at, 40);
    rig.put_limb(bones, behind.moved(shoulder), puller.at, -1);
    rig.put("starter", puller);
    const Joint thrower =
        ahead.posed(blend({{70, 42 - 4 * rig.stride()}, 1.3 + 0.1 * rig.sway(3)},
                          {{rig.wind(BossMove::fan), {{88, -14}, 0.2}},
                           {rig.strike(BossMove::fan), {Vec2{72, 30} + rig.aim(ahead) * 22, rig.pointing(ahead)}},
                           {rig.wind(BossMove::charge), {Vec2{74, 30} + rig.aim(ahead) * 16, rig.pointing(ahead)}},
                           roaring,
                           slack}));
    rig.put_limb(bones, ahead.moved(shoulder), thrower.at, -1);
    rig.put("spare_blade", thrower.moved({0, -17}).spun(rig.motion.spin * 9).sized(1.4 * rig.wind(BossMove::fan)));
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
    for (const Joint& flank : ground.sides()) {
        const Vec2 pawing{0, -7 * revving * std::max(0.0, rig.sway(20, flank.side() * core::pi / 2))};
        const Joint foot = flank.moved(Vec2{29, 73} + rig.step(flank) * (1.2 + rig.motion.dashing) + pawing);
        rig.put_limb(bones, trunk.facing(flank.side()).moved({16, 40}), foot.moved({0, -10}).at, 1);
        rig.put("foot", foot);
    }
    // The blade hides all but the hands and feet, so that its teeth are the outline.
    put_arms(rig, trunk);
    // Once awake it keeps its colour, or steady fire would turn the steel to copper.
    rig.put("blade", trunk.moved(arbor).spun(rig.motion.spin * 2.6)).shines = rig.motion.asleep < 0.1;
    const Joint engine = trunk.moved({0.7 * rig.sway(53), 48});
    for (const Joint& flank : engine.sides()) {
        rig.put("exhaust", flank);
        rig.put_smoke(flank.moved({44, 12}, 1.7), exhaust, throttle);
        rig.put_flame(flank.moved({42, 12}, 1.9), 0.8 * std::max(throttle, rig.fight.enraged ? 0.6 : 0));
    }
    rig.put("engine", engine, Piece::Role::mass);
    const Key head{rig.turn(trunk, 4) + arbor, 0, 0, 0.12 * std::max(throttle, rig.strike(BossMove::fan))};
    rig.put_head(trunk.posed(head), rig.is_roused(), dazed > 0.5);
}

} // namespace meatslicer::view::bosses
