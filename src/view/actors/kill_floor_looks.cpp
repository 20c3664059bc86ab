#include "kill_floor_looks.hpp"

#include "meatslicer/sim/enemies/kill_floor.hpp"

#include <cmath>

namespace meatslicer::view {
namespace {

using sim::Stance;

constexpr Color outline = rgb(0x081420, 0.8);

} // namespace

void draw_hose_sweep(const ActorFrame& frame, const sim::Enemy& enemy) {
    constexpr double head_length = 11;
    if (enemy.stance != Stance::winding_up && enemy.stance != Stance::striking) {
        return;
    }
    const sim::EnemyRow& row = frame.content[enemy.type];
    const double sense = sim::hose_sense(enemy);
    const double time =
        enemy.stance == Stance::striking ? enemy.stance_time : row.move.life * eased_out(stance_share(enemy));
    const double turn = std::clamp(row.turn_rate * time, 0.0, core::tau) * sense;
    const double start = core::angle_of(enemy.facing);
    const double radius = enemy.radius + 34;
    const Vec2 out = core::heading(start + turn);
    const Vec2 tip = frame.place(enemy) + out * radius;
    for (const auto& [width, colour] : {std::pair{6.5, outline}, std::pair{3.0, hue::frost}}) {
        draw_hoop(frame.painter, frame.place(enemy), radius, width, colour, std::min(start, start + turn),
                  std::abs(turn));
        for (const double barb : {-2.5, 2.5}) {
            frame.painter.line(tip, tip + core::rotated(core::right_of(out) * sense, barb) * head_length, width,
                               colour);
        }
    }
}

void draw_burrow(const ActorFrame& frame, const sim::Enemy& enemy) {
    constexpr int humps = 3;
    constexpr double heave_rate = 9;
    if (enemy.stance != Stance::gone) {
        return;
    }
    const Sprite mound = frame.painter.sprites().get("burrow/mound");
    const double size = enemy.radius / frame.content[enemy.type].art_radius;
    if (enemy.counter == sim::worm_is_rising) {
        const double share = stance_share(enemy);
        frame.painter.sprite(mound, frame.place(enemy) + Vec2{2.5 * share * core::sin(frame.seconds() * 70), 0},
                             {.scale = both(size * (1 + 0.5 * share))});
        return;
    }
    for (int hump = humps - 1; hump >= 0; --hump) {
        const double heave = pulse(frame.seconds() - hump * 0.04, heave_rate);
        const Vec2 scale = Vec2{hump % 2 == 0 ? 1.0 : -1.0, 0.85 + 0.3 * heave} * (size * (1 - 0.22 * hump));
        frame.painter.sprite(mound, frame.place(enemy) - enemy.facing * (hump * enemy.radius), {.scale = scale});
    }
}

void draw_getaway(const ActorFrame& frame, const sim::Enemy& enemy) {
    if (!sim::is_fleeing(enemy)) {
        return;
    }
    const bool is_leaving = enemy.stance == Stance::winding_up;
    const Vec2 hole = is_leaving ? frame.place(enemy) : enemy.mark;
    const double left = is_leaving ? 1 - stance_share(enemy) : 1;
    frame.painter.sprite(frame.painter.sprites().get("burrow/bolt_hole"), hole + Vec2{0, enemy.radius * 0.6});
    for (const auto& [width, colour] : {std::pair{6.0, outline}, std::pair{3.0, hue::gold}}) {
        draw_hoop(frame.painter, hole, enemy.radius + 16, width, colour, -core::pi / 2, core::tau * left);
    }
}

void draw_loot(const ActorFrame& frame, const sim::Enemy& enemy) {
    constexpr int most_shown = 5;
    const int coins = std::min(sim::loot_of(enemy), most_shown);
    const Sprite coin = frame.painter.sprites().get("burrow/loot");
    for (int index = 0; index < coins; ++index) {
        const Vec2 round = core::heading(frame.seconds() * 5 + core::tau * index / coins);
        const Vec2 at = frame.place(enemy) + Vec2{round.x * 16, round.y * 5 - enemy.radius - 26};
        frame.art.effects.draw_glow(frame.painter, at, 15, hue::gold.faded(0.4));
        frame.painter.sprite(coin, at);
    }
}

} // namespace meatslicer::view
