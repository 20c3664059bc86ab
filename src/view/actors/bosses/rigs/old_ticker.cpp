#include "view/actors/bosses/rig.hpp"
#include "view/effects/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

using Role = Piece::Role;

constexpr Limb arm{"artery", "arteriole", 22};
constexpr Vec2 shoulder{44, 2};
constexpr platform::Color steam = platform::rgb(0xf0e0d8);

/// How far he is into each of his attitudes.
struct Attitude {
    double filling = 0;
    double emptied = 0;
    double heaving = 0;
    double cramped = 0;
    double pointing = 0;
    double aloft = 0;
    double slack = 0;
};

Attitude attitude_of(const Rig& rig) {
    return {.filling = std::max(rig.wind(BossMove::throb), rig.wind(BossMove::spray)),
            .emptied = std::max(rig.strike(BossMove::throb), rig.strike(BossMove::spray)),
            .heaving = std::max(rig.doing(BossMove::heave), rig.doing(BossMove::summon)),
            .cramped = rig.doing(BossMove::cramp),
            .pointing = rig.doing(BossMove::fan),
            .aloft = std::max({rig.doing(BossMove::beam), rig.stream(BossMove::spray), rig.roar()}),
            .slack = rig.slack()};
}

/// Lub, dub and a rest, from 0 to 1. It quickens with each phase.
double heartbeat(const Rig& rig, int phase) {
    const double beats = rig.motion.time * (0.9 + 0.4 * phase);
    const double share = beats - std::floor(beats);
    return saturate(1 - std::abs(share - 0.1) / 0.1) + 0.6 * saturate(1 - std::abs(share - 0.36) / 0.1);
}

Joint trunk_of(const Rig& rig, const Joint& ground, const Attitude& is, double beat) {
    const double side = rig.motion.side;
    return rig.trunk(ground, blend({{}, 0, -0.02 * beat, 0.045 * beat},
                                   {{is.slack, {{0, 5}, 0.1 * rig.sway(5), -0.09}},
                                    {is.pointing, {rig.turn(ground, 5), 0.2 * side}},
                                    {is.aloft, {{0, -4}, 0.04 * rig.sway(40), 0.1}},
                                    {is.heaving, {{0, 5}, 0.07 * rig.sway(17), -0.17, 0.1}},
                                    {is.cramped, {{0, 2}, -0.26 * side + 0.04 * rig.sway(35), 0.16}},
                                    {is.emptied, {{0, 2}, 0, -0.06, -0.05}},
                                    {is.filling, {{0, -3}, 0, 0, 0.2}}}));
}

void put_stacks(Rig& rig, const Joint& trunk, const Attitude& is, double beat, int phase) {
    const double blow = std::max({beat * 0.4, is.emptied, is.aloft});
    const Joint stack = trunk.moved({-26, -34 - 4 * blow}, -0.25);
    rig.put("vena_cava", stack);
    rig.put_smoke(stack.moved({0, -42}), steam, blow);
    const Joint arch = trunk.moved({8, -34 - 3 * beat}, 0.04 * beat);
    rig.put("aorta", arch, Role::mass);
    if (phase >= 2) {
        rig.put_flame(stack.moved({0, -40}), 0.6 + 0.4 * blow);
        rig.put_flame(arch.moved({14, -54}, 0.1), 0.4 + 0.4 * blow);
    }
}

void put_face(Rig& rig, const Joint& trunk, const Attitude& is, int phase) {
    const Joint face = trunk.moved(rig.turn(trunk, 1.5));
    const bool winces = std::max(is.slack, is.cramped) > 0.5;
    rig.put_head(face, rig.is_roused() && is.filling < 0.3, winces);
    for (const Joint& flank : face.sides()) {
        const double raised = std::max(is.filling, is.aloft);
        rig.put("brow", flank.moved({6, -21 - 6 * raised}, 0.45 * is.slack + 0.3 * raised - 0.08 * phase));
        const double bristle = std::max(is.emptied, is.aloft);
        rig.put("whisker", flank.moved({1, 7}, 0.35 * is.slack - 0.5 * bristle + 0.04 * rig.sway(5)));
    }
    if (phase == 0) {
        rig.put("monocle", face.moved({17, -9}), Role::armour);
    }
    rig.put_stars(face.moved({0, -62}));
}

/// One hand holds his stick, and the other his watch.
void put_tool_arm(Rig& rig, const Joint& flank, const Attitude& is) {
    const bool has_stick = flank.side() > 0;
    const double shake = rig.sway(26);
    const Key rest = has_stick ? Key{{72, 24 + 4 * rig.stride()}, 0.1 * rig.stride()} : Key{{70, 8}};
    const Key brandished = has_stick ? Key{{72, -30}, -2.5 + 0.25 * shake} : Key{{78, -16}, -0.3};
    const Joint hand = flank.posed(blend(rest, {{is.slack, {{58, 36}, -0.3}},
                                                {is.pointing, brandished},
                                                {is.aloft, {{68, -44}, has_stick ? -2.9 : 0.2 * shake, 0, 0.15}},
                                                {is.heaving, {{42, 30}, has_stick ? -1.0 : 0.0}},
                                                {is.cramped, {{46, -24}, has_stick ? -2.2 : 0.0}},
                                                {is.emptied, {{60, 24}}},
                                                {is.filling, {{74, -22}, has_stick ? -0.6 : 0.0}}}));
    rig.put_arm(arm, flank.moved(shoulder), hand.at);
    if (has_stick) {
        rig.put("stick", hand);
    } else {
        const Joint chain = hand.moved({}, 0.35 * rig.sway(6.3)).facing(1);
        rig.put("watch", chain);
        rig.put("watch_hand", chain.moved({0, 32}).spun(std::floor(rig.motion.spin * 3) * core::tau / 12));
    }
    rig.put("hand", hand);
}

} // namespace

/// He loses his monocle in the second phase, and in the third his pacemaker, as his stacks catch fire.
template <>
void pose(Rig& rig, const sim::OldTickerMind& mind) {
    const int phase = mind.place.phase;
    const Joint ground = rig.stand(48, 76, 50);
    const Attitude is = attitude_of(rig);
    const double beat = heartbeat(rig, phase) * (1 - is.slack);
    const Joint trunk = trunk_of(rig, ground, is, beat);
    rig.put_legs("leg", ground, {20 + 8 * is.heaving - 8 * is.cramped, 75});
    put_stacks(rig, trunk, is, beat, phase);
    put_face(rig, trunk, is, phase);
    if (phase < 2) {
        rig.put("pacemaker", trunk.moved({-31, 24}, 0.3), Role::armour);
    }
    for (const Joint& flank : trunk.sides()) {
        put_tool_arm(rig, flank, is);
    }
}

} // namespace meatslicer::view::bosses
