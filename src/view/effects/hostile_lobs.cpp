#include "hostile_lobs.hpp"

#include "radial_warnings.hpp"

namespace meatslicer::view {
namespace {

constexpr double gob_radius = 13;
/// How high it flies: this, and a share of how far.
constexpr double least_height = 60;
constexpr double height_of_throw = 0.22;
constexpr double hand_height = 24;

/// It has no white core, since it hurts nobody until it lands.
void draw_gob(const ArenaFrame& frame, const HostileArt& art, sim::HarmKind harm, Vec2 at, double size, double turn) {
    if (harm == sim::HarmKind::fire) {
        frame.painter.sprite(looped(art.fire, frame.seconds() * 3), at + Vec2{0, gob_radius * size},
                             {.scale = both(size)});
    } else if (harm == sim::HarmKind::knives) {
        frame.painter.sprite(art.knives.front(), at, {.angle = turn * 3, .scale = both(size)});
    } else {
        const double wobble = 0.12 * core::sin(turn * 5);
        const Vec2 scale = Vec2{1 + wobble, 1 - wobble} * (size * gob_radius / HostileArt::pool_radius);
        const Color hostile = frame.options.hostile_colour();
        frame.painter.ring(at, 0, size * gob_radius + 4, hostile_ink, hostile_ink);
        frame.painter.ring(at, 0, size * gob_radius + 2, hostile, hostile);
        frame.painter.sprite(art.blister, at, {.angle = turn, .scale = scale, .tint = whitened(hostile, 0.6)});
    }
}

} // namespace

void draw_hostile_lobs(const ArenaFrame& frame, const HostileArt& art) {
    constexpr int drips = 3;
    constexpr double drip_lag = 0.045;
    for (const sim::Hazard& hazard : frame.world.hazards) {
        if (!hazard.origin || hazard.warning <= 0) {
            continue;
        }
        const Vec2 from = *hazard.origin;
        const Vec2 to = frame.place(hazard);
        const double height = least_height + height_of_throw * core::distance(from, to);
        const double flown = frame.warned_share(hazard);
        frame.art.draw_shadow(frame.painter, core::lerp(from, to, flown), {gob_radius, gob_radius * floor_squash}, 0.6);
        for (int drip = drips; drip >= 0; --drip) {
            const double share = std::max(0.0, flown - drip * drip_lag);
            const double up = 4 * height * share * (1 - share) + hand_height * (1 - share);
            draw_gob(frame, art, hazard.attacker.how, core::lerp(from, to, share) - Vec2{0, up},
                     drip == 0 ? 1 : 0.55 - 0.1 * drip, share * core::tau);
        }
    }
}

} // namespace meatslicer::view
