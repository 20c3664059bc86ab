#include "tricks.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/recipe_card.hpp"

namespace meatslicer::view {
namespace {

using sim::Delivery;
using sim::Event;
using sim::EventKind;
using sim::TrickKind;

constexpr double bubble_art_radius = 8;
constexpr double wave_art_radius = 32;
constexpr double rubble_art_radius = 32;
constexpr std::size_t most_sparking_saws = 12;

void draw_wire(const ArenaFrame& frame, const sim::Trap& trap, Vec2 to, Color colour) {
    const Vec2 from = core::lerp(to, trap.position, eased_out(trap.age / 0.12));
    const double twang = 7 * saturate(1 - trap.age / 0.6) * core::sin(trap.age * 50);
    const Vec2 middle = core::lerp(from, to, 0.5) + core::right_of(core::normalized(to - from)) * twang;
    for (const Vec2 end : {from, to}) {
        frame.painter.line(end + Vec2{0, 5}, middle + Vec2{0, 5}, 2, platform::black.faded(0.4));
        draw_ribbon(frame.painter, end, middle, 4, colour.faded(0.35), colour.faded(0), Blend::add);
        frame.painter.line(end, middle, 1.5, hue::steel);
    }
    const double run = frame.seconds() * 0.9 + scattered(trap.position.x);
    frame.painter.sprite(frame.art.star, core::lerp(from, to, run - std::floor(run)),
                         {.scale = both(0.5), .tint = colour, .blend = Blend::add});
}

void burst_of(const Reaction& reaction, const Event& event, TrickKind kind) {
    Effects& effects = reaction.effects;
    const Vec2 at = event.position;
    const WeaponLook& look = reaction.looks[event.weapon];
    effects.wave(at, event.radius, look.colour);
    if (kind == TrickKind::bubble) {
        effects.burst(effects.art.bile_burst, at, std::min(event.radius, 90.0) / 2.4, Cause::own);
        effects.drops(at, look.colour, {7, event.radius * 6}, Cause::own);
    } else if (kind == TrickKind::freeze) {
        effects.debris(look.sprite, at, platform::white, {9, event.radius * 6});
        effects.glint(at, 2.4, look.colour);
    } else {
        const double size = std::min(event.radius, 70.0) / rubble_art_radius;
        effects.particles.add({.sprite = look.sprite,
                               .position = at,
                               .life = 0.5,
                               .size = size,
                               .end_size = size * 0.8,
                               .plane = Plane::ground});
        effects.debris(effects.art.metal_shred, at, rgb(0x908880), {5, 220});
        effects.sparks(at, look.colour, {6, 380, {0, -1}, 0.7});
        effects.smoke(at, hue::dust, 22, {3, event.radius * 4});
        effects.impact(at, 1.6, look.colour);
        effects.light(at, 70, look.colour.faded(0.3), 0.25);
        effects.scorch(effects.art.fracture, at, std::min(event.radius, 90.0) * 0.8);
        effects.screen.shake(0.3);
    }
}

void show_line(const Reaction& reaction, const Event& event, const sim::WeaponRow& weapon) {
    Effects& effects = reaction.effects;
    const Color colour = reaction.looks[event.weapon].colour;
    const bool is_rebound = weapon.delivery == Delivery::ray && event.amount == 0;
    const double muzzle = std::min(sim::muzzle_distance - 3, core::distance(event.position, event.target));
    const Vec2 from = event.position + event.direction * (is_rebound ? 0 : muzzle);
    // Each lasts until the next has come.
    const double life = std::clamp(weapon.interval * 1.3, 0.1, 0.3);
    effects.shed(Traits(reaction.player_of(event)), core::lerp(from, event.target, effects.random.unit()));
    if (weapon.delivery == Delivery::ray) {
        effects.strokes.add({StrokeShape::beam, from, event.target, event.radius, life, colour});
        effects.sparks(event.target, colour, {2, 300, -event.direction, 1.2});
        effects.glint(from, 1.1, colour);
    } else {
        effects.strokes.add(
            {StrokeShape::vein, from, event.target, event.radius, life, event.amount > 0 ? hue::blood : rgb(0xa070c8)});
    }
}

void show_suction(const Reaction& reaction, const Event& event, const sim::Trick& trick) {
    constexpr double life = 0.3;
    Effects& effects = reaction.effects;
    const double reach = trick.radius * reaction.player_of(event).stat(sim::Stat::range);
    for (int streak = 0; streak < 5; ++streak) {
        const Vec2 out = core::rotated(event.direction, effects.random.spread(1.9));
        effects.particles.add({.sprite = effects.art.spark,
                               .position = event.position + out * reach,
                               .velocity = out * (-reach / life),
                               .life = life,
                               .size = 2.6,
                               .end_size = 1.2,
                               .angle = core::angle_of(-out),
                               .colour = hue::steel.faded(0.6),
                               .blend = Blend::add});
    }
}

} // namespace

bool draw_trick_trap(const ArenaFrame& frame, const sim::Trap& trap, const WeaponLook& look) {
    const sim::Trick& trick = frame.content[trap.source.weapon].trick;
    if (trick.kind != TrickKind::hive && trick.kind != TrickKind::wire) {
        return false;
    }
    const auto fading = frame.painter.fade(saturate(trap.life / 0.3));
    if (const sim::Trap* other = sim::wired_to(frame.world, frame.content, trap)) {
        draw_wire(frame, trap, other->position, look.colour);
    }
    // A hive swells toward each brood.
    const double period = std::max(trick.time, sim::dt);
    const double swell = trick.kind == TrickKind::hive ? 0.22 * core::squared(std::fmod(trap.age, period) / period) : 0;
    frame.art.draw_shadow(frame.painter, trap.position + Vec2{0, 11}, {17, 8});
    frame.painter.sprite(look.sprite, trap.position, {.scale = {1 + swell, 1 - swell / 2}});
    return true;
}

bool shapes_its_shots(const sim::Trick& trick) {
    return trick.kind == TrickKind::wave || trick.kind == TrickKind::bubble || trick.kind == TrickKind::hive;
}

void draw_trick_shot(const ArenaFrame& frame, const sim::Shot& shot, const ShotPose& pose, const WeaponLook& look) {
    const TrickKind kind = frame.content[shot.source.weapon].trick.kind;
    if (kind == TrickKind::wave) {
        const Vec2 ahead = core::heading(pose.heading);
        const double size = shot.radius / wave_art_radius;
        for (const auto& [behind, tint] : {std::pair{0.6, look.colour.faded(0.15)},
                                           std::pair{0.2, look.colour.faded(0.4)}, std::pair{-0.25, platform::white}}) {
            frame.painter.sprite(
                look.sprite, pose.at - ahead * (shot.radius * behind),
                {.angle = pose.heading, .scale = both(size), .tint = tint.faded(saturate(shot.life / 0.12))});
        }
    } else if (kind == TrickKind::bubble) {
        const double wobble = 0.09 * core::sin(pose.age * 9);
        const double size = std::min(shot.radius / bubble_art_radius, 4.0) * eased_out(0.2 + pose.age * 4);
        frame.painter.sprite(look.sprite, pose.at, {.scale = Vec2{1 + wobble, 1 - wobble} * size});
    } else if (kind == TrickKind::hive) {
        frame.painter.sprite(frame.art.all.get("fx/cut/bluebottle"), pose.at,
                             {.angle = pose.heading, .scale = Vec2{1, 0.7 + 0.3 * pulse(pose.age, 15)} * pose.scale});
    }
}

void draw_frost(const ArenaFrame& frame) {
    constexpr int most_icicles = 7;
    for (const sim::Enemy& enemy : frame.world.enemies) {
        const int icicles = static_cast<int>(std::ceil(saturate(enemy.frost) * most_icicles));
        for (int icicle = 0; icicle < icicles && enemy.stance != sim::Stance::gone; ++icicle) {
            const double across = 2 * scattered(icicle + 0.8) - 1;
            frame.painter.sprite(frame.art.all.get("fx/cut/icicle"),
                                 frame.place(enemy) + Vec2{across, 0.7 - 0.4 * across * across} * enemy.radius,
                                 {.angle = -core::pi / 2 + across * 0.7, .scale = both(0.7 + 0.6 * enemy.frost)});
        }
    }
}

bool show_trick(const Reaction& reaction, const Event& event) {
    if (!event.weapon) {
        return false;
    }
    const sim::WeaponRow& weapon = reaction.content[event.weapon];
    const TrickKind kind = weapon.trick.kind;
    if (event.kind == EventKind::beamed && weapon.delivery != Delivery::beam) {
        show_line(reaction, event, weapon);
        return true;
    }
    if (event.kind == EventKind::blast &&
        (kind == TrickKind::bubble || kind == TrickKind::freeze || kind == TrickKind::quake)) {
        burst_of(reaction, event, kind);
        return true;
    }
    if (event.kind == EventKind::ground && kind == TrickKind::suction) {
        show_suction(reaction, event, weapon.trick);
    }
    return false;
}

void show_lasting_tricks(const Reaction& reaction) {
    for (const sim::Shot& shot : at_most(most_sparking_saws, reaction.world.shots)) {
        if (shot.wall != Vec2{}) {
            reaction.effects.sparks(shot.position, hue::spark,
                                    {1, 320, shot.wall - core::normalized(shot.velocity), 0.4});
        }
    }
}

void show_recipe(const Reaction& reaction, const Event& event) {
    if (!event.recipe) {
        return;
    }
    Effects& effects = reaction.effects;
    const sim::RecipeKind kind = reaction.content[event.recipe].kind();
    const Color colour = recipe_color(kind);
    const Vec2 at = event.position;
    effects.light(at, 170, colour.faded(0.5), 0.8, Cause::world);
    effects.wave(at, 130, colour, Cause::world);
    effects.screen.shake(0.5);
    // A cut is two crossed strokes, a pairing two that close in, and a set three that wheel about the butcher.
    const int strokes = kind == sim::RecipeKind::set ? 3 : 2;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const double angle = core::tau * stroke / strokes;
        const Vec2 out = core::heading(kind == sim::RecipeKind::cut ? core::pi / 4 + angle / 2 : angle);
        if (kind == sim::RecipeKind::cut) {
            for (const Vec2 tip : {at - out * 150, at + out * 150}) {
                effects.strokes.add({StrokeShape::streak, tip, at, 5, 0.4, colour, Cause::world});
            }
            effects.sparks(at, hue::spark, {14, 700, out, 0.3}, Cause::world);
            continue;
        }
        const bool closes = kind == sim::RecipeKind::pairing;
        effects.particles.add({.sprite = effects.art.slash,
                               .position = at + out * (closes ? 50 : 0),
                               .velocity = out * (closes ? -130 : 0),
                               .life = 0.6,
                               .size = closes ? 0.7 : 0.35,
                               .end_size = closes ? 0.45 : 0.95,
                               .angle = angle,
                               .spin = closes ? 0.0 : 9.0,
                               .colour = colour,
                               .blend = Blend::add,
                               .cause = Cause::world});
    }
    effects.motes(kind == sim::RecipeKind::pairing ? effects.art.bubble : effects.art.star, at, 56, colour, 14,
                  Cause::world);
}

} // namespace meatslicer::view
