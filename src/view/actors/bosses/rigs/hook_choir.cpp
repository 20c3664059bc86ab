#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

using core::tau;
using sim::BossMove;

/// The same number of links whatever its length, so that the pieces can be blended between ticks.
void put_chain(Rig& rig, Vec2 from, Vec2 to) {
    constexpr int links = 7;
    constexpr double link_length = 10;
    const double stretch = core::distance(from, to) / (links * link_length);
    for (int link = 0; link < links; ++link) {
        const Joint joint{core::lerp(from, to, (link + 0.5) / links), core::angle_of(to - from)};
        rig.put("link", joint, {stretch, 1});
    }
}

} // namespace

template <>
void pose(Rig& rig, const sim::HookChoirMind& mind) {
    constexpr int singers = 5;
    const Joint root = rig.root(50).facing(rig.motion.spin * 0.22);
    const double swell = std::holds_alternative<sim::hook_choir::Swinging>(mind.state) ? 1 : rig.wind(BossMove::hooks);
    for (const sim::HostileShot& shot : rig.world.hostile_shots) {
        if (shot.held) {
            put_chain(rig, root.at + core::normalized(shot.position - root.at) * 30, shot.position);
        }
    }
    rig.put("organ", root.sized(0.96 + 0.16 * swell + 0.015 * rig.sway(6)));
    rig.put("body", root.sized(1 + 0.03 * rig.sway(3)));
    for (int index = 0; index < singers; ++index) {
        const Joint pew = root.turned(tau * index / singers);
        // At rest they sing a round; for an attack, all together.
        const bool sings = swell > 0.1 || rig.wind() > 0.15 || rig.sway(2.5, -tau * index / singers) > 0.75;
        const Joint head = pew.moved({27 + 7 * std::max(swell, rig.wind()), 0}, 0.2 * rig.sway(2, index));
        rig.put(sings ? "head_tell" : "head", head.sized(1.1 + 0.15 * rig.wind()));
    }
    rig.put("bell", root.turned(0.5 * rig.sway(14) * rig.strike()).sized(0.9 + 0.25 * rig.strike()));
}

} // namespace meatslicer::view::bosses
