#include "view/actors/bosses/rig.hpp"
#include "view/effects/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

using Role = Piece::Role;

constexpr Vec2 shoulder{52, -14};
constexpr double cylinder_length = 30;
constexpr double rod_length = 30;
constexpr platform::Color steam = platform::rgb(0xf4f4ec);

/// How far it is into each of its attitudes.
struct Attitude {
    double hoisting = 0;
    double pounding = 0;
    double swelling = 0;
    double venting = 0;
    double inhaling = 0;
    double striding = 0;
    double heaving = 0;
    double belching = 0;
    double slack = 0;
    /// 1 on each beat, and then less.
    double thump = 0;
    /// The side whose beat it is.
    double lead = 1;
};

Attitude attitude_of(const Rig& rig) {
    using enum BossMove;
    const int ticks = sim::visit_ticks(rig.world);
    const double slack = rig.slack();
    return {.hoisting = rig.wind(pound),
            .pounding = rig.strike(pound),
            .swelling = std::max(rig.wind(blow_off), rig.wind(ring)),
            .venting = std::max({rig.loosing(blow_off), rig.strike(ring), rig.roar()}),
            .inhaling = std::max(rig.wind(intake), rig.stream(intake)),
            .striding = std::max(rig.wind(charge), rig.motion.dashing),
            .heaving = std::max(rig.wind(fan), rig.wind(pools)),
            .belching = std::max({rig.strike(fan), rig.strike(pools), rig.stream(pools) * 0.6}),
            .slack = slack,
            .thump = (1 - eased_out(1.0 * (ticks % sim::ticks_per_beat) / sim::ticks_per_beat)) * (1 - slack),
            .lead = ticks / sim::ticks_per_beat % 2 == 0 ? 1.0 : -1.0};
}

Joint trunk_of(const Rig& rig, const Joint& ground, const Attitude& is) {
    return rig.trunk(ground, blend({{0, 2 * is.thump}, 0, -0.03 * is.thump},
                                   {{is.slack, {{0, 8}, 0.06 * rig.sway(5), -0.08}},
                                    {is.pounding, {{0, 5}, 0.07 * is.lead, -0.08}},
                                    {is.hoisting, {{0, -3}, -0.05 * is.lead, 0.04}},
                                    {is.venting, {{0, 2}, 0.03 * rig.sway(40), -0.03}},
                                    {is.swelling, {{0, -2}, 0.02 * rig.sway(50), -0.03, 0.12}},
                                    {is.belching, {rig.turn(ground, 6), 0, -0.06}},
                                    {is.heaving, {rig.turn(ground, -5), -0.1 * rig.motion.side, 0.07}},
                                    {is.inhaling, {{0, 2}, 0.02 * rig.sway(30), -0.07, 0.07}},
                                    {is.striding, {{0, -5}, 0.14 * rig.motion.side, 0.03}}}));
}

void put_feet(Rig& rig, const Joint& ground, const Attitude& is) {
    for (const Joint& flank : ground.sides()) {
        const double raised = flank.side() == rig.motion.side ? 18 * rig.wind(BossMove::charge) : 0;
        rig.put_leg("leg", flank, {31 + 6 * is.striding, 82 - raised});
    }
}

/// The lid rattles on the beat and lifts with the pressure, until the last phase blows it off.
void put_crown(Rig& rig, const Joint& trunk, const Attitude& is, int phase) {
    const double force = std::max({is.venting, 0.6 * is.swelling, 0.4 * is.thump});
    for (const Joint& flank : trunk.sides()) {
        const Joint stack = flank.moved({36, -36}, 0.3 + 0.45 * std::max(is.swelling, is.venting));
        rig.put("whistle", stack);
        rig.put_smoke(stack.moved({0, -40}), steam.faded(0.3 + 0.7 * force), force);
    }
    const double lift = 4 * is.thump + 18 * std::max({is.heaving, is.belching, is.venting * 0.6});
    rig.put("stew", trunk.moved({0, phase < 2 ? -40 - 0.6 * lift : -55 - 0.3 * lift}));
    rig.put("body", trunk, Role::mass);
    if (phase < 2) {
        rig.put("lid", trunk.moved({0, -48 - lift}, 0.012 * lift * is.lead), Role::armour);
    } else {
        rig.put_smoke(trunk.moved({0, -76}), steam, 1);
    }
    rig.put_stars(trunk.moved({0, -88}));
}

void put_face(Rig& rig, const Joint& trunk, const Attitude& is) {
    const Joint face = trunk.moved(rig.turn(trunk, 3) + Vec2{0, 2});
    rig.put_head(face, rig.is_roused() && is.swelling < 0.3, rig.is_dazed());
    // Air is seen to rush into it.
    constexpr int puffs = 10;
    for (int puff = 0; puff < puffs && is.inhaling > 0; ++puff) {
        const double near = scattered(puff + rig.motion.time * 2.4);
        const Vec2 at = face.at + Vec2{0, 22} + core::heading(puff * 2.4 + near) * (190 * (1 - near * near));
        rig.pieces.push_back({rig.sprites.get("boss/puff"), at, 0, both(1.1 - 0.8 * near),
                              steam.faded(is.inhaling * std::min(0.55, near)), Role::vapour});
    }
}

/// A cylinder, a rod that slides out of it, and a hammer. The two arms pump by turns.
void put_piston(Rig& rig, const Joint& flank, const Attitude& is, int phase) {
    const double leads = flank.side() == is.lead ? 1 : 0;
    const Key key = blend({{76, 34 + 12 * is.thump * leads}},
                          {{is.slack, {{72, 52}}},
                           {is.belching, {{88, 14}}},
                           {is.heaving, {{96, -22}}},
                           {is.venting, {{100, -10 + 3 * rig.sway(40)}}},
                           {is.swelling, {{94, 18}}},
                           {is.inhaling, {{98, -34 + 3 * rig.sway(30)}}},
                           {is.striding, {{92, flank.side() == rig.motion.side ? 26.0 : -36.0}}},
                           {is.hoisting, {{84, -62}}},
                           {is.pounding * leads * is.thump, {{78, 56}}}});
    const Joint root = flank.moved(shoulder);
    const Vec2 hand = flank.moved(key.at).at;
    const Vec2 way = core::normalized(hand - root.at);
    rig.put_bone("rod", root, hand, rod_length);
    rig.put_bone("cylinder", root, root.at + way * (cylinder_length * root.scale.y), cylinder_length);
    rig.put("hammer", {hand, core::angle_of(way) - core::pi / 2, root.scale});
    if (phase == 0) {
        rig.put("cowl", root, Role::armour);
    }
}

} // namespace

/// It loses the cowls on its shoulders in the second phase, and its lid in the third.
template <>
void pose(Rig& rig, const sim::DigesterMind& mind) {
    const Joint ground = rig.stand(54, 82, 62);
    const Attitude is = attitude_of(rig);
    const Joint trunk = trunk_of(rig, ground, is);
    put_feet(rig, ground, is);
    put_crown(rig, trunk, is, mind.place.phase);
    put_face(rig, trunk, is);
    for (const Joint& flank : trunk.sides()) {
        put_piston(rig, flank, is, mind.place.phase);
    }
}

} // namespace meatslicer::view::bosses
