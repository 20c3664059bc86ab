#pragma once

#include "fixtures.hpp"
#include "meatslicer/sim/events.hpp"
#include "view/effects/arena_frame.hpp"
#include "view/effects/effects.hpp"

#include <vector>

namespace meatslicer::view {

/// How crates and tubs look, whole, damaged and in pieces. A theme may have its own for any material.
class Breakables {
public:
    explicit Breakables(const Sprites& sprites);

    void clear_room() { jolts_.clear(); }
    /// Shakes what was struck, and scatters what was broken.
    void update(const sim::World& world, const sim::Events& events, Effects& effects);

    Sprite sprite_of(const sim::Content& content, sim::Theme theme, const sim::Body& body) const;
    /// From 0 to 1: how freshly it was struck.
    double jolt_of(const sim::Body& body) const;
    /// Tells of something inside.
    void draw_glint(const ArenaFrame& frame, const sim::Body& body, const Rect& picture) const;

private:
    struct Pictures {
        Sprite whole;
        Sprite damaged;
    };

    struct Look {
        Pictures square;
        /// For one that is much wider than it is deep, and one that is deeper than it is wide.
        Pictures wide;
        Pictures deep;
        /// Left on the floor.
        Sprite wreck;
        std::vector<Sprite> bits;
    };

    struct Jolt {
        sim::EntityId body = 0;
        double left = 0;
    };

    static Look look_in(const Sprites& sprites, sim::Theme theme, sim::Material material);

    core::EnumMap<sim::Theme, core::EnumMap<sim::Material, Look>> looks_;
    std::vector<Jolt> jolts_;
};

} // namespace meatslicer::view
