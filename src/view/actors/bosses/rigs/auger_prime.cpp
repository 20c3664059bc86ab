#include "view/actors/bosses/rig.hpp"
#include "view/effects/beams.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

constexpr platform::Color exhaust = platform::rgb(0x787070);
constexpr platform::Color dust = platform::rgb(0xc0a888);
constexpr int frames = 3;
constexpr double emitter_length = 30;

} // namespace

template <>
void pose(Rig& rig, const sim::AugerPrimeMind&) {
    const Joint ground = rig.stand(48, 66, 68);
    rig.waddle = {};
    const double spooling = rig.wind(BossMove::beam);
    const double deployed = rig.motion.beaming;
    const double boring = deployed * (1 - spooling);
    const Vec2 rumble{1.2 * boring * rig.sway(61), rig.sway(43) / 2};
    const Joint trunk =
        rig.trunk(ground, blend({rumble}, {{spooling, {{0, -7}, 0, 0.06}}, {boring, {rumble + Vec2{0, 4}, 0, -0.05}}}));
    const double throttle = std::max(deployed, rig.roar());
    for (const Joint& flank : trunk.moved(rig.turn(trunk, -3)).sides()) {
        rig.put("exhaust", flank.moved({33, -20}));
        rig.put_smoke(flank.moved({38, -78}), exhaust, throttle);
        rig.put_flame(flank.moved({38, -74}), throttle);
    }
    for (const Joint& flank : ground.sides()) {
        rig.put_frame("track", frames, rig.motion.gait * 1.6, flank.moved({50 + 8 * deployed, 66}, -0.2 * deployed));
    }
    for (const Joint& flank : trunk.sides()) {
        const Key stowed = blend({{40, -22}, 0.8 + 0.1 * rig.sway(2, flank.side())},
                                 {{rig.roar(), {{44, -28}, 0.6 + 0.2 * rig.sway(24)}},
                                  {rig.motion.asleep, {{40, -14}, 1.7}},
                                  {spooling, {{46, -30}, 0.1}},
                                  {boring, {{44, -18}, 1.25 + 0.06 * rig.sway(50)}}});
        rig.put("emitter", flank.posed(stowed));
        const Vec2 hub{61 + 12 * std::max(spooling, rig.roar()) + 14 * rig.strike(), -1 - 8 * spooling};
        rig.put_bone("strut", flank.moved({36, 8}), flank.moved(hub).at, 30);
        rig.put("side_saw", flank.moved(hub).spun(rig.motion.spin * 4));
    }
    rig.put("body", trunk, Piece::Role::mass);
    const Key drill = blend({{0, 14}, -0.35 * rig.motion.gaze.x},
                            {{spooling, {{0, 6}, 0, -0.1, 0.15}}, {boring, {{0, 22}, 0, 0, 0.1}}});
    rig.put_frame("drill", frames, rig.motion.spin * 10, trunk.moved(rig.turn(trunk, 4)).posed(drill));
    for (const Joint& flank : ground.sides()) {
        rig.put_smoke(flank.moved({4, 72}, 1.2), dust.faded(boring), 1);
    }
    const Key jar{rig.turn(trunk, 4) + Vec2{0, -25 - 7 * deployed + 8 * rig.motion.asleep}, 0, 0, 0.1 * spooling};
    rig.put_head(trunk.posed(jar), rig.is_roused() || deployed > 0.3);
    for (const sim::Hazard* beam : rig.beams()) {
        const Joint turret{ground.at, beam->angle + core::pi / 2, ground.scale};
        rig.put("emitter", turret.moved({0, emitter_length - beam_muzzle})).tint =
            platform::white.faded(beam_nearness(beam->angle));
    }
}

} // namespace meatslicer::view::bosses
