#include "butcher.hpp"

#include "meatslicer/sim/queries.hpp"
#include "weapon_hold.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

using platform::SpriteStyle;
using platform::white;
using sim::EventKind;
using sim::Timer;

constexpr double stride_length = 96;
constexpr double hurt_time = 0.35;
constexpr double swap_time = 0.16;
constexpr double dash_trail_time = 0.28;
constexpr double death_throes_time = 0.3;
constexpr double burst_time = 0.55;
constexpr Vec2 right_shoulder{-2, 14};

/// Draws the parts of a figure, given in its own frame, with one look.
struct Puppet {
    Painter& painter;
    Vec2 at;
    Vec2 aim;
    SpriteStyle look;

    void part(Sprite sprite, Vec2 offset, double angle, Vec2 scale = {1, 1}) const {
        SpriteStyle style = look;
        style.angle = core::angle_of(aim) + angle;
        style.scale = scale;
        painter.sprite(sprite, at + core::rotated(offset, aim), style);
    }

    /// Stretches a bone to span two joints.
    void bone(Sprite sprite, Vec2 from, Vec2 to) const {
        part(sprite, from, core::angle_of(to - from), {core::distance(from, to) / arm_bone_length, 1});
    }

    void arm(const ButcherArt& art, Vec2 hand, double side, double twist) const {
        const Vec2 shoulder = core::rotated({right_shoulder.x, right_shoulder.y * side}, twist);
        const Vec2 elbow = elbow_between(shoulder, hand, side);
        bone(art.forearm, elbow, hand);
        bone(art.upper_arm, shoulder, elbow);
    }
};

/// A boon's strength, which wavers as it is about to run out.
double strength(double seconds_left) {
    constexpr double warning_time = 2;
    if (seconds_left <= 0) {
        return 0;
    }
    return seconds_left > warning_time ? 1 : 0.3 + 0.7 * pulse(seconds_left, 2.5);
}

SpriteStyle look_of(const ActorFrame& frame, const sim::Player& player, double since_hurt) {
    const sim::Boons boons = sim::boons_of(frame.world, frame.content, player);
    SpriteStyle look;
    look.tint = platform::mix(look.tint, rgb(0xff9078), strength(boons.empowered));
    look.tint = platform::mix(look.tint, rgb(0xffe488), strength(boons.invulnerable));
    look.tint = platform::mix(look.tint, rgb(0xff6860), saturate(1 - since_hurt / hurt_time));
    if (sim::is_immune(frame.world, frame.content, player)) {
        look.flash = 0.05 + 0.3 * pulse(frame.seconds(), 3);
    }
    look.flash = std::max(look.flash, saturate(1 - since_hurt / 0.1));
    return look;
}

void draw_wards(const ActorFrame& frame, const sim::Player& player, Vec2 at) {
    const sim::Boons boons = sim::boons_of(frame.world, frame.content, player);
    const double radius = frame.content.rules.player.radius;
    if (sim::is_immune(frame.world, frame.content, player)) {
        constexpr int arcs = 3;
        const Color colour = boons.invulnerable > 0 ? hue::gold.faded(strength(boons.invulnerable))
                                                    : white.faded(0.55 * saturate(player.timers[Timer::immunity] * 4));
        for (int arc = 0; arc < arcs; ++arc) {
            draw_hoop(frame.painter, at, radius + 10, 2, colour, frame.seconds() * 5 + arc * core::tau / arcs, 1.3);
        }
    }
    if (player.timers[Timer::panic] > 0) {
        frame.painter.sprite(frame.art.cage, at, {.tint = white.faded(saturate(player.timers[Timer::panic] * 3))});
    }
}

} // namespace

void ButcherFigure::update(const sim::World& world, const sim::Player& player, const sim::Events& events) {
    for (double* since : {&since_attack_, &since_swap_, &since_hurt_, &since_dash_}) {
        *since += sim::dt;
    }
    dead_for_ = player.is_standing() ? 0 : dead_for_ + sim::dt;
    previous_aim_ = aim_;
    aim_ = player.aim;
    if (world.phase == sim::Phase::playing) {
        walk(player);
    }
    for (const sim::Event& event : events) {
        if (event.player != player.index && event.player != sim::nobody) {
            continue;
        }
        switch (event.kind) {
        case EventKind::fired:
        case EventKind::swept:
        case EventKind::ground:
        case EventKind::beamed: since_attack_ = 0; break;
        case EventKind::swapped:
        case EventKind::ran_dry:
            since_swap_ = 0;
            since_attack_ = long_ago;
            break;
        case EventKind::hurt:
        case EventKind::shield_hit: since_hurt_ = 0; break;
        case EventKind::dashed:
            since_dash_ = 0;
            dash_start_ = event.target;
            dash_end_ = event.position;
            break;
        case EventKind::room_entered: since_dash_ = long_ago; break;
        default: break;
        }
    }
}

void ButcherFigure::walk(const sim::Player& player) {
    const double speed = core::length(player.velocity);
    if (speed < 1) {
        // The feet come together at every half stride.
        strides_ = core::lerp(strides_, std::round(strides_ * 2) / 2, 0.3);
        legs_angle_ = turned_toward(legs_angle_, core::angle_of(player.aim), 0.2);
        return;
    }
    // He backs away from what he aims at; his hips do not turn right round.
    const double direction = core::dot(player.velocity, player.aim) < -0.2 * speed ? -1 : 1;
    legs_angle_ = turned_toward(legs_angle_, core::angle_of(player.velocity * direction), 0.35);
    strides_ += direction * speed * sim::dt / stride_length;
}

void ButcherFigure::draw_ground(const ActorFrame& frame, const sim::Player& player) const {
    const sim::Boons boons = sim::boons_of(frame.world, frame.content, player);
    const Vec2 at = frame.place(player);
    const double radius = frame.content.rules.player.radius;
    const auto glow = [&](Color colour, double amount) {
        if (amount > 0) {
            frame.art.effects.draw_glow(frame.painter, at, radius * (2.8 + 0.3 * pulse(frame.seconds(), 1.5)),
                                        colour.faded(0.6 * amount));
        }
    };
    glow(rgb(0xff3010), strength(boons.empowered));
    glow(hue::gold, strength(boons.invulnerable));
    glow(rgb(0x4080ff), player.hp > player.max_hp ? 1 : 0);
    frame.draw_shadow(at, radius, 0.55);
}

void ButcherFigure::draw(const ActorFrame& frame, const sim::Player& player) const {
    const ButcherArt& art = frame.art.butcher(frame.content, sim::butcher_of(frame.world, player));
    if (player.is_standing()) {
        draw_dash_trail(frame, player, art);
        draw_body(frame, player, art, look_of(frame, player, since_hurt_));
        draw_wards(frame, player, frame.place(player));
        return;
    }
    const double dead_for = std::max(dead_for_, frame.world.phase_time);
    const double thrown = eased_out((dead_for - death_throes_time) / burst_time);
    const double throes = dead_for < death_throes_time ? dead_for / death_throes_time : 0;
    const Puppet puppet{frame.painter, player.position, player.aim, {.flash = throes * 0.7}};
    const sim::WeaponRow& weapon = frame.content[sim::weapon_in_hand(player, frame.content)];
    puppet.part(frame.art.held(weapon).at_rest, core::lerp(Vec2{19, 0}, Vec2{46, 30}, thrown), thrown * 7.2);
    puppet.part(staged(art.death, (dead_for - death_throes_time) / burst_time), {},
                0.15 * throes * core::sin(dead_for * 70), both(1 + 0.2 * throes));
}

void ButcherFigure::draw_dash_trail(const ActorFrame& frame, const sim::Player& player, const ButcherArt& art) const {
    constexpr int ghosts = 3;
    const double left = 1 - since_dash_ / dash_trail_time;
    for (int ghost = 0; ghost < ghosts && left > 0; ++ghost) {
        const double along = static_cast<double>(ghost) / ghosts;
        frame.painter.sprite(
            art.torso, core::lerp(dash_start_, dash_end_, along),
            {.angle = core::angle_of(player.aim), .tint = white.faded(left * (0.2 + 0.4 * along)), .flash = 0.6});
    }
}

void ButcherFigure::draw_body(const ActorFrame& frame, const sim::Player& player, const ButcherArt& art,
                              const SpriteStyle& look) const {
    const sim::WeaponRow& weapon = frame.content[sim::weapon_in_hand(player, frame.content)];
    const Vec2 aim = core::normalized(core::lerp(previous_aim_, player.aim, frame.fraction), player.aim);
    const Puppet puppet{frame.painter, frame.place(player), aim, look};
    const double sway = core::sin(strides_ * core::tau);

    Hold hold = hold_weapon(weapon, {since_attack_, player.arms.charge, frame.seconds()});
    const double drawing = 1 - eased_out(since_swap_ / swap_time);
    hold.angle += drawing;
    hold.grip += Vec2{-8, 12} * drawing;
    hold.twist += 0.07 * sway;
    const Vec2 along = core::heading(hold.angle);
    const Vec2 right_hand = hold.grip + core::right_of(along) * 2;
    const Vec2 left_hand = hold.fore_grip ? hold.grip + along * *hold.fore_grip - core::right_of(along) * 6
                                          : core::rotated({19 + 3 * sway, -13}, hold.twist);

    const double half_frame = 0.5 / static_cast<double>(art.legs.size());
    puppet.part(looped(art.legs, strides_ + half_frame), {}, legs_angle_ - core::angle_of(aim));
    puppet.arm(art, left_hand, -1, hold.twist);
    puppet.arm(art, right_hand, 1, hold.twist);
    puppet.part(art.left_hand, left_hand, hold.angle, {1, -1});
    const HeldArt& held = frame.art.held(weapon);
    puppet.part(hold.action ? staged(held.in_use, *hold.action) : held.at_rest, hold.grip, hold.angle, hold.scale);
    puppet.part(art.right_hand, right_hand, hold.angle);
    puppet.part(since_hurt_ < hurt_time ? art.hurt : art.torso, {}, hold.twist * 0.6);
}

} // namespace meatslicer::view
