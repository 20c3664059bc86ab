#include "view/actors/bosses/rig.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {

Joint Rig::root(double art_radius) const {
    const double tremble = 1.6 * core::squared(wind()) + 4 * motion.shock + (fight.enraged ? 0.6 : 0);
    const double swell = 1 + 0.1 * motion.shock - 0.03 * motion.flash;
    return {body.position + Vec2{sway(83), sway(71)} * tremble, motion.angle, body.radius / art_radius * swell};
}

Piece& Rig::put(std::string_view part, const Joint& joint, Vec2 stretch) {
    const std::string name = fmt::format("boss/{}/{}", art, part);
    const auto enraged = fight.enraged ? sprites.find(name + "_enraged") : std::nullopt;
    const Vec2 scale = Vec2{stretch.x, stretch.y * joint.side} * joint.scale;
    pieces.push_back({enraged ? *enraged : sprites.get(name), joint.at, joint.angle, scale});
    return pieces.back();
}

void Rig::put_head(const Joint& joint, std::string_view part) {
    const bool open = wind() > 0.15 || strike() > 0.4 || motion.shock > 0.2 || fight.dash_left > 0;
    put(fmt::format("{}{}", part, open ? "_tell" : ""), joint.sized(1 + 0.14 * wind()));
}

void Rig::put_along_beams(std::string_view part, const Joint& hub, double art_length) {
    for (const sim::Hazard& hazard : world.hazards) {
        if (hazard.attacker.how == sim::HarmKind::beam) {
            put(part, hub.facing(hazard.angle), {hazard.length < art_length ? 0.8 : 1, 1});
        }
    }
}

double Rig::wind() const {
    return std::ranges::max(motion.wind.values);
}

double Rig::strike() const {
    return std::ranges::max(motion.strike.values);
}

double Rig::sway(double rate, double phase) const {
    return std::sin(motion.time * rate + phase);
}

double Rig::stride(double phase) const {
    return std::sin(motion.gait + phase);
}

double Rig::angle_to_player() const {
    return core::angle_of(world.players[body.target].position - body.position);
}

} // namespace meatslicer::view::bosses
