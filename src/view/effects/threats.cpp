#include "threats.hpp"

#include "beams.hpp"
#include "enemy_warnings.hpp"
#include "hostile_lobs.hpp"
#include "marked_ground.hpp"
#include "meatslicer/sim/queries.hpp"

namespace meatslicer::view {
namespace {

constexpr double bulge_art_radius = 26;
constexpr double shot_art_radius = 6;
constexpr std::size_t most_trailed_shots = 200;

/// From 0 to 1. A volley starts as a knot on its boss's face, so it is seen from where the shots have parted.
double emerged(const ArenaFrame& frame, const sim::Enemy* boss, const sim::HostileShot& shot) {
    constexpr double newborn = 0.25;
    constexpr double slack = 16;
    if (boss == nullptr || shot.age > newborn ||
        !core::within(shot.position - shot.velocity * shot.age, boss->position, slack)) {
        return 1;
    }
    return saturate(core::distance(frame.place(shot), frame.place(*boss)) / boss->radius * 4 - 2);
}

/// A shot throbs just before it darts.
double throb(const ArenaFrame& frame, const sim::HostileShot& shot) {
    constexpr double warning = 0.4;
    const bool is_due = shot.quirks.darts_at > 0 && shot.quirks.darts_at - shot.age < warning;
    return is_due ? 1.1 + 0.35 * pulse(frame.seconds(), 10) : 1;
}

bool is_upright(sim::ShotLook look) {
    return look == sim::ShotLook::orb || look == sim::ShotLook::coin || look == sim::ShotLook::bubble;
}

bool tumbles(sim::ShotLook look) {
    return look == sim::ShotLook::saw || look == sim::ShotLook::shoe || look == sim::ShotLook::bone ||
           look == sim::ShotLook::clot || look == sim::ShotLook::fishbone;
}

} // namespace

Threats::Threats(const Sprites& sprites)
    : magenta_{sprites, "fx/hostile/"}, azure_{sprites, "fx/hostile_azure/"}, bulge_(sprites.frames("fx/bulge_")) {}

void Threats::draw_bulge(const ArenaFrame& frame, Vec2 at, double radius, double time_left) const {
    const double nearness =
        saturate(1 - (time_left + frame.lag()) / std::max(frame.content.rules.waves.first_sigil, sim::dt));
    const Vec2 feet = at + Vec2{core::sin(time_left * 60) * nearness, 0.8 * radius};
    frame.painter.sprite(staged(bulge_, nearness), feet,
                         {.scale = both((radius + 8) / bulge_art_radius),
                          .tint = platform::white.faded(saturate(std::min(0.6 + nearness * 4, 0.3 + time_left * 8)))});
}

void Threats::draw_ground(const ArenaFrame& frame) const {
    frame.painter.preload(art_for(frame).sore);
    for (const sim::Enemy& enemy : frame.world.enemies) {
        if (enemy.sigil > 0) {
            draw_bulge(frame, enemy.position, enemy.radius, enemy.sigil);
        }
    }
    for (const sim::Riser& riser : frame.world.risers) {
        draw_bulge(frame, riser.position, frame.content[riser.type].radius, riser.time);
    }
    draw_marked_ground(frame, art_for(frame));
    draw_beams_on_ground(frame);
    draw_enemy_warnings(frame);
    if (const sim::Enemy* boss = sim::boss_body(frame.world)) {
        const auto on_the_floor = frame.painter.clip(frame.world.room().bounds);
        for (const sim::HostileShot& shot : frame.world.hostile_shots) {
            if (shot.held) {
                frame.art.draw_chain(frame.painter, frame.place(*boss), frame.place(shot));
            }
        }
    }
}

void Threats::draw_hazards(const ArenaFrame& frame) const {
    for (const sim::HostileShot& shot : at_most(most_trailed_shots, frame.world.hostile_shots)) {
        // In a busy fight each clears a dark patch about itself. A held hook always does, as it lies on a warning.
        const Vec2 at = frame.place(shot);
        frame.art.draw_shadow(frame.painter, at, both(shot.radius + 20),
                              (shot.held ? 0.9 : 0.85 * frame.clutter) * (1 - frame.veil.cover(at)));
    }
    draw_over_marked_ground(frame, art_for(frame));
    draw_beams(frame);
    draw_enemy_lashes(frame);
    draw_hostile_lobs(frame, art_for(frame));
}

void Threats::draw_shots(const ArenaFrame& frame) const {
    constexpr double trail_time = 0.11;
    constexpr double saw_spin = 14;
    const Color trail = frame.options.hostile_colour().faded(0.55);
    const auto& shots = frame.world.hostile_shots;
    const sim::Enemy* boss = sim::boss_body(frame.world);
    const auto motion = [](const sim::HostileShot& shot) {
        return shot.held ? (shot.position - shot.previous) / sim::dt : shot.velocity;
    };
    for (const sim::HostileShot& shot : shots) {
        if (shots.size() <= most_trailed_shots && !shot.held && emerged(frame, boss, shot) >= 1) {
            const Vec2 at = frame.place(shot);
            const Vec2 side = core::right_of(core::normalized(shot.velocity)) * shot.radius;
            frame.painter.triangle({at + side, trail}, {at - side, trail},
                                   {at - shot.velocity * std::min(trail_time, shot.age), trail.faded(0)});
        }
    }
    for (const sim::HostileShot& shot : shots) {
        const bool round = is_upright(shot.look);
        const double angle = tumbles(shot.look) ? frame.seconds() * saw_spin : core::angle_of(motion(shot));
        frame.painter.sprite(
            art_for(frame).shots[shot.look], frame.place(shot),
            {.angle = round ? 0 : angle,
             .scale = both(std::max(1.0, shot.radius / shot_art_radius) * (shot.held ? 1.25 : throb(frame, shot))),
             .tint = platform::white.faded(emerged(frame, boss, shot))});
    }
}

} // namespace meatslicer::view
