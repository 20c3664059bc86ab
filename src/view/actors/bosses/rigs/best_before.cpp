#include "view/actors/bosses/rig.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

using Role = Piece::Role;

constexpr int trunk_bones = 5;
constexpr double trunk_bone = 15;
constexpr platform::Color breath = platform::rgb(0xd8f4ff);
constexpr platform::Color frozen_tint = platform::rgb(0xa8d8ff);

/// How far he is into each of his attitudes.
struct Attitude {
    double sliding = 0;
    double rearing = 0;
    double trumpeting = 0;
    double inhaling = 0;
    double blowing = 0;
    double shaking = 0;
    double goring = 0;
    double slack = 0;
};

Attitude attitude_of(const Rig& rig) {
    return {.sliding = std::max(rig.wind(BossMove::charge), rig.motion.dashing),
            .rearing = rig.wind(BossMove::slam),
            .trumpeting = std::max(rig.doing(BossMove::trumpet), rig.roar()),
            .inhaling = rig.wind(BossMove::inhale),
            .blowing = std::max(rig.doing(BossMove::spray), rig.strike(BossMove::inhale)),
            .shaking = rig.doing(BossMove::shake),
            .goring = rig.doing(BossMove::fan),
            .slack = rig.slack()};
}

Joint body_of(const Rig& rig, const Joint& ground, const Attitude& is) {
    const double side = rig.motion.side;
    return rig.trunk(ground, blend({}, {{is.slack, {{0, 6}, 0.05 * rig.sway(4), -0.07}},
                                        {is.goring, {{0, 3}, 0.12 * side, -0.06}},
                                        {is.blowing, {rig.turn(ground, 6), -0.1 * side, -0.07}},
                                        {is.inhaling, {{0, -4}, -0.08 * side, 0, 0.15}},
                                        {is.shaking, {{7 * rig.sway(26), 0}, 0.2 * rig.sway(26, 1), -0.05, 0.07}},
                                        {is.trumpeting, {{0, -6}, 0, 0.1}},
                                        {rig.strike(BossMove::slam), {{0, 5}, 0, -0.12}},
                                        {is.rearing, {{0, -13}, 0.12 * side, 0.1}},
                                        {is.sliding, {{0, 8}, 0, -0.2}}}));
}

/// He slides on his belly with all four spread, and rears to stamp.
void put_feet(Rig& rig, const Joint& ground, const Attitude& is, bool is_front) {
    for (const Joint& flank : ground.sides()) {
        const double raised = is_front ? std::max(is.rearing, 0.5 * is.trumpeting) : 0;
        const Vec2 sole = (is_front ? Vec2{27, 73} : Vec2{48, 62}) + rig.step(flank, is_front ? 0 : core::pi) +
                          Vec2{34, -12} * is.sliding + Vec2{22, -30} * raised;
        rig.put("leg", flank.moved(sole, -1.1 * is.sliding - 0.7 * raised).sized(is_front ? 1 : 0.85));
    }
}

/// It hangs, curls up over his brow, or points at his target. Returns its tip.
Joint put_trunk(Rig& rig, const Joint& head, const Attitude& is) {
    const double side = rig.motion.side;
    const double aimed = std::clamp(core::wrap_angle(core::angle_of(rig.motion.gaze) - core::pi / 2), -2.3, 2.3);
    const double pointing = std::max(is.blowing, is.inhaling);
    Joint joint = head.moved({0, 14});
    for (int bone = 0; bone < trunk_bones; ++bone) {
        double bend =
            -side * 0.07 * bone * (1 - is.slack) + 0.1 * rig.sway(2.4, -0.7 * bone) + 0.15 * rig.motion.drift.x;
        bend = core::lerp(bend, 0.4 * rig.sway(26, -0.9 * bone), is.shaking);
        bend = core::lerp(bend, side * 0.75, std::max(is.goring, is.sliding) * (bone > 0 ? 1 : 0));
        bend = core::lerp(bend, bone < 3 ? aimed / 3 : 0, pointing);
        bend = core::lerp(bend, -side * (bone < 3 ? 0.92 : 0.12), std::max(is.trumpeting, is.rearing));
        joint = joint.moved({}, bend);
        const double gulp = 0.22 * pointing * std::max(0.0, rig.sway(16, bone * (is.inhaling > 0.5 ? 1.3 : -1.3)));
        const Joint swollen = joint.sized(1 + gulp);
        rig.put(fmt::format("trunk_{}", bone), swollen);
        joint = joint.moved({0, trunk_bone * (1 + 0.3 * std::max(pointing, is.trumpeting))});
    }
    return joint;
}

void put_mammoth_head(Rig& rig, const Joint& body, const Attitude& is, int phase) {
    const Key key = blend({{0, -24}}, {{is.slack, {{3 * rig.sway(4), -14}, 0.14 * rig.sway(4)}},
                                       {is.goring, {{0, -12}, 0.14 * rig.motion.side, 0, 0.1}},
                                       {is.shaking, {{0, -24}, -0.3 * rig.sway(26, 1)}},
                                       {std::max(is.trumpeting, is.inhaling), {{0, -32}, 0.03 * rig.sway(24)}},
                                       {is.sliding, {rig.turn(body, 10) + Vec2{0, -4}, 0, 0.1, 0.06}}});
    const Joint head = body.moved(rig.turn(body, 6)).posed(key);
    const double flare = std::max({is.trumpeting, is.blowing, is.rearing});
    for (const Joint& flank : head.sides()) {
        const double flap = 0.5 * is.slack - 0.45 * flare + 0.07 * rig.sway(3, flank.side());
        rig.put("ear", flank.moved({30, -8}, flap).sized(1 + 0.25 * flare));
    }
    rig.put_head(head, rig.is_roused() && is.sliding < 0.3, rig.is_dazed() || is.inhaling > 0.8);
    if (phase < 2) {
        rig.put("ice_cap", head.moved({0, -42}), Role::armour);
    }
    for (const Joint& flank : head.sides()) {
        const double spread = -0.55 * rig.wind(BossMove::fan) + 0.3 * rig.stream(BossMove::fan) - 0.2 * flare;
        const Joint tusk = flank.moved({21, 22}, spread);
        rig.put("tusk", tusk);
        if (flank.side() < 0) {
            const double swing = 0.12 * rig.sway(3) + 0.8 * rig.motion.drift.x + 0.7 * is.shaking * rig.sway(26);
            rig.put("label", {tusk.moved({44, 24}).at, swing, {head.scale.y, head.scale.y}});
        }
    }
    const Joint tip = put_trunk(rig, head, is);
    rig.put_smoke(tip.moved({}, core::pi), breath.faded(0.35 + 0.65 * flare), flare);
    rig.put_stars(head.moved({0, -58}));
}

void put_mammoth(Rig& rig, const sim::BestBeforeMind& mind) {
    const Joint ground = rig.stand(52, 72, 70);
    const Attitude is = attitude_of(rig);
    const Joint body = body_of(rig, ground, is);
    put_feet(rig, ground, is, false);
    put_feet(rig, ground, is, true);
    rig.put("body", body, Role::mass);
    for (const Joint& flank : body.sides()) {
        if (mind.place.phase == 0) {
            rig.put("shoulder_ice", flank.moved({46, -30}), Role::armour);
        }
        const bool steams = mind.steaming > 0 && mind.frozen <= 0;
        rig.put_smoke(flank.moved({48, -34}), breath.faded(steams ? 0.9 : 0), 1);
    }
    put_mammoth_head(rig, body, is, mind.place.phase);
}

} // namespace

/// He sheds the ice from his shoulders in the second phase, and from his head in the third.
template <>
void pose(Rig& rig, const sim::BestBeforeMind& mind) {
    if (mind.frozen <= 0 || rig.motion.dying > 0) {
        put_mammoth(rig, mind);
        return;
    }
    const Motion still{
        .at = rig.motion.at, .side = rig.motion.side, .flinch = rig.motion.flinch, .blow = rig.motion.blow};
    Rig statue{rig.sprites, rig.world, rig.body, rig.fight, still, rig.art, std::move(rig.pieces)};
    put_mammoth(statue, mind);
    rig.pieces = std::move(statue.pieces);
    for (Piece& piece : rig.pieces) {
        piece.tint = piece.role == Role::vapour ? platform::transparent : frozen_tint;
    }
    const double tremble = mind.frozen < 0.6 ? 2 * rig.sway(60) : 0;
    rig.put("block", rig.stand(52, 72, 70).moved({tremble, 0}), Role::vapour);
}

} // namespace meatslicer::view::bosses
