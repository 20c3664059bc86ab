#include "view/actors/bosses/rig.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace meatslicer::view::bosses {
namespace {

using core::pi;
using Role = Piece::Role;

constexpr Limb arm{"sleeve", "forearm", 21};
constexpr double tether_length = 20;
constexpr Vec2 shoulder{37, -14};
constexpr platform::Color breath = platform::rgb(0xf0ece0);

/// How far he is into each of his attitudes.
struct Attitude {
    double butting = 0;
    double crouched = 0;
    double aloft = 0;
    double droving = 0;
    double sowing = 0;
    double slack = 0;
};

Attitude attitude_of(const Rig& rig) {
    const Motion& motion = rig.motion;
    return {.butting = std::max(rig.wind(BossMove::charge), motion.dashing),
            .crouched = std::max(rig.wind(BossMove::leap), rig.strike(BossMove::slam) * (1 - motion.dashing)),
            .aloft = std::min(1.0, motion.height / 50),
            .droving = rig.doing(BossMove::drove),
            .sowing = rig.loosing(BossMove::spray),
            .slack = rig.slack()};
}

Joint trunk_of(const Rig& rig, const Joint& ground, const Attitude& is) {
    const double side = rig.motion.side;
    return rig.trunk(ground, blend({}, {{is.slack, {{0, 6}, 0.09 * rig.sway(5), -0.08}},
                                        {is.sowing, {{0, -2}, 0.1 * rig.sway(14)}},
                                        {rig.strike(BossMove::toll), {{0, 3}, 0.14 * side, -0.08}},
                                        {rig.wind(BossMove::toll), {{0, -3}, -0.14 * side, 0.06}},
                                        {rig.wind(BossMove::lasso), {{0, -2}, 0.1 * side + 0.04 * rig.sway(16)}},
                                        {rig.strike(BossMove::lasso), {rig.turn(ground, 7), 0.16 * side}},
                                        {rig.wind(BossMove::spray), {{0, 3}, 0.16 * side, -0.05}},
                                        {is.droving, {{0, -3}, 0.05 * rig.sway(22), 0.09}},
                                        {is.butting, {rig.turn(ground, -4) + Vec2{0, 4}, 0, -0.06}},
                                        {is.crouched, {{0, 7}, 0, -0.14}},
                                        {is.aloft, {{}, 0.15 * side, 0.14}}}));
}

/// He paws the floor before a butt, and tucks his hooves up in a leap.
void put_hooves(Rig& rig, const Joint& ground, const Attitude& is) {
    for (const Joint& flank : ground.sides()) {
        const double pawing = rig.wind(BossMove::charge) * std::max(0.0, rig.sway(19, flank.side() * pi / 2));
        rig.put_leg("leg", flank, {21 + 9 * is.crouched, 75 - 9 * pawing - 9 * is.aloft}, -0.5 * is.aloft);
    }
}

void put_coat(Rig& rig, const Joint& trunk, const Attitude& is, int phase) {
    const double flare = std::max({is.aloft, is.sowing, rig.motion.dashing, rig.roar(), is.crouched * 0.8});
    for (const Joint& flank : trunk.sides()) {
        const double swing = 0.05 * rig.sway(3, flank.side()) + 0.1 * rig.stride() * flank.side();
        rig.put("coat_tail", flank.moved({24, 22}, swing - flare * (0.7 + 0.1 * rig.sway(23))));
    }
    rig.put("body", trunk, Role::mass);
    if (phase < 2) {
        rig.put("cape", trunk.moved({0, -22 - 3 * flare}), Role::armour);
    }
}

void put_goat_head(Rig& rig, const Joint& trunk, const Attitude& is, int phase) {
    const Key key = blend({{0, -42}}, {{is.slack, {{4 * rig.sway(5), -30}, 0.22 * rig.sway(5)}},
                                       {std::max(is.droving, rig.roar()), {{0, -48}, 0.08 * rig.sway(24), 0.05}},
                                       {is.crouched, {{0, -34}, 0, 0.1}},
                                       {is.butting, {rig.turn(trunk, 12) + Vec2{0, -10}, 0, 0, 0.14}}});
    const Joint head = trunk.moved(rig.turn(trunk, 5)).posed(key);
    for (const Joint& flank : head.sides()) {
        const double droop = 0.7 * is.slack - 0.4 * rig.wind() + 0.06 * rig.sway(4, flank.side());
        rig.put("ear", flank.moved({19, -3}, droop));
        rig.put("horn", flank.moved({9, -17}));
        if (phase >= 2) {
            rig.put_flame(flank.moved({62, -38}, 0.2), 0.7);
        }
    }
    rig.put("beard", head.moved({0, rig.is_roused() ? 38.0 : 30.0}, 0.1 * rig.sway(3.4) + 0.5 * rig.motion.drift.x));
    rig.put_head(head, rig.is_roused() && is.butting < 0.3, rig.is_dazed());
    for (const Joint& flank : head.sides()) {
        rig.put_smoke(flank.moved({6, 20}, 2), breath.faded(is.butting), 0.5);
    }
    if (phase == 0) {
        rig.put("hat", head.moved({0, -20 - 10 * is.aloft - 5 * rig.roar()}, -0.08), Role::armour);
    }
    rig.put_stars(head.moved({0, -56}));
}

void put_bell_arm(Rig& rig, const Joint& flank, const Attitude& is) {
    const double clatter = rig.sway(30);
    const double tolled = rig.strike(BossMove::toll) * (1 - rig.wind(BossMove::toll));
    const Joint hand = flank.posed(blend({{60, 10 + 4 * rig.stride()}, -0.15 + 0.1 * rig.sway(3)},
                                         {{is.slack, {{54, 28}, -0.1}},
                                          {is.sowing, {{76, -14}, -1.3 + 0.3 * clatter}},
                                          {rig.stream(BossMove::toll), {{72, -46}, -2 + 0.7 * rig.sway(20), 0, 0.25}},
                                          {rig.wind(BossMove::toll), {{70, -52}, -2.3, 0, 0.25}},
                                          {tolled, {{54, 20}, 0.5 + 0.2 * clatter, 0, 0.3}},
                                          {std::max(is.droving, rig.roar()), {{74, -44}, -1.9 + 0.6 * clatter, 0, 0.2}},
                                          {std::max(is.butting, is.crouched), {{70, 8}, -1.1}},
                                          {is.aloft, {{74, -34}, -2}}}));
    rig.put_arm(arm, flank.moved(shoulder), hand.at);
    rig.put("clapper", hand.moved({0, 22}, 0.5 * std::max({tolled, is.droving, is.sowing}) * rig.sway(30, 1.5)));
    rig.put("bell", hand);
}

/// From his hand to the nearest part of the noose, while it closes.
void put_taut_rope(Rig& rig, const Joint& hand) {
    std::optional<Vec2> knot;
    for (const sim::HostileShot& shot : rig.world.hostile_shots) {
        if (shot.look == sim::ShotLook::rope &&
            (!knot || core::distance(shot.position, hand.at) < core::distance(*knot, hand.at))) {
            knot = shot.position;
        }
    }
    if (!knot) {
        return;
    }
    const int lengths = 1 + static_cast<int>(core::distance(*knot, hand.at) / tether_length);
    for (int index = 0; index < lengths; ++index) {
        const Joint from{core::lerp(hand.at, *knot, 1.0 * index / lengths)};
        rig.put_bone("tether", from, core::lerp(hand.at, *knot, (index + 1.0) / lengths), tether_length);
        rig.pieces.back().role = Role::vapour;
    }
}

/// It holds the rope, or the purse while he throws from it.
void put_rope_arm(Rig& rig, const Joint& flank, const Attitude& is) {
    const double twirl = rig.wind(BossMove::lasso);
    const double hauling = rig.loosing(BossMove::lasso);
    const double paying = std::max(rig.wind(BossMove::spray), is.sowing);
    const Vec2 circling = core::heading(rig.motion.time * 16);
    const Joint hand =
        flank.posed(blend({{59, 16 - 4 * rig.stride()}}, {{is.slack, {{52, 30}}},
                                                          {rig.wind(BossMove::toll), {{74, 4}, -0.6}},
                                                          {std::max(is.droving, rig.roar()), {{78, -30}, -1}},
                                                          {rig.wind(BossMove::spray), {{72, -46}, -0.3, 0, 0.2}},
                                                          {is.sowing, {Vec2{68, -26} + circling * 10, -1.6}},
                                                          {twirl, {Vec2{66, -50} + circling * 4}},
                                                          {hauling, {{70 + 12 * rig.aim(flank).x, 0}}},
                                                          {std::max(is.butting, is.crouched), {{70, 10}, -0.8}},
                                                          {is.aloft, {{74, -34}, -1}}}));
    rig.put_arm(arm, flank.moved(shoulder), hand.at);
    const double coiled = (1 - twirl) * (1 - paying) * (1 - hauling);
    rig.put("coil", hand.sized(coiled));
    rig.put("purse", hand.sized(paying), Role::vapour);
    const Joint loop{hand.at + Vec2{10 * circling.x, -22 + 3 * circling.y} * twirl, 0.18 * circling.y, hand.scale};
    rig.put_bone("tether", hand.sized(twirl), loop.moved(Vec2{-30 * circling.x, 9} * twirl).at, tether_length);
    rig.put("loop", loop.sized(twirl), Role::vapour);
    put_taut_rope(rig, hand);
    rig.put("hand", hand);
}

} // namespace

/// He loses his hat in the second phase, and in the third his cape, as his horns catch fire.
template <>
void pose(Rig& rig, const sim::JudasGoatMind& mind) {
    const Joint ground = rig.stand(46, 76, 52);
    const Attitude is = attitude_of(rig);
    const Joint trunk = trunk_of(rig, ground, is);
    put_hooves(rig, ground, is);
    put_coat(rig, trunk, is, mind.place.phase);
    put_goat_head(rig, trunk, is, mind.place.phase);
    put_rope_arm(rig, trunk.facing(-1), is);
    put_bell_arm(rig, trunk.facing(1), is);
}

} // namespace meatslicer::view::bosses
