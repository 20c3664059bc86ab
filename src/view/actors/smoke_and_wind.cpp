#include "smoke_and_wind.hpp"

#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/warnings.hpp"

#include <cmath>

namespace meatslicer::view {
namespace {

constexpr Color wood_smoke = rgb(0xa8b8cc);
constexpr double widest_bank = 400;

} // namespace

void draw_smoke_bank(const ActorFrame& frame, const sim::Enemy& enemy) {
    constexpr int billows = 14;
    constexpr double art_radius = 120;
    const double radius = std::clamp(sim::smoke_radius(enemy, frame.content[enemy.type]), 0.0, widest_bank);
    const Vec2 at = frame.place(enemy);
    const auto is_inside = [&](const sim::Player& player) {
        return !player.away && core::within(player.position, at, radius);
    };
    const double thickness = std::ranges::any_of(frame.world.players, is_inside) ? 0.4 : 1;
    const std::vector<Sprite> puffs = frame.painter.sprites().frames("smoke/billow_");
    frame.painter.ring(at, radius * 0.3, radius - 12, wood_smoke.faded(0), wood_smoke.faded(0.16 * thickness));
    for (int billow = 0; billow < billows; ++billow) {
        const double turn = billow * core::tau / billows + frame.seconds() * 0.3 + enemy.weave;
        const double swell = 0.95 + 0.15 * pulse(frame.seconds() + scattered(billow) * 2, 0.5);
        frame.painter.sprite(looped(puffs, scattered(billow)), at + core::heading(turn) * (radius * 0.88),
                             {.angle = turn + core::pi / 2,
                              .scale = both(swell * radius / art_radius),
                              .tint = wood_smoke.faded(0.4 * thickness)});
    }
}

void draw_wind(const ActorFrame& frame, const sim::Enemy& enemy) {
    constexpr int streaks = 10;
    constexpr double streak_length = 46;
    const double range = frame.content[enemy.type].range;
    for (const sim::Warning& cone : sim::warnings_of(frame.world, frame.content, enemy)) {
        for (int streak = 0; cone.left == 0 && streak < streaks; ++streak) {
            const Vec2 way = core::rotated(cone.along, cone.gap * (2 * (streak + 0.5) / streaks - 1));
            const double flown = std::fmod(std::abs(frame.seconds()) * 3 + scattered(streak), 1.0);
            const Vec2 head = cone.from + way * core::lerp(cone.length, range, flown);
            if (!sim::obstruction(frame.world.room(), cone.from, head)) {
                frame.painter.line({head, wood_smoke.faded(0.7 * saturate(3 - 3 * flown))},
                                   {head - way * streak_length, wood_smoke.faded(0)}, 2);
            }
        }
    }
}

} // namespace meatslicer::view
