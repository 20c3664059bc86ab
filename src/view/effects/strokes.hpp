#pragma once

#include "drawing.hpp"
#include "meatslicer/view/effects/particles.hpp"

#include <vector>

namespace meatslicer::view {

/// A wave grows to its radius and a suction shrinks from it; the rest run from one point to another.
enum class StrokeShape { wave, suction, arc, beam, tether, streak, vein };

struct Stroke {
    StrokeShape shape = StrokeShape::wave;
    Vec2 from;
    Vec2 to;
    /// A radius, or half a line's width.
    double width = 1;
    double life = 0.2;
    Color colour;
    Cause cause = Cause::own;
    double age = 0;
};

/// Short-lived rings and lines. They are built from triangles, so a wide one costs only its rim.
class Strokes {
public:
    /// Ignored when too many of its shape are alive, or one like it has only just begun in the same place.
    void add(const Stroke& stroke);
    void update();
    void draw(Painter& painter, double fraction, double own_opacity, const BossVeil& veil) const;
    /// About how many canvas pixels the player's would fill of a boss.
    double area_over(const BossVeil& veil) const;
    void add_to(Glare& glare) const;

private:
    std::vector<Stroke> live_;
};

} // namespace meatslicer::view
