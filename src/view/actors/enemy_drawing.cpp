#include "enemy_drawing.hpp"

#include "affix_drawing.hpp"
#include "cold_looks.hpp"
#include "enemy_looks.hpp"
#include "hiding.hpp"
#include "meatslicer/sim/affixes.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/warnings.hpp"
#include "meatslicer/sim/zones/cold_staff.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

using platform::SpriteStyle;
using platform::white;
using sim::Enemy;
using sim::Role;
using sim::Stance;

constexpr Color chilled_tint = rgb(0xc0e4ff);
constexpr Color frozen_tint = rgb(0x98d0ff);
constexpr Color charred_tint = rgb(0xffc8a0);
constexpr Color buried_tint = rgb(0x501818);
/// An enemy this close to touching rears back to bite.
constexpr double rearing_gap = 16;
/// The first shares of a flinch, for which it is white and for which it winces.
constexpr double flash_share = 0.16;
constexpr double reeling_share = 0.5;
constexpr double gallop_rate = 7;
constexpr double leap_height = 76;
constexpr double crown_height = 13;
constexpr Vec2 half_bar{23, 2};
/// One that has a back shows it when it faces this far up the room.
constexpr double back_view_facing = -0.35;

double emerged_share(const Enemy& enemy, const EnemyMotion& motion) {
    return share_done(enemy.sigil, motion.sigil_length);
}

double height_of(const Enemy& enemy) {
    const double share = stance_share(enemy);
    return enemy.stance == Stance::leaping ? 4 * leap_height * share * (1 - share) : 0;
}

/// 1 for a solid body, 0 for one that is not there.
double presence(const Enemy& enemy, const sim::EnemyRow& row) {
    constexpr double faintest = 0.15;
    const double share = stance_share(enemy);
    if (enemy.stance == Stance::gone && !look_of(row.behaviour).clings) {
        return faintest + 0.4 * share * share;
    }
    if (enemy.stance == Stance::winding_up && look_of(row.behaviour).fades) {
        return core::lerp(1, faintest, share);
    }
    return 1;
}

bool was_just_hit(const EnemyMotion& motion, double share) {
    return motion.flinch > EnemyMotion::flinch_time * (1 - share) && motion.guard <= 0;
}

/// A tell comes before a flinch, so that no hit can hide one.
const EnemyPose& pose_of(const ActorFrame& frame, const Enemy& enemy, const EnemyMotion& motion, const EnemyArt& art) {
    const EnemyPoses& poses = art.back && enemy.facing.y < back_view_facing ? *art.back : art.front;
    if (enemy.stance == Stance::winding_up || enemy.stance == Stance::gone) {
        return staged(poses.wind_up, enemy.stance == Stance::gone ? 1 : 1.4 * stance_share(enemy));
    }
    if (enemy.stance == Stance::rushing) {
        return looped(poses.attack, frame.seconds() * gallop_rate);
    }
    if (enemy.stance == Stance::reeling) {
        return poses.hurt;
    }
    if (enemy.stance == Stance::striking || enemy.stance == Stance::leaping) {
        return staged(poses.attack, stance_share(enemy));
    }
    if (motion.strike > 0) {
        return staged(poses.attack, share_done(motion.strike, EnemyMotion::strike_time));
    }
    const double gap = core::distance(enemy.position, sim::nearest_player(frame.world, enemy.position).position) -
                       enemy.radius - frame.content.rules.player.radius;
    if (gap < rearing_gap && enemy.touch_cooldown < EnemyMotion::strike_time && enemy.stunned <= 0) {
        return staged(poses.wind_up, 1 - gap / rearing_gap);
    }
    return was_just_hit(motion, reeling_share) || enemy.stunned > 0 ? poses.hurt : looped(poses.walk, motion.strides);
}

Color tint_of(const Enemy& enemy, double emerged) {
    if (enemy.frozen.is_solid()) {
        return frozen_tint;
    }
    const Color status = enemy.slowed > 0 ? chilled_tint : enemy.burn.time > 0 ? charred_tint : white;
    return platform::mix(buried_tint, status, emerged);
}

double flash_of(const ActorFrame& frame, const Enemy& enemy, const sim::EnemyRow& row, const EnemyMotion& motion) {
    constexpr double roomy_crowd = 16;
    const double hit = was_just_hit(motion, flash_share) ? 1 : 0;
    const bool fuse_lit = enemy.stance == Stance::winding_up && sim::role_of(row.behaviour) == Role::bomb;
    const double fuse = fuse_lit ? 0.6 * pulse(core::squared(stance_share(enemy)), 2.5) : 0;
    // In a crowd the butcher must stay the whitest thing.
    return std::max(fuse, hit * std::clamp(roomy_crowd / static_cast<double>(frame.world.enemies.size()), 0.25, 1.0));
}

Vec2 place_of_health(const ActorFrame& frame, const Enemy& enemy) {
    const EnemyArt& art = frame.art.enemy(frame.content[enemy.type]);
    const double head = art.front.walk.front().crown.y * enemy.radius / art.radius;
    return frame.snapped(frame.place(enemy) + Vec2{0, head - 12 - (enemy.elite ? crown_height : 0)});
}

/// One small badge for the most telling status, so that the body and its next move stay in sight.
void draw_statuses(const ActorFrame& frame, const Enemy& enemy, Vec2 brow) {
    Painter& painter = frame.painter;
    const ActorArt& art = frame.art;
    const double clock = frame.seconds() + scattered(static_cast<double>(enemy.id));
    if (enemy.stunned > 0 ||
        (enemy.stance == Stance::reeling && !look_of(frame.content[enemy.type].behaviour).cowers)) {
        constexpr int stars = 3;
        for (int star = 0; star < stars; ++star) {
            const Vec2 round = core::heading(clock * 6 + star * core::tau / stars);
            painter.sprite(art.effects.star, brow + Vec2{round.x * 11, round.y * 4},
                           {.scale = both(0.32), .tint = rgb(0xfff060)});
        }
    } else if (enemy.rooted > 0) {
        painter.sprite(art.shackles, brow, {.scale = both(0.35)});
    } else if (enemy.burn.time > 0) {
        painter.sprite(looped(art.effects.flames, clock * 4), brow, {.scale = both(0.45)});
    } else if (enemy.slowed > 0) {
        painter.sprite(art.ice, brow, {.scale = both(0.35)});
    } else if (enemy.bleed.time > 0) {
        painter.sprite(art.gashes, brow, {.scale = both(0.5)});
    } else if (enemy.hasted) {
        painter.sprite(art.note, brow - Vec2{0, 2 + 4 * pulse(clock, 2)}, {.scale = both(0.8)});
    }
}

} // namespace

void draw_enemy_figure(Painter& painter, const ActorArt& art, const EnemyPose& pose, Vec2 at, const SpriteStyle& style,
                       bool elite, std::optional<Vec2> shield_facing) {
    const auto draw_shield = [&](const std::vector<Sprite>& turns) {
        if (shield_facing) {
            const double half_frame = 0.5 / static_cast<double>(turns.size());
            painter.sprite(looped(turns, core::angle_of(*shield_facing) / core::tau + half_frame), at,
                           {.scale = both(style.scale.y), .tint = style.tint});
        }
    };
    draw_shield(art.far_shields);
    painter.sprite(pose.picture, at, style);
    draw_shield(art.near_shields);
    if (elite) {
        painter.sprite(art.crown, at + Vec2{pose.crown.x * style.scale.x, pose.crown.y * style.scale.y},
                       {.angle = -0.15 * style.scale.x, .tint = white.faded(style.tint.alpha / 255.0)});
    }
}

void draw_enemy_ground(const ActorFrame& frame, const Enemy& enemy, const EnemyMotion& motion) {
    if (sim::is_lurking(frame.content, enemy)) {
        return;
    }
    const sim::EnemyRow& row = frame.content[enemy.type];
    const Vec2 at = frame.place(enemy);
    const double solidity = presence(enemy, row);
    const EnemyLook look = look_of(row.behaviour);
    if (look.draw_under != nullptr && enemy.sigil <= 0) {
        look.draw_under(frame, enemy);
    }
    if (is_underground(frame.content, enemy)) {
        return;
    }
    draw_affixes_on_ground(frame, enemy);
    if (enemy.hasted) {
        frame.draw_underfoot(at, enemy.radius, song_colour.faded(0.7 * solidity), 1.3);
    }
    if (enemy.elite) {
        frame.draw_underfoot(at, enemy.radius, hue::gold.faded((0.7 + 0.2 * pulse(frame.seconds(), 1)) * solidity),
                             1.5);
    }
    frame.draw_underfoot(at, enemy.radius, platform::black.faded(0.6 * solidity * emerged_share(enemy, motion)));
    if (enemy.stance == Stance::winding_up) {
        // Behind it, so that its face still shows what it is about to do.
        const double share = stance_share(enemy);
        frame.art.effects.draw_glow(frame.painter, at, enemy.radius * (1.8 + share),
                                    look.tell.faded(0.25 + 0.45 * share));
    }
    if (enemy.stance == Stance::gone && !look.clings) {
        const double share = stance_share(enemy);
        draw_hoop(frame.painter, at, enemy.radius * (2.6 - 1.5 * share), 2.5, hue::frost.faded(0.3 + 0.6 * share));
    }
}

void draw_enemy(const ActorFrame& frame, const Enemy& enemy, const EnemyMotion& motion, bool rimmed) {
    if (sim::is_lurking(frame.content, enemy)) {
        draw_lurker(frame, enemy);
        return;
    }
    Painter& painter = frame.painter;
    const sim::EnemyRow& row = frame.content[enemy.type];
    if (is_underground(frame.content, enemy)) {
        return;
    }
    const EnemyArt& art = frame.art.enemy(row);
    const EnemyPose& pose = pose_of(frame, enemy, motion, art);
    const double size = enemy.radius / art.radius;
    const double emerged = emerged_share(enemy, motion);
    const double flinch = core::squared(motion.flinch / EnemyMotion::flinch_time);

    // It flattens along the blow and bulges across it, with its feet planted.
    const double squash =
        0.16 * flinch * (2 * core::squared(motion.struck_along.x) - 1) + 0.2 * motion.turning / EnemyMotion::turn_time;
    const Vec2 at = frame.snapped(frame.place(enemy) + motion.struck_along * (3 * flinch) -
                                  Vec2{0, enemy.radius * squash * 0.6 + height_of(enemy)});
    // A leap is a somersault.
    const double tumble = enemy.stance == Stance::leaping ? core::tau * smoothed(stance_share(enemy)) : 0;
    const SpriteStyle style{.angle = tumble * motion.side,
                            .scale = Vec2{(1 - squash) * motion.side, 1 + 0.6 * squash} * size,
                            .tint = tint_of(enemy, emerged).faded(presence(enemy, row))};
    const std::optional<Vec2> shield =
        sim::role_of(row.behaviour) == Role::guard ? std::optional(enemy.facing) : std::nullopt;
    if (emerged < 1) {
        // It climbs out of the floor, head first.
        const double risen = eased_out(emerged * emerged);
        const double floor = at.y + core::lerp(enemy.radius * 0.3, enemy.radius + (foot_room + 2) * size, emerged);
        const double sunk = (enemy.radius * 0.3 - pose.crown.y * size) * (1 - risen);
        const auto above_ground =
            painter.clip({at.x - 4 * enemy.radius, at.y - 4 * enemy.radius, at.x + 4 * enemy.radius, floor});
        draw_enemy_figure(painter, frame.art, pose, at + Vec2{2 * (1 - emerged) * core::sin(emerged * 30), sunk}, style,
                          enemy.elite, shield);
        return;
    }
    if (enemy.stance == Stance::striking && look_of(row.behaviour).fades) {
        painter.sprite(pose.picture, at - enemy.facing * 8, {.scale = style.scale, .tint = hue::frost.faded(0.45)});
    }
    if (enemy.stance == Stance::rushing) {
        for (const double behind : {26.0, 13.0}) {
            painter.sprite(pose.picture, at - enemy.facing * behind,
                           {.scale = style.scale, .tint = white.faded(0.6 - behind / 60)});
        }
    }
    const Wearing wearing{frame, enemy, pose, at, style};
    draw_affixes_behind(wearing);
    if (rimmed) {
        for (const Vec2 way : diagonals) {
            painter.sprite(
                pose.picture, at + way * rim_width,
                {.angle = style.angle, .scale = style.scale, .tint = platform::black.faded(presence(enemy, row))});
        }
    }
    draw_enemy_figure(painter, frame.art, pose, at, style, enemy.elite, shield);
    if (const double flash = flash_of(frame, enemy, row, motion); flash > 0) {
        // Added to itself, it blanches and still keeps its ink.
        for (int coat = 0; coat < 2; ++coat) {
            painter.sprite(
                pose.picture, at,
                {.angle = style.angle, .scale = style.scale, .tint = white.faded(flash), .blend = Blend::add});
        }
    }
    draw_affixes_in_front(wearing);
    if (motion.guard > 0 && shield) {
        draw_hoop(painter, at, enemy.radius * 1.4, 4, white.faded(motion.guard / EnemyMotion::guard_time * 0.8),
                  core::angle_of(enemy.facing) - row.angle, 2 * row.angle);
    }
    if (const auto draw_over = look_of(row.behaviour).draw_over) {
        draw_over(frame, enemy);
    }
    draw_ice_over(frame, enemy);
    if (enemy.stance != Stance::gone && !enemy.frozen.is_solid()) {
        const double lift = enemy.elite ? crown_height : 0;
        draw_statuses(frame, enemy, at + Vec2{pose.crown.x * style.scale.x, pose.crown.y * style.scale.y - lift});
    }
}

void draw_affix_names(const ActorFrame& frame, const Fonts& fonts, const Enemy& enemy, std::vector<Rect>& labels) {
    constexpr double line = 14;
    if (sim::affixes_of(enemy).empty() || enemy.stance == Stance::gone || enemy.sigil > 0) {
        return;
    }
    // By the north wall the HUD would cover them, so there they go under its feet.
    Vec2 at = place_of_health(frame, enemy);
    labels.push_back(Rect::around(at, half_bar).inset(-3));
    const bool is_below = at.y - 2 * line < frame.world.room().bounds.top;
    at.y = is_below ? frame.snapped(frame.place(enemy) + Vec2{0, enemy.radius + foot_room}).y : at.y;
    for (const sim::Affix& affix : sim::affixes_of(enemy)) {
        const sim::AffixRow& row = frame.content[affix.row];
        at.y += is_below ? line : -line;
        fonts.draw(frame.painter, row.name, at, {Face::label, colour_of(row.kind), Align::centre, true});
        labels.push_back(Rect::around(at, Vec2{fonts.width(row.name, Face::label), line} / 2).inset(-2));
    }
}

void draw_enemy_health(const ActorFrame& frame, const Enemy& enemy, const EnemyMotion& motion) {
    constexpr double fade_time = 0.3;
    constexpr Color border = rgb(0x12060a, 0.9);
    constexpr Color empty = rgb(0x48282c);
    constexpr std::size_t most_with_pips = 12;
    const bool has_pips = motion.pips > 0 && frame.world.enemies.size() <= most_with_pips;
    if ((!enemy.elite && !has_pips) || enemy.stance == Stance::gone || enemy.sigil > 0) {
        return;
    }
    Painter& painter = frame.painter;
    const double health = saturate(enemy.hp / enemy.max_hp);
    const Vec2 centre = place_of_health(frame, enemy);
    if (enemy.elite) {
        const Rect bar = Rect::around(centre, half_bar);
        painter.fill(bar.inset(-3), border);
        painter.fill(bar.inset(-2), hue::gold);
        painter.fill(bar.inset(-1), border);
        painter.fill(Rect::sized(bar.left, bar.top, bar.width() * saturate(motion.lagging_health), bar.height()),
                     hue::bone);
        painter.fill(Rect::sized(bar.left, bar.top, bar.width() * health, bar.height()), rgb(0xf03828));
        return;
    }
    constexpr int pips = 5;
    constexpr double pitch = 5;
    const double opacity = saturate(motion.pips / fade_time);
    const Rect strip = Rect::sized(centre.x - 13, centre.y, pips * pitch + 1, 5);
    painter.fill(strip, border.faded(opacity));
    for (int pip = 0; pip < pips; ++pip) {
        painter.fill(Rect::sized(strip.left + 1 + pip * pitch, strip.top + 1, pitch - 1, 3),
                     (pip < health * pips ? rgb(0xf05840) : empty).faded(opacity));
    }
}

} // namespace meatslicer::view
