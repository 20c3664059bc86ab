#pragma once

#include "meatslicer/sim/floor/room.hpp"
#include "view/effects/drawing.hpp"

namespace meatslicer::view {

struct Light {
    Vec2 position;
    /// Of a lamp's cone. Zero for a light that shines all round.
    Vec2 direction;
    double reach = 200;
    /// Its alpha is its strength.
    Color colour;
    /// A spotlight's pool is an oval, even to near its edge.
    bool spot = false;
};

/// The light that never moves in a room, as a tint for each place.
struct Lighting {
    Rect bounds;
    /// What is left where nothing shines.
    Color gloom;
    std::vector<Light> lights;

    Color at(Vec2 position) const;
    /// Throws a pillar's or a block's shadow away from each light that reaches it.
    void paint_shadows(Painter& painter, const sim::Prop& cover) const;
    /// Tints everything that has been painted so far in an area.
    void paint(Painter& painter, const Rect& area) const;
};

} // namespace meatslicer::view
