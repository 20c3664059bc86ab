#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

constexpr Limb leg{"thigh", "shin", 33};
constexpr int segments = 5;

/// It arches up behind the head, and trails away from where it is going.
void put_tail(Rig& rig, const Joint& trunk, double reared) {
    const double trailing = -0.28 * rig.motion.bearing * (1 - 0.7 * reared) - 0.25 * rig.motion.drift.x;
    const double pitch = 12 + 1.5 * reared - 4 * std::max(rig.motion.asleep, rig.strike(BossMove::knives));
    std::array<Joint, segments + 1> spine{trunk.moved(rig.turn(trunk, -4) + Vec2{0, -30}, trailing)};
    for (int link = 1; link <= segments; ++link) {
        const double wriggle = 0.13 * rig.sway(4, -link) + 0.16 * reared * rig.sway(24, -link);
        spine[link] = spine[link - 1].moved({0, -pitch}, trailing + wriggle);
    }
    rig.put("sting", spine.back().sized(0.8));
    for (int link = segments - 1; link >= 0; --link) {
        rig.put("segment", spine[link].sized(1.05 - 0.1 * link));
    }
}

} // namespace

template <>
void pose(Rig& rig, const sim::KnifeFloorCrawlMind&) {
    const Joint ground = rig.stand(45, 62, 62);
    const double reared = std::max(rig.wind(BossMove::knives), rig.roar());
    const double stab = rig.strike(BossMove::knives) * (1 - rig.motion.dashing);
    const double crouch = rig.wind(BossMove::charge);
    const Joint trunk = rig.trunk(ground, blend({}, {{reared, {{0, -6}, 0, 0.08}},
                                                     {stab, {{0, 5}, 0, -0.12}},
                                                     {crouch, {rig.turn(ground, -8) + Vec2{0, 4}, 0, -0.13}}}));
    put_tail(rig, trunk, reared);
    for (const Joint& flank : ground.sides()) {
        const Joint body = trunk.facing(flank.side());
        for (int pair = 0; pair < 3; ++pair) {
            const double near = pair;
            const Vec2 planted = Vec2{84 - 12 * near, 12 + 24 * near} + rig.step(flank, near * 2.1) * 1.3;
            const Vec2 brandished{82 + 10 * near, -56 + 44 * near + 4 * rig.sway(25, near * 2)};
            const Key point = blend({planted}, {{pair < 2 ? reared : 0, {brandished}},
                                                {stab, {{72 - 10 * near, 34 + 16 * near}}},
                                                {crouch, {{90 - 6 * near, 26 + 18 * near}}}});
            rig.put_limb(leg, body.moved({32, -12 + 16 * near}), flank.moved(point.at).at, 1);
        }
    }
    const Joint head = trunk.moved(rig.turn(trunk, 4) + Vec2{0, 1});
    rig.put_head(head, rig.is_roused());
    const double spread = std::max({reared, crouch, rig.motion.dashing});
    const double snip = 0.1 * rig.sway(7) + 0.12 * spread * rig.sway(30);
    for (const Joint& flank : head.moved(rig.turn(trunk, 2)).sides()) {
        rig.put("mandible", flank.moved({29, 22}, 0.12 + snip - 1.1 * spread + 0.4 * stab));
    }
}

} // namespace meatslicer::view::bosses
