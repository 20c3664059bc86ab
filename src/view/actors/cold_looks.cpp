#include "cold_looks.hpp"

#include "meatslicer/sim/zones/cold_staff.hpp"

#include <cmath>

namespace meatslicer::view {
namespace {

/// Of the enemy that the block and the shell were sculpted for.
constexpr double art_radius = 20;
/// A block trembles for this long before it thaws.
constexpr double thawing_time = 0.8;
/// From the middle of a crate to the front edge of its lid.
constexpr Vec2 lid{0, -9};
constexpr double peek_period = 1.9;
constexpr double peek_time = 0.55;
constexpr double slice_pitch = 9;

} // namespace

void draw_ice_over(const ActorFrame& frame, const sim::Enemy& enemy) {
    const Sprites& sprites = frame.art.effects.all;
    const double size = enemy.radius / art_radius;
    const Vec2 at = frame.snapped(frame.place(enemy));
    if (const sim::Frozen& frozen = enemy.frozen; frozen.is_solid()) {
        const bool thaws = frozen.left < thawing_time && !frozen.is_skidding();
        const double fresh = 1 - eased_out(frozen.age / 0.2);
        frame.painter.sprite(sprites.get("ice/block"), at + Vec2{thaws ? 2 * core::sin(frame.seconds() * 60) : 0, 0},
                             {.scale = both(size * (1 + 0.3 * fresh)), .flash = 0.6 * fresh});
    } else if (enemy.shell > 0) {
        frame.painter.sprite(sprites.get("ice/shell"), at,
                             {.scale = both(size),
                              .tint = platform::white.faded(0.55 + 0.45 * saturate(2 * enemy.shell / enemy.max_hp))});
    }
}

void draw_lurker(const ActorFrame& frame, const sim::Enemy& enemy) {
    const Sprites& sprites = frame.art.effects.all;
    const Vec2 at = frame.snapped(enemy.position + lid);
    const double clock =
        std::fmod(std::abs(frame.seconds()) + scattered(static_cast<double>(enemy.id)) * peek_period, peek_period);
    if (clock < peek_time) {
        const double open = saturate(3 * core::sin(core::pi * clock / peek_time));
        frame.painter.sprite(sprites.get("enemy/cold_cut/peek"), at, {.scale = {1, open}});
    }
    frame.painter.sprite(sprites.get("enemy/cold_cut/tongue_tip"), at + Vec2{10, 2});
}

void draw_tongue(const ActorFrame& frame, const sim::Enemy& enemy) {
    const bool is_stuck = enemy.stance == sim::Stance::reeling;
    const Vec2 mouth = frame.place(enemy) + enemy.facing * (enemy.radius * 0.6);
    const double length = std::min(core::distance(mouth, enemy.mark), sim::largest_floor.width());
    if ((!is_stuck && enemy.stance != sim::Stance::striking) || length < 2 * enemy.radius) {
        return;
    }
    const Vec2 along = core::normalized(enemy.mark - mouth);
    const Sprite slice = frame.art.effects.all.get("enemy/cold_cut/tongue");
    // Stuck, it is drawn thin and blue, since it hurts nobody.
    const platform::SpriteStyle style{.angle = core::angle_of(along),
                                      .scale = {1, is_stuck ? 0.55 : 1.2},
                                      .tint = is_stuck ? rgb(0xa0c0f0) : platform::white};
    const int slices = static_cast<int>(length / slice_pitch);
    for (int index = slices; index >= 0; --index) {
        const double share = index * slice_pitch / length;
        const double twang = 3 * core::sin(core::pi * share) * core::sin(frame.seconds() * 34 - share * 9);
        frame.painter.sprite(slice, mouth + along * (length * share) + core::right_of(along) * twang, style);
    }
    if (is_stuck) {
        frame.painter.sprite(frame.art.ice, enemy.mark, {.scale = both(0.6)});
    }
}

void draw_glazing(const ActorFrame& frame, const sim::Enemy& glazier) {
    if (!sim::is_glazing(glazier)) {
        return;
    }
    const double share = stance_share(glazier);
    const Vec2 from = frame.place(glazier);
    for (const sim::Enemy& other : frame.world.enemies) {
        if (sim::would_glaze(frame.content[glazier.type], glazier, other)) {
            const Vec2 head = core::lerp(from, frame.place(other), eased_out(share));
            draw_ribbon(frame.painter, from, head, 4, glaze_colour.faded(0.8), glaze_colour.faded(0));
            draw_hoop(frame.painter, head, other.radius * 1.45 * share, 2, glaze_colour.faded(0.8));
        }
    }
}

} // namespace meatslicer::view
