#include "reactions.hpp"
#include "tricks.hpp"

namespace meatslicer::view {
namespace {

using sim::DamageKind;
using sim::Event;
using sim::EventKind;

void fire(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    const WeaponLook& look = reaction.looks[event.weapon];
    const Vec2 at = event.position;
    effects.screen.kick(event.direction * -look.kick);
    if (look.stuff == Stuff::fire) {
        effects.light(at + event.direction * 45, 90, look.colour.faded(0.14), 0.12);
    }
    if (look.flash <= 0) {
        return;
    }
    const double angle = core::angle_of(event.direction);
    for (const auto& [size, colour] : {std::pair{1.7, look.colour}, std::pair{1.0, platform::white}}) {
        effects.particles.add({.sprite = effects.any(effects.art.muzzles),
                               .position = at - event.direction * 6,
                               .velocity = reaction.player_of(event).velocity,
                               .life = 0.08,
                               .size = look.flash * size,
                               .end_size = look.flash * size * 0.8,
                               .angle = angle,
                               .colour = colour,
                               .blend = Blend::add});
    }
    effects.light(at + Vec2{0, 16}, 50 + 40 * look.flash, look.colour.faded(0.3), 0.1);
    const Scatter ahead{static_cast<int>(4 * look.flash), 420, event.direction, 0.45};
    if (look.stuff == Stuff::bile || look.stuff == Stuff::blood) {
        effects.drops(at, look.colour, ahead, Cause::own);
    } else {
        effects.sparks(at, look.colour, ahead);
    }
    if (look.stuff == Stuff::bone) {
        effects.smoke(at, hue::dust, 15 * look.flash, {1, 110, event.direction});
        effects.debris(effects.art.shard, at - event.direction * 30, hue::bone.shaded(0.8),
                       {1, 130, core::right_of(event.direction)});
    }
}

/// The colour of one of the build's elements, for an attack that has no shot to carry them.
Color tint_of(Effects& effects, const Traits& traits, Color plain) {
    return traits.some(3, effects.random.unit()).colour().value_or(plain);
}

void sweep(Effects& effects, const Event& event, const Traits& traits) {
    constexpr double follow_through = 0.45;
    constexpr double life = 0.18;
    const double size = event.radius / EffectArt::slash_radius;
    const double angle = core::angle_of(event.direction);
    effects.particles.add({.sprite = effects.art.slash,
                           .position = event.position,
                           .life = life,
                           .size = size * 0.9,
                           .end_size = size,
                           .angle = angle - follow_through,
                           .spin = 3 * follow_through / life,
                           .drag = 0.22,
                           .colour = tint_of(effects, traits, platform::white)});
    for (const double turn : {-0.6, 0.0, 0.6, 1.0}) {
        const Vec2 out = core::heading(angle + turn * event.amount);
        effects.sparks(event.position + out * event.radius, hue::steel, {1, 260, core::right_of(out), 0.2});
        effects.shed(traits, event.position + out * event.radius);
    }
}

void grind(Effects& effects, const Event& event, const Traits& traits) {
    const double size = event.radius / EffectArt::slash_radius;
    for (int blade = 0; blade < 2; ++blade) {
        const double angle = effects.any_angle();
        const Vec2 out = core::heading(angle);
        effects.particles.add({.sprite = effects.art.slash,
                               .position = event.position,
                               .life = 0.14,
                               .size = size,
                               .end_size = size,
                               .angle = angle,
                               .spin = 26,
                               .colour = tint_of(effects, traits, rgb(0xffb098))});
        effects.sparks(event.position + out * event.radius, hue::spark, {3, 380, core::right_of(out), 0.3});
        effects.shed(traits, event.position + out * event.radius);
    }
    effects.light(event.position, 70, hue::fire.faded(0.18), 0.12);
}

void beam(Effects& effects, const Event& event, Color colour, const Traits& traits) {
    // A rebound, which reports no charge, starts at the wall.
    const double muzzle = event.amount > 0 ? sim::muzzle_distance : 0;
    const Vec2 from = event.position + event.direction * std::min(muzzle, core::distance(event.position, event.target));
    effects.strokes.add({StrokeShape::beam, from, event.target, event.radius, 0.3, colour});
    effects.strokes.add(
        {StrokeShape::arc, from, event.target, std::min(event.radius, 20.0), 0.3, tint_of(effects, traits, colour)});
    const Vec2 span = event.target - from;
    const int vertebrae = std::min(static_cast<int>(core::length(span) / 48), 20);
    for (int index = 1; index <= vertebrae; ++index) {
        effects.debris(effects.art.shard, from + span * index / vertebrae, colour, {1, 90});
        effects.shed(traits, from + span * index / vertebrae);
    }
    effects.impact(from, 1.2 + event.amount, platform::white);
    effects.light(from, 140, colour.faded(0.5), 0.25);
    effects.screen.shake(0.6 * event.amount);
}

void plasma_blast(Effects& effects, const Event& event, Color colour) {
    constexpr int bolts = 9;
    const Vec2 at = event.position;
    const double first = effects.any_angle();
    for (int bolt = 0; bolt < bolts; ++bolt) {
        const Vec2 end = at + core::heading(first + core::tau * bolt / bolts) * event.radius;
        effects.strokes.add({StrokeShape::arc, at, end, 3, 0.3, colour});
    }
    effects.wave(at, event.radius, colour);
    effects.impact(at, 3, colour);
    effects.light(at, event.radius, colour.faded(0.5), 0.35);
    effects.scorch(effects.art.scorch, at, 60);
}

void weapon_blast(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    const Vec2 at = event.position;
    if (reaction.content[event.weapon].delivery == sim::Delivery::slam) {
        effects.wave(at, event.radius, hue::bone);
        effects.impact(at, 2.4, hue::bone);
        for (int bit = 0; bit < 10; ++bit) {
            effects.shed(Traits(reaction.player_of(event)), effects.near(at, event.radius));
        }
        effects.sparks(at, hue::spark, {12, event.radius * 8});
        effects.smoke(at, hue::dust, 26, {9, event.radius * 5});
        effects.debris(effects.art.metal_shred, at, rgb(0x908880), {8, 300});
        effects.scorch(effects.art.fracture, at, std::min(event.radius, 90.0) * 0.7);
    } else if (reaction.content[event.weapon].heat == sim::Heat::plasma) {
        plasma_blast(effects, event, reaction.looks[event.weapon].colour);
    } else {
        effects.fireball(at, event.radius, platform::white);
        effects.gibs(at, 0.7, {3, 320});
    }
    effects.screen.shake(0.6);
}

/// Things thrown evenly outward, to die at `radius`.
void radiate(Effects& effects, Sprite sprite, const Event& event, int count, double size, Color colour) {
    constexpr double life = 0.26;
    const double first = effects.any_angle();
    for (int index = 0; index < count; ++index) {
        const double angle = first + core::tau * index / count;
        effects.particles.add({.sprite = sprite,
                               .position = event.position,
                               .velocity = core::heading(angle) * (event.radius / life),
                               .life = life,
                               .size = size,
                               .end_size = size,
                               .angle = angle,
                               .colour = colour});
    }
}

void blast(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    const EffectArt& art = effects.art;
    const Vec2 at = event.position;
    switch (event.damage_kind) {
    case DamageKind::weapon:
        if (event.weapon) {
            weapon_blast(reaction, event);
        }
        break;
    case DamageKind::bone_nova:
        effects.wave(at, event.radius, hue::bone);
        radiate(effects, art.shard, event, 28, 2.6, platform::white);
        effects.smoke(at, hue::dust, 30, {10, event.radius * 5});
        effects.screen.shake(0.7);
        break;
    case DamageKind::offal_bomb:
        effects.fireball(at, event.radius, rgb(0xffa898));
        spill(effects, at, 36, {});
        effects.screen.shake(0.7);
        break;
    case DamageKind::retaliation:
        effects.wave(at, event.radius, hue::gore);
        radiate(effects, art.hook, event, 10, 1.2, platform::white);
        break;
    case DamageKind::kill_blast:
        effects.wave(at, event.radius, hue::bile);
        effects.burst(art.bile_burst, at, std::min(event.radius, 100.0) / 3, Cause::own);
        effects.smoke(at, hue::bile.faded(0.4), 24, {5, event.radius * 4});
        effects.drops(at, hue::bile, {10, event.radius * 6}, Cause::own);
        effects.light(at, 90, hue::bile.faded(0.3), 0.25);
        break;
    case DamageKind::kill_burst:
        effects.wave(at, event.radius, hue::gold);
        radiate(effects, art.spark, event, 12, 2, hue::gold);
        effects.impact(at, 1.6, hue::gold);
        break;
    case DamageKind::mortar:
        effects.wave(at, event.radius, hue::fire);
        effects.particles.add({.position = at, .life = 0.3, .size = 0.35, .end_size = 0.6, .frames = art.blast});
        effects.debris(art.shard, at, platform::white, {4, 240});
        break;
    case DamageKind::thresher:
        effects.wave(at, event.radius, hue::steel.faded(0.6));
        radiate(effects, art.metal_shred, event, 8, 1.1, platform::white);
        break;
    case DamageKind::grinder_aura:
        effects.strokes.add({StrokeShape::suction, at, {}, event.radius, 0.3, hue::gore});
        break;
    default: effects.wave(at, event.radius, hue::spark); break;
    }
}

void strike_wall(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    const WeaponLook& look = reaction.looks[event.weapon];
    if (look.stuff == Stuff::bile) {
        effects.drops(event.position, look.colour, {3, 140}, Cause::own);
        effects.splat(event.position, 6, rgb(0x405418));
    } else if (look.stuff == Stuff::fire) {
        effects.scorch(effects.art.scorch, event.position, 14);
    } else {
        effects.impact(event.position, 0.5, hue::spark);
        effects.sparks(event.position, hue::spark, {look.stuff == Stuff::steel ? 7 : 3, 260});
        effects.smoke(event.position, hue::dust, 10, {1, 40});
    }
}

void land(const Reaction& reaction, const Event& event) {
    Effects& effects = reaction.effects;
    effects.smoke(event.position, hue::dust, 14, {4, 110});
    if (event.weapon && reaction.content[event.weapon].delivery == sim::Delivery::jar) {
        effects.debris(effects.art.shard, event.position, rgb(0xa8e0d8), {9, 240});
        effects.splat(event.position, 13, rgb(0x54502c));
    }
}

} // namespace

void show_attack(const Reaction& reaction, const Event& event) {
    if (show_trick(reaction, event)) {
        return;
    }
    Effects& effects = reaction.effects;
    const sim::Player& player = reaction.player_of(event);
    const Vec2 muzzle = player.position + player.aim * sim::muzzle_distance;
    switch (event.kind) {
    case EventKind::fired: fire(reaction, event); break;
    case EventKind::swept: sweep(effects, event, Traits(player)); break;
    case EventKind::ground: grind(effects, event, Traits(player)); break;
    case EventKind::beamed: beam(effects, event, reaction.looks[event.weapon].colour, Traits(player)); break;
    case EventKind::blast: blast(reaction, event); break;
    case EventKind::landed: land(reaction, event); break;
    case EventKind::shot_bounced:
    case EventKind::shot_hit_wall: strike_wall(reaction, event); break;
    case EventKind::trap_bit:
        effects.particles.add(
            {.sprite = effects.art.trap_shut, .position = event.position, .life = 0.3, .size = 1.7, .end_size = 1.1});
        effects.sparks(event.position, hue::steel, {6, 260});
        break;
    case EventKind::charge_full:
        effects.wave(muzzle, 34, hue::nerve);
        effects.glint(muzzle, 2.2, hue::nerve);
        break;
    case EventKind::recipe_made: show_recipe(reaction, event); break;
    case EventKind::reload_began:
        effects.debris(effects.art.metal_shred, player.position + player.aim * 26, hue::gold, {2, 120, {0, 1}, 0.8});
        break;
    case EventKind::shrugged:
        effects.smoke(event.position, hue::steel, 13, {1, 90, {0, -1}, 0.7}, Cause::world);
        effects.text.say("FIREPROOF", event.position - Vec2{0, event.radius + 34}, hue::steel);
        break;
    case EventKind::ran_dry: effects.smoke(muzzle, hue::dust, 14, {3, 50}); break;
    default: break;
    }
}

} // namespace meatslicer::view
