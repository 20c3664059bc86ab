#include "view/actors/bosses/rig.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

using Role = Piece::Role;

constexpr Limb foreleg{"shoulder", "shank", 20};
constexpr Vec2 shoulder{33, 24};
constexpr Vec2 eye_of_bar{0, -92};
constexpr double link_length = 15;
constexpr int links = 9;
/// How far over the floor it is hung from, which sets how far a swing tilts it.
constexpr double drop = 520;

/// How far it is into each of its attitudes.
struct Attitude {
    double drawn_back = 0;
    double swinging = 0;
    double gaping = 0;
    double flinging = 0;
    double hauling = 0;
    double whirling = 0;
    double curled = 0;
    double slack = 0;
    /// Of its chain from upright.
    double tilt = 0;
};

Attitude attitude_of(const Rig& rig, const sim::GambrelMind& mind) {
    const Motion& motion = rig.motion;
    Attitude is{.drawn_back = rig.wind(BossMove::charge),
                .swinging = rig.stream(BossMove::charge),
                .gaping = rig.doing(BossMove::fan),
                .flinging = rig.doing(BossMove::spray),
                .hauling = std::max(rig.doing(BossMove::hooks), rig.doing(BossMove::summon)),
                .whirling = rig.doing(BossMove::ring),
                .curled = std::max(rig.wind(BossMove::leap), std::min(1.0, motion.height / 50)),
                .slack = rig.slack()};
    if (mind.swing) {
        const double pivot = (mind.swing->from.x + mind.swing->to.x) / 2;
        is.tilt = (pivot - motion.at.x) / drop * std::max(is.drawn_back, is.swinging);
    }
    is.tilt += 0.45 * motion.drift.x * (1 - is.swinging) + 0.035 * rig.sway(2.2) * (1 + 4 * motion.winded);
    return is;
}

/// It comes out of the dark overhead as the boss enters.
void put_chain(Rig& rig, const Joint& trunk) {
    const double shown = std::min(1.0, 2 * rig.motion.time);
    for (int link = 0; link < links; ++link) {
        rig.put("link", trunk.moved(eye_of_bar - Vec2{0, link_length * (link + 0.8)}), Role::vapour).tint =
            platform::white.faded(shown * (1 - core::squared(1.0 * link / links)));
    }
}

/// Its two sides part to bare the ribs, which are its teeth.
void put_carcass(Rig& rig, const Joint& trunk, const Attitude& is, int phase) {
    const double chewing = 0.5 + 0.5 * rig.sway(is.flinging > 0 ? 22 : 3);
    const double open =
        std::max({is.gaping, 0.8 * rig.roar(), 0.6 * is.flinging * chewing, 0.12 * chewing + 0.1 * phase});
    rig.put("haunches", trunk, Role::mass);
    rig.put("bar", trunk.moved(eye_of_bar));
    rig.put("innards", trunk, Role::mass);
    rig.put("heart", trunk.moved({0, -2}).sized(1 + 0.14 * core::squared(rig.sway(4 + 2 * phase))), Role::mass);
    for (const Joint& flank : trunk.sides()) {
        rig.put("side", flank.moved({6 + 7 * open, -38}, -0.24 * open), Role::mass);
    }
    if (phase == 0) {
        rig.put("ticket", trunk.moved({33, -84}, -0.2 + 0.2 * rig.sway(3) - is.tilt), Role::armour);
    }
    if (phase < 2) {
        rig.put("twine", trunk.moved({0, -38}), Role::armour);
    }
}

void put_hog_head(Rig& rig, const Joint& trunk, const Attitude& is) {
    const Key key = blend({{0, 52}, -0.6 * is.tilt}, {{is.slack, {{0, 58}, 0.3 * rig.sway(4), 0.05}},
                                                      {is.gaping, {{0, 58}, 0, -0.04}},
                                                      {is.hauling, {{0, 46}, 0.1 * rig.sway(26), 0.06, 0.1}},
                                                      {is.curled, {{0, 34}, 0, -0.1}}});
    const Joint head = trunk.moved(rig.turn(trunk, 4)).posed(key);
    for (const Joint& flank : head.sides()) {
        rig.put("ear", flank.moved({19, -14}, 0.8 * is.slack - 0.4 * rig.wind() + 0.08 * rig.sway(4, flank.side())));
    }
    rig.put_head(head, rig.is_roused(), rig.is_dazed());
    rig.put_stars(head.moved({0, -30}));
}

/// One holds a cleaver and the other a hook.
void put_foreleg(Rig& rig, const Joint& flank, const Attitude& is) {
    const double own = flank.side();
    const Vec2 circling = core::heading(rig.motion.time * 17 + own);
    const Joint hand = flank.posed(blend({{62, 42 + 3 * rig.sway(2.6, own)}, 0.45},
                                         {{is.slack, {{46, 62}, 2.3}},
                                          {rig.roar(), {{72, 4}, 0.3}},
                                          {is.gaping, {{70, -4}, 0.9, 0, 0.15}},
                                          {is.flinging, {Vec2{66, 6} + circling * 7, 0.2 + 0.6 * circling.x, 0, 0.15}},
                                          {is.hauling, {{60, -14 + 8 * rig.sway(20, own * 1.5)}, -0.05, 0, 0.2}},
                                          {is.whirling, {{74, 22 + 5 * circling.y}, 1.5 + 0.3 * circling.x, 0, 0.15}},
                                          {is.drawn_back, {{68, 2}, 0.5, 0, 0.2}},
                                          {is.swinging, {{66, 44}, 1.9}},
                                          {is.curled, {{42, -6}, -0.5}}}));
    rig.put_limb(foreleg, flank.moved(shoulder), hand.at, 1);
    rig.put(own > 0 ? "chopper" : "gaff", hand);
}

} // namespace

/// It loses its ticket in the second phase, and in the third the twine that holds it shut.
template <>
void pose(Rig& rig, const sim::GambrelMind& mind) {
    Joint hung = rig.stand(46, 88, 46);
    rig.waddle = {};
    const Attitude is = attitude_of(rig, mind);
    hung.angle = is.tilt;
    const Joint trunk = rig.trunk(hung, blend({}, {{is.whirling, {{}, 0.07 * rig.sway(17), 0.03}},
                                                   {is.hauling, {{0, 3 * rig.sway(20)}, 0, -0.04}},
                                                   {is.curled, {{0, -4}, 0, -0.14}},
                                                   {rig.strike(BossMove::slam), {{0, 4}, 0, -0.16}}}));
    put_chain(rig, trunk);
    put_carcass(rig, trunk, is, mind.place.phase);
    for (const Joint& flank : trunk.sides()) {
        put_foreleg(rig, flank, is);
    }
    put_hog_head(rig, trunk, is);
}

} // namespace meatslicer::view::bosses
