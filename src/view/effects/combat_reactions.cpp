#include "reactions.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/actors/bosses/boss_view.hpp"
#include "view/actors/falling.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view {
namespace {

using sim::DamageKind;
using sim::Event;
using sim::EventKind;

constexpr Color corpse_tint = rgb(0xd0b8b0);

/// A boss is struck near its rim, which keeps its face clear.
Vec2 place_of_hit(const Event& event) {
    return event.position - event.direction * (event.boss ? event.radius * 0.6 : 0);
}

void hit(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    const Vec2 at = place_of_hit(event);
    const Stuff stuff = event.weapon ? reaction.looks[event.weapon].stuff : Stuff::bone;
    const bool slight = stuff == Stuff::fire || event.damage_kind == DamageKind::shard;
    effects.drops(at, stuff == Stuff::bile ? hue::bile : hue::blood, {slight ? 1 : 3, 560, event.direction, 0.5});
    if (!slight) {
        effects.spurt(at, event.boss ? -event.direction : event.direction, event.critical ? 0.9 : 0.6);
    }
    if (event.critical) {
        effects.impact(at - event.direction * 16, 0.6, hue::gold);
        effects.sparks(at, hue::gold, {4, 460, event.direction, 0.9});
    } else if (!slight) {
        effects.impact(at - event.direction * 14, 0.42, hue::bone);
    }
    if (event.damage_kind == DamageKind::thorns) {
        effects.debris(effects.art.shard, at, platform::white, {5, 220, event.direction});
    } else if (stuff == Stuff::steel || event.damage_kind == DamageKind::orbital) {
        const Vec2 cut = core::heading(effects.any_angle()) * 28;
        effects.strokes.add({StrokeShape::streak, at - cut, at + cut, 1.6, 0.14, hue::steel});
    }
    if (!slight && effects.random.chance(0.6)) {
        effects.spatter(at + event.direction * 12, event.direction, effects.random.between(0.55, 1));
    }
}

void lay_corpse(Effects& effects, std::string_view name, Stain corpse) {
    corpse.sprite = effects.art.all.get(name);
    corpse.kind = StainKind::remains;
    effects.fresh_stains.push_back(corpse);
}

void enemy_died(const Reaction& reaction, const Event& event) {
    if (event.frozen) {
        return; // It is seen to shatter.
    }
    Effects& effects = reaction.effects;
    spill(effects, event.position, event.radius, event.direction);
    if (event.damage_kind == DamageKind::burn) {
        effects.scorch(effects.art.scorch, event.position, event.radius * 1.8);
    }
    if (event.enemy) {
        const sim::EnemyRow& row = reaction.content[event.enemy];
        lay_corpse(effects, fmt::format("enemy/{}/corpse", row.art),
                   {.position = event.position,
                    .size = event.radius / row.art_radius,
                    .colour = corpse_tint,
                    .mirrored = side_of_fall(event) < 0,
                    .delay = fall_time});
    }
    if (event.elite) {
        effects.debris(effects.art.metal_shred, event.position, hue::gold, {8, 420});
        effects.light(event.position, event.radius * 4, hue::gold.faded(0.4), 0.3);
    }
    effects.screen.shake(event.elite ? 0.65 : 0.48);
}

/// Wounds burst round its rim all through the throes, and all of it as they end.
void boss_died(const Reaction& reaction, const Event& event) {
    constexpr int wounds = 7;
    Effects& effects = reaction.effects;
    const Vec2 at = event.position;
    const Vec2 floor = at + Vec2{0, event.radius};
    effects.wave(at, 420, hue::bone, Cause::world);
    effects.light(at, 180, hue::fire.faded(0.6), BossView::throes_time, Cause::world);
    effects.gibs(floor, 1.5, {26, 700, {0, 1}, 1.9});
    for (int wound = 0; wound < wounds; ++wound) {
        const Vec2 out = core::heading(wound * 2.4);
        const Vec2 place = floor + Vec2{out.x, out.y / 2} * (34 + 7 * wound);
        const Vec2 flank{std::copysign(event.radius, out.x), out.y * event.radius * 0.7};
        effects.burst(effects.art.blood_burst, at + flank, 11, Cause::gore, BossView::throes_time * wound / wounds);
        effects.bloodstain(place, 34);
        effects.spatter(place + out * 24, out, 1.8);
    }
    for (const Vec2 place : {Vec2{0, -24}, Vec2{-24, 16}, Vec2{24, 16}}) {
        effects.burst(effects.art.blood_burst, at + place, 24, Cause::gore, BossView::throes_time - 0.04);
    }
    if (event.boss) {
        lay_corpse(effects, corpse_of(reaction.content[event.boss]), {.position = at, .delay = BossView::throes_time});
    }
    effects.screen.shake(1);
    effects.screen.flash(rgb(0xffe0c8, 0.35));
}

void boss_attack(Effects& effects, const Event& event) {
    const bool heavy = event.move == sim::BossMove::slam || event.move == sim::BossMove::charge;
    if (heavy || event.move == sim::BossMove::blink) {
        const Vec2 at = event.position + Vec2{0, heavy ? event.radius + 12 : 0};
        effects.smoke(at, heavy ? hue::dust : hue::smoke, heavy ? 24 : 34, {8, 300}, Cause::world);
    }
    effects.screen.shake(heavy ? 0.65 : 0.35);
}

void hazard_live(Effects& effects, const Event& event) {
    if (event.harm == sim::HarmKind::knives) {
        effects.sparks(event.position, hue::steel, {8, 320}, Cause::world);
        effects.scorch(effects.art.fracture, event.position, event.radius);
    } else if (event.harm == sim::HarmKind::fire) {
        effects.scorch(effects.art.scorch, event.position, event.radius);
    } else if (event.harm == sim::HarmKind::pool) {
        effects.smoke(event.position, hue::dust, 20, {4, event.radius * 4}, Cause::world);
    }
    effects.screen.shake(0.3);
}

void crash(Effects& effects, const Event& event) {
    const Vec2 brow = event.position + event.direction * event.radius;
    effects.impact(brow, 0.9, hue::bone, Cause::world);
    effects.sparks(brow, hue::spark, {9, 420, -event.direction, 1.4}, Cause::world);
    effects.smoke(brow, hue::dust, event.radius, {5, 190}, Cause::world);
    effects.scorch(effects.art.fracture, brow, event.radius);
    effects.screen.shake(0.55);
}

void stir_affix(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    const sim::AffixKind kind = event.affix ? reaction.content[event.affix].kind : sim::AffixKind::wrap;
    if (kind == sim::AffixKind::blink) {
        effects.debris(effects.art.all.get("affix/feather"), event.position, platform::white, {10, 240}, Cause::world);
        effects.smoke(event.position, hue::dust, event.radius, {5, 130}, Cause::world);
    } else if (kind == sim::AffixKind::burst) {
        effects.debris(effects.art.metal_shred, event.position, platform::white, {10, 380}, Cause::world);
    } else if (kind == sim::AffixKind::twin) {
        const Vec2 cut{0, event.radius * 2};
        effects.strokes.add({StrokeShape::streak, event.position - cut, event.position + cut, 4, 0.25, hue::spark});
    }
}

void pull(Effects& effects, const Event& event) {
    constexpr double life = 0.2;
    const Vec2 way = core::normalized(event.target - event.position);
    effects.strokes.add({StrokeShape::tether, event.position, event.target, 3, life, hue::fire.faded(0.7)});
    effects.particles.add({.sprite = effects.art.hook,
                           .position = event.position,
                           .velocity = way * 170,
                           .life = life,
                           .angle = core::angle_of(-way)});
}

} // namespace

void spill(Effects& effects, Vec2 at, double radius, Vec2 direction) {
    const int pieces = static_cast<int>(radius / 2.6);
    const double size = radius / EffectArt::splat_radius;
    effects.bloodstain(at, radius * 1.45);
    effects.bloodstain(effects.near(at + direction * radius * 2.2, radius * 0.6), radius * 0.7);
    if (direction != Vec2{}) {
        effects.spatter(at + direction * radius, direction, size * 1.8);
    }
    // Small, so that the body is seen to fall.
    effects.burst(effects.art.blood_burst, at, radius * 0.55, Cause::gore);
    effects.gibs(at, 1.15, {pieces, 520, direction, 1.7});
    effects.drops(at, hue::blood, {pieces, 720});
    effects.impact(at, radius / 36, hue::bone);
}

void show_combat(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    const EffectArt& art = effects.art;
    const Vec2 at = event.position;
    switch (event.kind) {
    case EventKind::hit: hit(reaction, event); break;
    case EventKind::damaged: {
        const sim::Enemy* enemy = sim::find_enemy(reaction.world, event.subject);
        effects.text.add_damage(event.subject, at - Vec2{0, (enemy ? enemy->radius : 16) * 1.3 + 25}, event.amount,
                                event.critical);
        break;
    }
    case EventKind::guarded:
        effects.glint(place_of_hit(event) - event.direction * 20, 0.75, hue::frost, Cause::world);
        effects.sparks(place_of_hit(event) - event.direction * 20, hue::spark, {3, 380, -event.direction, 1.1});
        break;
    case EventKind::arc:
        effects.strokes.add({StrokeShape::arc, at, event.target, 2, 0.16, hue::nerve});
        effects.impact(event.target, 0.35, hue::nerve);
        break;
    case EventKind::shards_burst: effects.debris(art.shard, at, platform::white, {6, 340}); break;
    case EventKind::ignited: effects.motes(effects.any(art.flames), at - Vec2{0, 26}, 11, platform::white, 2); break;
    case EventKind::chilled: effects.motes(art.snowflake, at - Vec2{0, 30}, 20, hue::frost, 4); break;
    case EventKind::stunned: effects.motes(art.star, at - Vec2{0, 30}, 20, hue::gold, 6); break;
    case EventKind::rooted: effects.strokes.add({StrokeShape::suction, at, {}, 34, 0.2, hue::steel}); break;
    case EventKind::pulled: pull(effects, event); break;
    case EventKind::enemy_appeared:
        effects.smoke(at, hue::smoke, event.radius * 1.2, {5, 170}, Cause::world);
        effects.sparks(at, hue::fire, {6, 260}, Cause::world);
        break;
    case EventKind::enemy_vanished: effects.smoke(at, hue::smoke, event.radius * 1.3, {5, 110}, Cause::world); break;
    case EventKind::enemy_landed:
    case EventKind::enemy_crashed: crash(effects, event); break;
    case EventKind::purse_snatched:
        effects.sparks(at, hue::gold, {12, 340}, Cause::world);
        effects.text.say(event.amount > 0 ? fmt::format("ROBBED OF {:.0f}", event.amount) : "NOTHING TO STEAL",
                         at - Vec2{0, event.radius + 40}, hue::gold);
        break;
    case EventKind::affix_stirred: stir_affix(reaction, event); break;
    case EventKind::enemy_died: enemy_died(reaction, event); break;
    case EventKind::boss_attack: boss_attack(effects, event); break;
    case EventKind::boss_plate_broke:
        effects.debris(art.metal_shred, at, platform::white, {14, 460}, Cause::world);
        effects.sparks(at, hue::spark, {16, 620}, Cause::world);
        effects.screen.shake(0.7);
        break;
    case EventKind::boss_enraged:
    case EventKind::boss_phase:
        effects.wave(at, 260, hue::gore, Cause::world);
        effects.drops(at, hue::blood, {30, 700});
        effects.screen.shake(0.9);
        effects.screen.flash(rgb(0xc02010, 0.3));
        break;
    case EventKind::boss_died: boss_died(reaction, event); break;
    case EventKind::hostile_blast:
        effects.fireball(at, event.radius, platform::white, Cause::world);
        effects.screen.shake(0.75);
        break;
    case EventKind::hazard_live: hazard_live(effects, event); break;
    case EventKind::hostile_shot_ended: effects.smoke(at, hue::dust, 10, {1, 30}); break;
    case EventKind::barrel_lit: effects.sparks(at, hue::spark, {10, 300}, Cause::world); break;
    default: break;
    }
}

} // namespace meatslicer::view
