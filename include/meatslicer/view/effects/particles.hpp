#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/view/effects/arena_options.hpp"
#include "meatslicer/view/effects/boss_veil.hpp"
#include "meatslicer/view/effects/glare.hpp"

#include <span>
#include <vector>

namespace meatslicer::view {

/// Light and ground lie under the creatures; air is over them.
enum class Plane { light, ground, air };

/// Says which option fades a particle, and which particles give way in a crowd.
enum class Cause { world, own, gore };

struct Particle {
    platform::Sprite sprite;
    core::Vec2 position;
    core::Vec2 velocity;
    double life = 0.3;
    /// Scales of the sprite at birth and at death.
    double size = 1;
    double end_size = 1;
    double angle = 0;
    double spin = 0;
    /// The share of its velocity that it loses each tick.
    double drag = 0;
    /// Upward speed. What is thrown up falls and bounces.
    double lift = 0;
    platform::Color colour;
    platform::Blend blend = platform::Blend::alpha;
    Plane plane = Plane::air;
    Cause cause = Cause::own;
    /// Played once over its life in place of `sprite`. Must outlive the particle.
    std::span<const platform::Sprite> frames;
    /// Stays solid, and is handed back by `Particles::update` to be left on the floor.
    bool settles = false;
    /// Seconds for which it is unseen, before its life begins.
    double delay = 0;
};

/// A pool that is bounded in number and, because fill is what a frame costs, in area.
class Particles {
public:
    static constexpr std::size_t capacity = 700;
    /// Canvas pixels for the player's effects and for gore. The world's have twice as much of their own.
    static constexpr double area_budget = 200'000;

    explicit Particles(const platform::Sprites& sprites) : sprites_(sprites) {}

    /// Ignored when there is no room. One of the player's that could hide a whole enemy goes under the creatures.
    void add(const Particle& particle);
    void clear();
    /// One tick. Returns those that settled. What is thrown stays inside `floor`.
    std::vector<Particle> update(const core::Rect& floor);
    void draw(platform::Painter& painter, Plane plane, double fraction, double own_opacity, const ArenaOptions& options,
              const BossVeil& veil = {}) const;
    /// The canvas pixels that the player's effects and gore fill in the air over a boss.
    double area_over(const BossVeil& veil) const;
    void add_to(Glare& glare) const;

    std::size_t size() const { return live_.size(); }
    double area() const { return own_area_ + world_area_; }

private:
    struct Live {
        Particle particle;
        core::Vec2 previous;
        double area = 0;
        /// From 0 to 1: gore is shown while this is under the gore option.
        double rank = 0;
        double age = 0;
        double height = 0;
    };

    double& area_of(Cause cause) { return cause == Cause::world ? world_area_ : own_area_; }

    const platform::Sprites& sprites_;
    std::vector<Live> live_;
    double own_area_ = 0;
    double world_area_ = 0;
    std::size_t added_ = 0;
};

} // namespace meatslicer::view
