#include "effects.hpp"

namespace meatslicer::view {
namespace {

void drip(Effects& effects, Vec2 at, Color colour) {
    effects.particles.add({.sprite = effects.art.drop,
                           .position = at,
                           .velocity = {0, 85},
                           .life = 0.26,
                           .size = 0.7,
                           .end_size = 0.9,
                           .angle = core::pi / 2,
                           .colour = colour});
}

} // namespace

void Effects::clear_room() {
    particles.clear();
    strokes = {};
    text = {};
    fresh_stains.clear();
}

void Effects::update(const Rect& floor) {
    constexpr Color dulled = rgb(0x987470);
    for (const Particle& gib : particles.update(floor)) {
        fresh_stains.push_back({gib.sprite, gib.position, gib.angle, gib.end_size, dulled});
    }
    strokes.update();
    text.update();
    screen.update();
}

std::vector<Stain> Effects::take_due_stains() {
    std::vector<Stain> due;
    for (Stain& stain : fresh_stains) {
        stain.delay -= sim::dt;
        if (stain.delay <= 0) {
            due.push_back(stain);
        }
    }
    std::erase_if(fresh_stains, [](const Stain& stain) { return stain.delay <= 0; });
    return due;
}

Vec2 Effects::near(Vec2 centre, double radius) {
    const Vec2 direction = core::heading(any_angle());
    return centre + direction * (radius * std::sqrt(random.unit()));
}

void Effects::scatter(const Particle& model, const Scatter& how) {
    const double middle = core::angle_of(how.direction);
    const double spread = how.direction == Vec2{} ? core::pi : how.spread;
    for (int made = 0; made < how.count; ++made) {
        Particle particle = model;
        particle.angle = middle + random.spread(spread);
        particle.velocity += core::heading(particle.angle) * (how.speed * random.between(0.33, 1));
        const double size = random.between(0.7, 1.2);
        particle.size *= size;
        particle.end_size *= size;
        particle.life *= random.between(0.7, 1.2);
        particle.lift *= random.between(0.6, 1.2);
        particle.spin *= random.spread(1);
        particles.add(particle);
    }
}

void Effects::sparks(Vec2 at, Color colour, const Scatter& how, Cause cause) {
    scatter({.sprite = art.spark,
             .position = at,
             .life = 0.26,
             .size = 1.4,
             .end_size = 0.5,
             .drag = 0.1,
             .colour = colour,
             .blend = Blend::add,
             .cause = cause},
            how);
}

void Effects::smoke(Vec2 at, Color colour, double radius, const Scatter& how, Cause cause) {
    constexpr double smoke_climb = 70;
    const double size = radius / 20;
    scatter({.sprite = any(art.smoke),
             .position = at,
             .velocity = {0, -smoke_climb},
             .life = 0.6,
             .size = size * 0.4,
             .end_size = size,
             .spin = 2,
             .drag = 0.08,
             .colour = colour,
             .plane = Plane::ground,
             .cause = cause},
            how);
}

void Effects::drops(Vec2 at, Color colour, const Scatter& how, Cause cause) {
    scatter({.sprite = art.drop,
             .position = at,
             .life = 0.32,
             .size = 1.5,
             .end_size = 0.7,
             .drag = 0.09,
             .colour = colour,
             .cause = cause},
            how);
}

void Effects::debris(Sprite sprite, Vec2 at, Color colour, const Scatter& how, Cause cause) {
    scatter({.sprite = sprite,
             .position = at,
             .life = 0.55,
             .spin = 22,
             .drag = 0.06,
             .lift = 150,
             .colour = colour,
             .cause = cause},
            how);
}

void Effects::gibs(Vec2 at, double size, const Scatter& how) {
    Scatter one = how;
    one.count = 1;
    for (int made = 0; made < how.count; ++made) {
        scatter({.sprite = any(art.gibs),
                 .position = at,
                 .life = 0.8,
                 .size = size * 1.25,
                 .end_size = size,
                 .spin = 24,
                 .drag = 0.055,
                 .lift = 230,
                 .cause = Cause::gore,
                 .settles = true},
                one);
    }
}

void Effects::motes(Sprite sprite, Vec2 at, double radius, Color colour, int count, Cause cause) {
    const double size = 17 / std::max(sprite ? art.all.bounds(sprite).width() : 0.0, 13.0);
    for (int made = 0; made < count; ++made) {
        const Vec2 position = near(at, radius);
        const double speed = random.between(25, 70);
        particles.add({.sprite = sprite,
                       .position = position,
                       .velocity = {0, -speed},
                       .life = 0.6,
                       .size = size * 0.7,
                       .end_size = size,
                       .colour = colour,
                       .cause = cause});
    }
}

void Effects::flame(Vec2 at, double size) {
    particles.add({.position = at,
                   .velocity = {random.spread(14), -70},
                   .life = 0.36,
                   .size = size,
                   .end_size = size * 0.35,
                   .blend = Blend::add,
                   .plane = Plane::ground,
                   .frames = art.flames});
}

void Effects::shed(const Traits& traits, Vec2 at) {
    const Traits one = traits.some(1, random.unit());
    if (one.has(Trait::burn)) {
        flame(at, 0.32);
    } else if (one.has(Trait::chill)) {
        particles.add({.sprite = art.snowflake,
                       .position = at,
                       .velocity = {0, 30},
                       .life = 0.45,
                       .size = 0.45,
                       .end_size = 0.25,
                       .colour = hue::frost});
    } else if (one.has(Trait::acid) || one.has(Trait::bleed)) {
        drip(*this, at, one.has(Trait::acid) ? hue::bile : hue::blood);
    } else if (one.has(Trait::chain)) {
        sparks(at, hue::nerve, {1, 150});
    }
}

void Effects::glint(Vec2 at, double size, Color colour, Cause cause) {
    particles.add({.sprite = art.star,
                   .position = at,
                   .life = 0.14,
                   .size = size * 1.3,
                   .end_size = size * 0.5,
                   .angle = any_angle(),
                   .colour = colour,
                   .blend = Blend::add,
                   .cause = cause});
}

void Effects::impact(Vec2 at, double size, Color colour, Cause cause) {
    particles.add({.position = at,
                   .life = 0.13,
                   .size = size,
                   .end_size = size,
                   .angle = any_angle(),
                   .colour = colour,
                   .cause = cause,
                   .frames = art.impact});
}

void Effects::burst(std::span<const Sprite> frames, Vec2 at, double radius, Cause cause, double delay) {
    const double size = radius / EffectArt::splat_radius;
    particles.add({.position = at,
                   .life = 0.3,
                   .size = size * 0.8,
                   .end_size = size * 1.1,
                   .angle = any_angle(),
                   .cause = cause,
                   .frames = frames,
                   .delay = delay});
}

void Effects::spurt(Vec2 at, Vec2 direction, double size) {
    const double angle = direction == Vec2{} ? any_angle() : core::angle_of(direction) + random.spread(0.35);
    particles.add({.position = at + core::heading(angle) * 8,
                   .velocity = core::heading(angle) * 70,
                   .life = 0.24,
                   .size = size * 0.8,
                   .end_size = size,
                   .angle = angle,
                   .cause = Cause::gore,
                   .frames = art.spurt});
}

void Effects::light(Vec2 at, double radius, Color colour, double life, Cause cause) {
    const double size = radius / EffectArt::glow_radius;
    particles.add({.sprite = art.glow,
                   .position = at,
                   .life = life,
                   .size = size,
                   .end_size = size,
                   .colour = colour,
                   .blend = Blend::add,
                   .plane = Plane::light,
                   .cause = cause});
}

void Effects::wave(Vec2 at, double radius, Color colour, Cause cause) {
    strokes.add({.shape = StrokeShape::wave,
                 .from = at,
                 .width = radius,
                 .life = 0.22 + radius / 900,
                 .colour = colour,
                 .cause = cause});
}

void Effects::fireball(Vec2 at, double radius, Color tint, Cause cause) {
    // Past this the flames stop growing, and only the wave shows the true reach.
    constexpr double largest = 110;
    // What survives the player's blast must show through it.
    constexpr double own_opacity = 0.8;
    const double flames = std::min(radius, largest);
    const double size = flames / EffectArt::blast_radius;
    particles.add({.position = at,
                   .life = 0.48,
                   .size = size * 0.75,
                   .end_size = size,
                   .angle = random.spread(0.2),
                   .colour = tint.faded(cause == Cause::own ? own_opacity : 1),
                   .cause = cause,
                   .frames = art.blast});
    light(at, flames * 1.6, hue::fire.faded(0.6), 0.25, cause);
    wave(at, radius, hue::spark, cause);
    sparks(at, hue::spark, {10, flames * 8}, cause);
    smoke(at, hue::smoke, flames * 0.4, {4, flames * 4}, cause);
    scorch(art.scorch, at, flames * 0.7);
}

void Effects::bloodstain(Vec2 at, double radius, StainKind kind) {
    // Turned only a little, so that every puddle glints toward the same lamp.
    const Sprite sprite = any(art.bloodstains);
    const double angle = random.spread(0.7);
    fresh_stains.push_back({sprite, at, angle, radius / EffectArt::bloodstain_radius,
                            platform::white.shaded(random.between(0.8, 1)).faded(0.94), kind});
}

void Effects::spatter(Vec2 at, Vec2 direction, double size) {
    fresh_stains.push_back({any(art.sprays), at, core::angle_of(direction), size, platform::white.faded(0.85)});
}

void Effects::splat(Vec2 at, double radius, Color colour) {
    const Sprite sprite = any(art.splats);
    fresh_stains.push_back(
        {sprite, at, any_angle(), radius / EffectArt::splat_radius, colour.faded(0.88), StainKind::soot});
}

void Effects::scorch(Sprite mark, Vec2 at, double radius) {
    fresh_stains.push_back(
        {mark, at, any_angle(), radius / EffectArt::scorch_radius, rgb(0x0a0606, 0.58), StainKind::soot});
}

} // namespace meatslicer::view
