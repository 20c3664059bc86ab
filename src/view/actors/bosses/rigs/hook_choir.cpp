#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

constexpr Limb arm{"sleeve", "cuff", 20};
constexpr platform::Color breath = platform::rgb(0xfff0c8);

/// The same number of links whatever its length, so that the pieces can be blended between ticks.
void put_chain(Rig& rig, const Joint& hub, Vec2 hook) {
    constexpr int lengths = 4;
    const Vec2 from = hub.at + core::normalized(hook - hub.at) * 30;
    for (int length = 0; length < lengths; ++length) {
        const Joint start{core::lerp(from, hook, 1.0 * length / lengths)};
        rig.put_bone("link", start, core::lerp(from, hook, (length + 1.0) / lengths), 20);
        rig.pieces.back().role = Piece::Role::vapour;
    }
}

void put_arms(Rig& rig, const Joint& trunk, double swell) {
    for (const Joint& flank : trunk.sides()) {
        const double beat = rig.sway(3.2, flank.side() * core::pi / 2);
        const Joint hand =
            flank.posed(blend({{68, 18 + 6 * beat}, 0.4 + 0.25 * beat},
                              {{rig.wind(BossMove::summon), {{62, 46}, 2.6 + 0.2 * rig.sway(22)}},
                               {rig.wind(BossMove::fan), {{84, 4}, 1.1}},
                               {rig.strike(BossMove::fan), {Vec2{62, 20} + rig.aim(flank) * 16, rig.pointing(flank)}},
                               {std::max(swell, rig.roar()), {{72, -26}, 0.3 + 0.2 * rig.sway(14)}},
                               {rig.strike(BossMove::hooks), {{82, 14}, 1.7}},
                               {rig.motion.asleep, {{56, 46}, 2.9}}}));
        rig.put_limb(arm, flank.moved({42, 12}), hand.at, -1);
        rig.put("hand", hand);
    }
}

} // namespace

template <>
void pose(Rig& rig, const sim::HookChoirMind& mind) {
    const Joint ground = rig.stand(50, 68, 54);
    const bool swings = std::holds_alternative<sim::hook_choir::Swinging>(mind.state) && rig.motion.dying == 0;
    const double swell = swings ? 1 : rig.wind(BossMove::hooks);
    const double solo = std::max(rig.wind(BossMove::fan), rig.strike(BossMove::fan));
    const double bowed = std::max(rig.wind(BossMove::summon), rig.motion.asleep);
    const double forte = std::max({swell, rig.roar(), rig.strike(BossMove::hooks)});
    const Joint trunk = rig.trunk(ground, blend({}, {{rig.wind(BossMove::summon), {.stretch = -0.09}},
                                                     {swell, {.stretch = 0.08}},
                                                     {rig.strike(BossMove::hooks), {.stretch = -0.11}}}));
    for (const sim::HostileShot& shot : rig.world.hostile_shots) {
        if (shot.held) {
            put_chain(rig, ground, shot.position);
        }
    }
    const Joint organ =
        trunk.moved(rig.turn(trunk, -3) + Vec2{0, -16 - 7 * forte + 10 * std::max(bowed, solo) + 1.5 * rig.sway(6.4)});
    rig.put("organ", organ);
    for (const Joint& flank : organ.sides()) {
        rig.put_smoke(flank.moved({33, -56}, 0.4), breath.faded(forte), 1);
    }
    rig.put_legs("foot", ground, {31, 63}, core::pi);
    rig.put_legs("foot", ground, {11, 68});
    put_arms(rig, trunk, swell);
    rig.put("body", trunk, Piece::Role::mass);
    for (const Joint& flank : trunk.moved(rig.turn(trunk, 2)).sides()) {
        for (int row = 0; row < 2; ++row) {
            // At rest they sing a round; for the hooks, all together.
            const double note = rig.sway(2.5, flank.side() * (0.8 + 1.5 * row));
            const bool sings = (forte > 0.2 || note > 0.5) && bowed < 0.3 && solo < 0.3;
            const Vec2 seat = Vec2{28.0 + 9 * row, -31.0 + 36 * row - 2 * note + 6 * bowed};
            const double lean = (0.3 + 0.1 * rig.sway(18, row)) * forte + 0.6 * solo - 0.5 * bowed;
            const Key head{seat * (1 + 0.2 * forte) + Vec2{10 * solo, 0}, lean};
            rig.put(sings ? "chorister_open" : "chorister", flank.posed(head));
        }
    }
    const Key soloist{rig.turn(trunk, 5 + 5 * solo) + Vec2{0, -10 - 5 * forte + 8 * bowed}, 0, 0.1 * forte, 0.4 * solo};
    const bool sings = (forte > 0.2 || solo > 0.2 || rig.sway(2.5) > 0.5) && bowed < 0.3;
    rig.put(sings ? "head_open" : "head", trunk.posed(soloist), Piece::Role::mass);
}

} // namespace meatslicer::view::bosses
