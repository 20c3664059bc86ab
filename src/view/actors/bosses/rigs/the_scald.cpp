#include "view/actors/bosses/rig.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

constexpr Limb arm{"upper_arm", "forearm", 19};
constexpr platform::Color steam = platform::rgb(0xf8f8e0);

void put_bubbles(Rig& rig, const Joint& surface, double boiling) {
    for (const Vec2 place : {Vec2{-41, 1}, Vec2{-27, 8}, Vec2{29, 7}, Vec2{42, 0}}) {
        const double age = std::fmod(rig.motion.spin * 0.9 + (place.x + 50) * 0.37, 1.0);
        const Joint bubble = surface.moved(place - Vec2{0, age * (3 + 16 * boiling)});
        rig.put("bubble", bubble.sized(0.3 + age * (0.8 + 0.5 * boiling)), Piece::Role::vapour).shines = true;
    }
}

} // namespace

template <>
void pose(Rig& rig, const sim::ScaldMind&) {
    const Joint ground = rig.stand(50, 72, 58);
    const double boiling = rig.wind(BossMove::ring);
    const double blown = rig.strike(BossMove::ring);
    const double scooping = rig.wind(BossMove::pools);
    const double flung = rig.strike(BossMove::pools);
    const double sunk = std::max(boiling, rig.motion.asleep);
    const Joint trunk = rig.trunk(ground, blend({}, {{scooping, {rig.turn(ground, -5), -0.14 * rig.motion.side}},
                                                     {flung, {rig.turn(ground, 5), 0.12 * rig.motion.side}},
                                                     {boiling, {{}, 0.05 * rig.sway(40), -0.1, 0.08}},
                                                     {blown, {{0, -3}, 0, 0.1}}}));
    const Joint surface = trunk;
    for (const Joint& flank : surface.moved(rig.turn(trunk, -3)).sides()) {
        rig.put("stack", flank.moved({16, -14}));
        rig.put_smoke(flank.moved({22, -80}), steam, std::max({boiling, blown, rig.roar()}));
    }
    rig.put_legs("trotter", ground, {33 + 6 * boiling, 72});
    rig.put("broth", surface, Piece::Role::mass).shines = true;
    std::array<Joint, 2> hands = trunk.sides();
    for (Joint& hand : hands) {
        const Joint flank = hand;
        const double stir = rig.sway(2.6, flank.side() * core::pi / 2);
        hand = flank.posed(blend({{63 + 2 * stir, -24 + 4 * stir}, 0.5 + 0.16 * stir},
                                 {{scooping, {{56, -42}, -0.35}},
                                  {flung, {Vec2{58, -12} + rig.aim(flank) * 8, 1.9}},
                                  {sunk, {{56, 0}, 1.3}},
                                  {std::max(blown, rig.roar()), {{62, -36}, 0.6 + 0.2 * rig.sway(24)}}}));
        rig.put_limb(arm, flank.moved({30, -10 + 10 * sunk}), hand.at, -1);
    }
    rig.put("chest", surface.moved({0, 1 + 10 * sunk}), Piece::Role::mass);
    const Key head = blend({{0, -29 + rig.sway(3, -2.4)}}, {{scooping, {{0, -34}}},
                                                            {flung, {{0, -26}, 0, 0, 0.08}},
                                                            {sunk, {{0, -4}}},
                                                            {blown, {{0, -40}, 0, 0.08}},
                                                            {rig.roar(), {{0, -34}, 0.08 * rig.sway(21)}}});
    rig.put_head(trunk.moved(rig.turn(trunk, 5)).posed(head), rig.is_roused() && sunk<0.3, boiling> 0.5);
    put_bubbles(rig, surface, boiling);
    rig.put("body", surface, Piece::Role::mass);
    for (const Joint& hand : hands) {
        rig.put("ladle", hand);
    }
}

} // namespace meatslicer::view::bosses
