#include "view/actors/bosses/rig.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::bosses {
namespace {

std::string frame_of(std::string_view part, double progress, int frames) {
    return fmt::format("{}_{}", part, static_cast<int>(std::fmod(progress, frames)));
}

} // namespace

template <>
void pose(Rig& rig, const sim::AugerPrimeMind& mind) {
    const Joint root = rig.root(48);
    const double dug_in = std::holds_alternative<sim::auger_prime::Sweeping>(mind.state) ? 1 : rig.wind();
    for (const Joint& flank : root.sides()) {
        rig.put(frame_of("track", rig.motion.gait * 3, 3), flank.moved({-3, 35 + 4 * dug_in}));
    }
    rig.put(frame_of("drill", rig.motion.spin * 9, 4), root.moved({32 - 12 * dug_in, 0}));
    rig.put("body", root.moved({0.5 * rig.sway(50), 0}));
    const Joint turret = root.moved({-1, 0});
    rig.put_along_beams("emitter", turret);
    rig.put("head", turret.facing(rig.angle_to_player()).sized(1 + 0.12 * dug_in));
}

} // namespace meatslicer::view::bosses
