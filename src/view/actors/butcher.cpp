#include "butcher.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "view/hud/guns.hpp"
#include "view/world/loot.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace meatslicer::view {
namespace {

using platform::SpriteStyle;
using platform::white;
using sim::EventKind;
using sim::Timer;

constexpr double stride_length = 74;
constexpr double hurt_time = 0.35;
constexpr double swap_time = 0.16;
constexpr double leap_time = 0.2;
constexpr double dash_trail_time = 0.28;
constexpr double prize_time = 0.9;
constexpr double blink_interval = 3.7;
constexpr double blink_time = 0.11;
constexpr double death_throes_time = 0.3;
constexpr double toppling_time = 0.55;
constexpr double remains_time = 4;
constexpr double turn_slack = 0.06;
/// He shows his back when he aims this far up.
constexpr double back_view_aim = -0.85;

/// A boon's strength, which wavers as it is about to run out.
double strength(double seconds_left) {
    constexpr double warning_time = 2;
    if (seconds_left <= 0) {
        return 0;
    }
    return seconds_left > warning_time ? 1 : 0.3 + 0.7 * pulse(seconds_left, 2.5);
}

/// The gun dips once its recoil has been seen, is rapped twice, and comes up as it is ready.
double lowered_to_reload(const sim::Bandolier& bandolier) {
    if (bandolier.reloading <= 0) {
        return 0;
    }
    const double share = reloaded_share(bandolier);
    return smoothed(saturate(std::min(share - 0.15, 1 - share) * 6)) * (0.6 + 0.15 * pulse(share, 3));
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
            draw_hoop(frame.painter, at - Vec2{0, radius * 0.35}, radius * 1.9, 2, colour,
                      frame.seconds() * 5 + arc * core::tau / arcs, 1.3);
        }
    }
    if (player.timers[Timer::panic] > 0) {
        frame.painter.sprite(frame.art.cage, at, {.tint = white.faded(saturate(player.timers[Timer::panic] * 3))});
    }
}

} // namespace

const ButcherArt& art_of(const ActorFrame& frame, const sim::Player& player) {
    return frame.art.transformed(frame.content, sim::butcher_of(frame.world, player), player);
}

void ButcherFigure::update(const Sprites& sprites, const sim::World& world, const sim::Content& content,
                           const sim::Player& player, const sim::Events& events) {
    for (double* since : {&since_attack_, &since_swap_, &since_hurt_, &since_dash_, &since_prize_}) {
        *since += sim::dt;
    }
    dead_for_ = player.is_standing() ? 0 : dead_for_ + sim::dt;
    previous_aim_ = std::exchange(aim_, player.aim);
    if (!remains_) {
        side_ = side_facing(side_, player.aim, turn_slack);
    }
    if (world.phase == sim::Phase::playing) {
        walk(player);
    }
    if (!std::ranges::equal(dressed_for_, player.items, {}, &sim::OwnedItem::item, &sim::OwnedItem::item)) {
        dressed_for_ = player.items;
        worn_ = dress(sprites, content, player);
    }
    if (player.is_standing() || dead_for_ > remains_time || events.count(EventKind::room_entered) > 0) {
        remains_.reset();
    }
    for (const sim::Event& event : events) {
        if (event.player == player.index || event.player == sim::nobody) {
            react(sprites, content, event);
        }
    }
}

void ButcherFigure::react(const Sprites& sprites, const sim::Content& content, const sim::Event& event) {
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
    case EventKind::picked_up:
        if (const std::optional<Sprite> icon = prize_icon(sprites, content, event.item, event.weapon, event.active)) {
            since_prize_ = 0;
            prize_ = *icon;
        }
        break;
    case EventKind::fell: remains_ = event.position; break;
    case EventKind::room_entered: since_dash_ = long_ago; break;
    default: break;
    }
}

void ButcherFigure::walk(const sim::Player& player) {
    const double speed = core::length(player.velocity);
    pace_ = core::lerp(pace_, speed < 1 ? 0 : 1, 0.35);
    // He backs away from what he aims at, with his legs going backward.
    const double direction = player.velocity.x * side_ < -0.3 * speed ? -1 : 1;
    strides_ = pace_ < 0.1 ? 0 : strides_ + direction * speed * sim::dt / stride_length;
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
    frame.draw_underfoot(at, radius, platform::black.faded(0.65));
}

void ButcherFigure::draw_rim(const ActorFrame& frame, const ButcherArt& art, ButcherPose shape, double strength) const {
    shape.weapon = shape.aloft = {};
    const Vec2 at = shape.at;
    for (const Vec2 way : diagonals) {
        shape.at = at + way * rim_width;
        draw_puppet(frame, art, shape, worn_, {.tint = white.faded(strength), .flash = 1});
    }
}

void ButcherFigure::draw(const ActorFrame& frame, const sim::Player& player, double rim) const {
    if (!player.is_standing()) {
        draw_death(frame, player, player.position, std::max(dead_for_, frame.world.phase_time));
        return;
    }
    const ButcherPose now = pose(frame, player);
    draw_posed(frame, player, now, look_of(frame, player, since_hurt_), rim);
    draw_wards(frame, player, now.at);
}

void ButcherFigure::draw_posed(const ActorFrame& frame, const sim::Player& player, const ButcherPose& pose,
                               const SpriteStyle& look, double rim) const {
    const ButcherArt& art = art_of(frame, player);
    draw_dash_trail(frame, art, pose);
    if (rim > 0) {
        draw_rim(frame, art, pose, rim);
    }
    draw_puppet(frame, art, pose, worn_, look);
}

void ButcherFigure::draw_remains(const ActorFrame& frame, const sim::Player& player) const {
    if (remains_) {
        const auto fading = frame.painter.fade(saturate(remains_time - dead_for_));
        draw_death(frame, player, *remains_, dead_for_);
    }
}

Expression ButcherFigure::face(const ActorFrame& frame, Vec2 aim) const {
    if (since_hurt_ < hurt_time) {
        return Expression::hurt;
    }
    if (since_prize_ < prize_time) {
        return Expression::glad;
    }
    if (aim.y < back_view_aim) {
        return Expression::back;
    }
    return std::fmod(frame.seconds(), blink_interval) > blink_interval - blink_time ? Expression::blink
                                                                                    : Expression::plain;
}

ButcherPose ButcherFigure::pose(const ActorFrame& frame, const sim::Player& player) const {
    const sim::WeaponRow& weapon = frame.content[sim::weapon_in_hand(player, frame.content)];
    const HeldArt& held = frame.art.held(weapon);
    const double drawing = std::max(1 - eased_out(since_swap_ / swap_time), lowered_to_reload(player.arms.bandolier));
    ButcherPose pose = unarmed_pose(frame, player);
    const double aside = saturate((-pose.aim.y - 0.7) / 0.3);
    Hold hold = hold_weapon(weapon, {since_attack_, player.arms.charge, frame.seconds(), pose.side, aside});
    hold.angle += drawing;
    hold.grip += Vec2{-8, 8} * drawing;
    take_hold(pose, hold);
    pose.weapon = hold.action ? staged(held.in_use, *hold.action) : held.at_rest;
    return pose;
}

ButcherPose ButcherFigure::unarmed_pose(const ActorFrame& frame, const sim::Player& player) const {
    const ButcherArt& art = art_of(frame, player);
    const double phase = strides_ * core::tau;
    const double breath = pulse(frame.seconds(), 0.55) * (1 - pace_);
    const double leap = saturate(1 - since_dash_ / leap_time);
    const double reel = saturate(1 - since_hurt_ / hurt_time);

    ButcherPose pose;
    pose.at = frame.snapped(frame.place(player));
    pose.aim = core::normalized(core::lerp(previous_aim_, player.aim, frame.fraction), player.aim);
    pose.side = side_facing(side_, pose.aim, turn_slack);
    pose.dye = frame.world.is_shared() ? colour_of_player(player.index) : white;
    pose.face = face(frame, pose.aim);
    const double half_frame = 0.5 / static_cast<double>(art.legs.size());
    pose.legs = leap > 0 ? art.legs_leaping : pace_ > 0.5 ? looped(art.legs, strides_ + half_frame) : art.legs_still;
    pose.lean = 0.4 * leap * core::normalized(dash_end_ - dash_start_).x - 0.2 * reel * reel * pose.side;

    const double ahead = core::normalized(player.velocity, Vec2{}).x * pose.side * pace_;
    pose.bob = Vec2{ahead, -2.2 * pace_ * pulse(strides_ + 0.25, 2) + 0.7 * breath};
    pose.nod = Vec2{ahead, 1.2 * pace_ * core::sin(2 * phase) + 0.8 * breath};
    pose.free_hand = {-18 - 4 * pace_ * core::sin(phase) - 6 * (leap + reel), 12 - 14 * (leap + reel)};
    if (since_prize_ < prize_time) {
        const double raised = eased_out(std::min(since_prize_, prize_time - since_prize_) / 0.15);
        pose.free_hand = core::lerp(pose.free_hand, Vec2{-23, -27}, raised);
        pose.aloft = prize_;
    }
    return pose;
}

void ButcherFigure::draw_dash_trail(const ActorFrame& frame, const ButcherArt& art, ButcherPose ghost) const {
    constexpr int ghosts = 3;
    const double left = 1 - since_dash_ / dash_trail_time;
    ghost.weapon = ghost.aloft = {};
    for (int index = 0; index < ghosts && left > 0; ++index) {
        const double along = static_cast<double>(index) / ghosts;
        ghost.at = core::lerp(dash_start_, dash_end_, along);
        draw_puppet(frame, art, ghost, {}, {.tint = white.faded(left * (0.15 + 0.3 * along)), .flash = 0.6});
    }
}

void ButcherFigure::draw_death(const ActorFrame& frame, const sim::Player& player, Vec2 at, double dead_for) const {
    const ButcherArt& art = art_of(frame, player);
    const double fallen = (dead_for - death_throes_time) / toppling_time;
    const double throes = dead_for < death_throes_time ? dead_for / death_throes_time : 0;
    const double thrown = eased_out(fallen);
    const sim::WeaponRow& weapon = frame.content[sim::weapon_in_hand(player, frame.content)];
    const Vec2 weapon_at{core::lerp(19, 44, thrown) * side_, 26 * thrown - 30 * core::sin(core::pi * saturate(fallen))};
    frame.painter.sprite(frame.art.held(weapon).at_rest, at + weapon_at,
                         {.angle = thrown * 6.6 * side_, .scale = {side_, 1}});
    frame.painter.sprite(staged(art.death, fallen), at + Vec2{2.5 * throes * core::sin(dead_for * 70), 0},
                         {.scale = Vec2{side_, 1} * (1 + 0.12 * throes), .flash = throes * 0.6});
}

} // namespace meatslicer::view
