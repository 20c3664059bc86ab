#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

using Role = Piece::Role;

constexpr Limb arm{"flue", "flue", 22};
constexpr Vec2 shoulder{47, -10};
constexpr platform::Color wood_smoke = platform::rgb(0xb8c0cc);

/// How far he is into each of his attitudes.
struct Attitude {
    double mopping = 0;
    double flinging = 0;
    double stoking = 0;
    double belching = 0;
    double puffing = 0;
    double carving = 0;
    double serving = 0;
    double barging = 0;
    double slack = 0;
};

Attitude attitude_of(const Rig& rig) {
    return {.mopping = rig.wind(BossMove::baste),
            .flinging = rig.loosing(BossMove::baste),
            .stoking = rig.wind(BossMove::stoke),
            .belching = rig.loosing(BossMove::stoke),
            .puffing = rig.doing(BossMove::ring),
            .carving = std::max(rig.wind(BossMove::fan), rig.wind(BossMove::fires)),
            .serving = std::max({rig.loosing(BossMove::fan), rig.loosing(BossMove::fires), rig.wind(BossMove::summon)}),
            .barging = std::max(rig.wind(BossMove::charge), rig.motion.dashing),
            .slack = rig.slack()};
}

Joint trunk_of(const Rig& rig, const Joint& ground, const Attitude& is) {
    return rig.trunk(ground,
                     blend({}, {{is.slack, {{0, 7}, 0.07 * rig.sway(5), -0.07}},
                                {is.flinging, {{-4, 2}, -0.12, -0.04}},
                                {is.mopping, {{5, -2}, 0.16, 0.04}},
                                {is.belching, {rig.turn(ground, 5), 0.03 * rig.sway(40), -0.05}},
                                {is.stoking, {{0, -3}, 0, 0.08, 0.08}},
                                {is.puffing, {{0, 4}, 0, -0.13, 0.05}},
                                {is.serving, {{4, 0}, 0.1}},
                                {is.carving, {{-5, -2}, -0.16, 0.04}},
                                {is.barging, {rig.turn(ground, 6) + Vec2{0, 8}, 0.14 * rig.motion.side, -0.1}}}));
}

void put_stack(Rig& rig, const Joint& trunk, const Attitude& is, int phase) {
    const double draught = std::max({is.puffing, is.barging, is.stoking, rig.roar()});
    const Joint stack =
        trunk.facing(1).posed({{33, -36}, 0.14 + 0.5 * is.slack + 0.03 * rig.sway(6), 0.25 * is.puffing});
    rig.put("stack", stack);
    rig.put_smoke(stack.moved({0, -50}), wood_smoke, 0.4 + 0.6 * draught);
    if (phase >= 1) {
        rig.put_flame(stack.moved({0, -48}), 0.5 + 0.4 * draught);
    }
}

/// The lid is his face, and the grill under it his mouth.
void put_lid(Rig& rig, const Joint& trunk, const Attitude& is, int phase) {
    const double gape = std::max({is.stoking * 0.6, is.belching, rig.roar(), is.serving * 0.6, is.puffing * 0.5});
    const double blown = rig.motion.winded * core::sin(core::pi * rig.motion.shock);
    const double chatter = 1.2 * std::max(0.0, rig.sway(phase >= 2 ? 31 : 4));
    const Joint lid = trunk.moved(rig.turn(trunk, 2))
                          .posed(blend({{0, -28 - chatter}}, {{gape, {{0, -47}, 0.03 * rig.sway(27)}},
                                                              {is.barging, {{0, -22}}},
                                                              {rig.motion.winded, {{-5, -44}, -0.2}},
                                                              {blown, {{-14, -104}, -0.6}}}));
    for (const double across : {-26.0, 0.0, 26.0}) {
        rig.put_flame(trunk.moved({across, -22}, across / 90), 2 * std::max(0.0, blown));
    }
    rig.put_head(lid, rig.is_roused(), rig.is_dazed());
    if (phase < 2) {
        rig.put("toque", lid.moved({-8, -25 - 9 * gape}, -0.16 - 0.3 * is.slack), Role::armour);
    }
    for (int tongue = -1; phase >= 2 && tongue <= 1; ++tongue) {
        rig.put_flame(lid.moved({-8.0 + 13 * tongue, -22}, 0.2 * tongue), tongue == 0 ? 1.1 : 0.75);
    }
    rig.put_stars(lid.moved({0, -52}));
}

void put_tool_arm(Rig& rig, const Joint& flank, const Key& key, std::string_view tool) {
    const Joint hand = flank.posed(key);
    rig.put_arm(arm, flank.moved(shoulder), hand.at);
    rig.put(tool, hand);
    rig.put("mitt", hand);
}

void put_arms(Rig& rig, const Joint& trunk, const Attitude& is) {
    const double wide = std::max({is.stoking, is.belching, rig.roar()});
    const auto either = [&](double phase) {
        return blend({{68, 18 + 4 * rig.stride(phase)}, 0.2 + 0.05 * rig.sway(3, phase)},
                     {{is.slack, {{62, 34}, 1.7}},
                      {wide, {{82, -22}, 0.6 + 0.08 * rig.sway(25, phase)}},
                      {is.puffing, {{78, 20}, 1.3}},
                      {is.barging, {{58, 26}, -0.7}}});
    };
    put_tool_arm(rig, trunk.facing(-1),
                 blend(either(0), {{is.flinging, {{74, 16}, 1.9}}, {is.mopping, {{66, -46}, -0.3, 0, 0.2}}}), "mop");
    put_tool_arm(rig, trunk.facing(1),
                 blend(either(core::pi),
                       {{is.serving, {{82, 4}, 1.5 + 0.2 * rig.sway(18)}}, {is.carving, {{74, -42}, 0.3, 0, 0.2}}}),
                 "fork");
}

} // namespace

/// His apron burns off in the second phase, and his hat in the third.
template <>
void pose(Rig& rig, const sim::PitmasterMind& mind) {
    const int phase = mind.place.phase;
    const Joint ground = rig.stand(48, 72, 56);
    const Attitude is = attitude_of(rig);
    const Joint trunk = trunk_of(rig, ground, is);
    rig.put_legs("leg", ground, {27 + 8 * std::max(is.barging, is.puffing), 71});
    put_stack(rig, trunk, is, phase);
    rig.put("grill", trunk.moved({0, -14}), Role::mass).shines = true;
    rig.put("body", trunk, Role::mass);
    if (phase == 0) {
        rig.put("apron", trunk.moved({0, 14}, 0.04 * rig.stride()), Role::armour);
    }
    put_lid(rig, trunk, is, phase);
    put_arms(rig, trunk, is);
}

} // namespace meatslicer::view::bosses
