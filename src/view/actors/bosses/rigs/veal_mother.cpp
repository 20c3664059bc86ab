#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

constexpr Limb arm{"upper_arm", "forearm", 22};

/// Row 0 is the upper pair. Returns where its syringes go: levelled for a fan, and out like spokes for a ring.
std::array<Joint, 2> put_arms(Rig& rig, const Joint& trunk, int row, bool sheltered) {
    std::array<Joint, 2> hands = trunk.sides();
    for (Joint& grip : hands) {
        const Joint flank = grip;
        const double low = row;
        const Vec2 socket{37 + 9 * low, -18 + 28 * low};
        const double fidget = rig.sway(2.4, 2 * low + flank.side());
        const Vec2 levelled{60 + 8 * low, -34 + 40 * low};
        const Key hand = blend(
            {{66 + 10 * low, -40 + 42 * low + 3 * fidget}, 0.3 + 0.15 * low + 0.1 * fidget},
            {{sheltered ? 1.0 : 0.0, {{48 + 8 * low, -34 + 40 * low}, -0.25 + 0.3 * low}},
             {rig.wind(BossMove::fan), {levelled - rig.aim(flank) * 14, rig.pointing(flank)}},
             {rig.strike(BossMove::fan), {levelled + rig.aim(flank) * 16, rig.pointing(flank)}},
             {rig.wind(BossMove::ring), {{50 + 4 * low, -24 + 44 * low}, 1 + 1.1 * low}},
             {rig.strike(BossMove::ring), {{70 + 6 * low, -42 + 72 * low}, 1 + 1.1 * low}},
             {rig.wind(BossMove::summon), {{72 + 6 * low, -14 + 36 * low}, 2.1 + 0.3 * low + 0.15 * rig.sway(30, low)}},
             {std::max(rig.roar(), rig.strike(BossMove::summon)),
              {{62 + 18 * low, -52 + 44 * low}, 0.5 + 0.5 * low + 0.15 * rig.sway(26, low)}},
             {rig.motion.asleep, {{54 + 8 * low, 8 + 28 * low}, 2.8}}});
        grip = flank.posed(hand);
        rig.put_limb(arm, flank.moved(socket), grip.at, -1);
    }
    return hands;
}

} // namespace

template <>
void pose(Rig& rig, const sim::VealMotherMind&) {
    const Joint ground = rig.stand(52, 72, 60);
    const double labour = rig.wind(BossMove::summon);
    const double birth = rig.strike(BossMove::summon);
    const bool sheltered = rig.body.exposure < 1;
    const Joint trunk = rig.trunk(ground, blend({}, {{rig.wind(BossMove::fan), {rig.turn(ground, -5), 0, 0.05}},
                                                     {rig.strike(BossMove::fan), {rig.turn(ground, 6), 0, -0.06}},
                                                     {rig.wind(BossMove::ring), {.swell = 0.09}},
                                                     {rig.strike(BossMove::ring), {.stretch = -0.1}},
                                                     {labour, {{0, 2}, 0, -0.1, 0.04}},
                                                     {birth, {{0, -4}, 0, 0.1}}}));
    rig.put("tail", trunk.facing(-rig.motion.side).moved({38, 42}, 0.25 * rig.sway(3.3)));
    rig.put_legs("leg", ground, {33 + 9 * labour, 72});
    const std::array hands{put_arms(rig, trunk, 0, sheltered), put_arms(rig, trunk, 1, sheltered)};
    rig.put("body", trunk, Piece::Role::mass);
    const Joint belly = trunk.moved(rig.turn(trunk, 3));
    rig.put("udder", belly.posed({{-2 * rig.stride(-1), 46}, 0, 0.12 * rig.stride(1) + 0.25 * birth, 0.2 * labour}));
    for (const Joint& flank : belly.sides()) {
        const double kick = labour * (0.3 + 0.08 * rig.sway(30, flank.side())) - 0.2 * birth;
        rig.put("womb", flank.posed({{27, 22 + rig.sway(4, flank.side())}, 0, 0, kick})).shines = true;
    }
    for (const auto& pair : hands) {
        for (const Joint& hand : pair) {
            rig.put("syringe", hand);
        }
    }
    rig.put("bell", belly.moved({0, 10}, 0.3 * rig.stride(-0.8) + 0.4 * rig.roar() * rig.sway(20)));
    const Key head =
        blend({{0, -33 + rig.sway(3, -2.4)}}, {{rig.wind(BossMove::fan), {{0, -39}, -0.14 * rig.motion.side}},
                                               {rig.strike(BossMove::fan), {{0, -27}, 0, 0, 0.1}},
                                               {labour, {{0, -39}, 0.14 * rig.sway(16)}},
                                               {rig.roar(), {{0, -35}, 0.08 * rig.sway(21), 0, 0.08}},
                                               {rig.motion.asleep, {{0, -24}}}});
    rig.put_head(trunk.moved(rig.turn(trunk, 6)).posed(head), rig.is_roused(), labour > 0.3);
    if (sheltered) {
        rig.put("caul", trunk.posed({{0, -2}, 0, 0.04 + 0.03 * rig.sway(5), 0.03}));
    }
}

} // namespace meatslicer::view::bosses
