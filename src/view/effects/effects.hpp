#pragma once

#include "effect_art.hpp"
#include "meatslicer/core/random.hpp"
#include "meatslicer/view/effects/floating_text.hpp"
#include "meatslicer/view/effects/particles.hpp"
#include "meatslicer/view/effects/screen_effects.hpp"
#include "meatslicer/view/effects/stains.hpp"
#include "shot_traits.hpp"
#include "strokes.hpp"

namespace meatslicer::view {

/// How copies of one particle are thrown.
struct Scatter {
    int count = 6;
    /// The fastest. The slowest has a third of it.
    double speed = 200;
    /// Zero for all round.
    Vec2 direction;
    /// Each way from the direction, in radians.
    double spread = 0.6;
};

/// Everything in flight that is only for show, and the vocabulary that effects are composed from.
class Effects {
public:
    explicit Effects(const Sprites& sprites) : art{sprites}, particles(sprites) {}

    /// Drops what belongs to the room just left.
    void clear_room();
    void update(const Rect& floor);

    Sprite any(std::span<const Sprite> sprites) { return sprites[random.below(sprites.size())]; }
    double any_angle() { return random.between(0, core::tau); }
    /// True about `rate` times a second, when asked each tick.
    bool now_and_then(double rate) { return random.chance(rate * sim::dt); }
    Vec2 near(Vec2 centre, double radius);

    /// Each copy gets a velocity, a size and a life of its own, and faces the way it flies.
    void scatter(const Particle& model, const Scatter& how);
    void sparks(Vec2 at, Color colour, const Scatter& how, Cause cause = Cause::own);
    void smoke(Vec2 at, Color colour, double radius, const Scatter& how, Cause cause = Cause::own);
    void drops(Vec2 at, Color colour, const Scatter& how, Cause cause = Cause::gore);
    /// Solid bits that tumble and fade.
    void debris(Sprite sprite, Vec2 at, Color colour, const Scatter& how, Cause cause = Cause::own);
    /// Meat that bounces and stays.
    void gibs(Vec2 at, double size, const Scatter& how);
    /// Small signs that float up from a body.
    void motes(Sprite sprite, Vec2 at, double radius, Color colour, int count, Cause cause = Cause::own);
    /// One tongue, which climbs and dwindles behind the creatures, so that a burning one can still be named.
    void flame(Vec2 at, double size);
    /// What an attack leaves in the air for one of its traits, if anything.
    void shed(const Traits& traits, Vec2 at);
    void glint(Vec2 at, double size, Color colour, Cause cause = Cause::own);
    /// The star that marks where something struck.
    void impact(Vec2 at, double size, Color colour, Cause cause = Cause::own);
    /// A body of this radius goes off, in the liquid that `frames` show.
    void burst(std::span<const Sprite> frames, Vec2 at, double radius, Cause cause, double delay = 0);
    /// Blood leaves a wound.
    void spurt(Vec2 at, Vec2 direction, double size);
    void light(Vec2 at, double radius, Color colour, double life, Cause cause = Cause::own);
    void wave(Vec2 at, double radius, Color colour, Cause cause = Cause::own);
    void fireball(Vec2 at, double radius, Color tint, Cause cause = Cause::own);
    void bloodstain(Vec2 at, double radius, StainKind kind = StainKind::blood);
    /// A streak of droplets on the floor.
    void spatter(Vec2 at, Vec2 direction, double size);
    /// A stain of anything but blood.
    void splat(Vec2 at, double radius, Color colour);
    void scorch(Sprite mark, Vec2 at, double radius);
    /// Once a tick: those of `fresh_stains` whose delay is over.
    std::vector<Stain> take_due_stains();

    const EffectArt art;
    Particles particles;
    Strokes strokes;
    FloatingText text;
    ScreenEffects screen;
    core::Random random;
    /// Waiting for the room's floor to take them.
    std::vector<Stain> fresh_stains;
};

} // namespace meatslicer::view
