#pragma once

#include "meatslicer/sim/floor/room.hpp"
#include "view/effects/drawing.hpp"

namespace meatslicer::view {

using sim::wall_depth;

/// One wall of a room. All wall art is made for the north wall and turned by `angle`.
struct Wall {
    Rect bounds;
    sim::Side side = sim::Side::north;

    /// All that can be seen of its room.
    Rect extent() const { return Rect::spanning({}, sim::extent_of(bounds)); }
    double angle() const { return static_cast<int>(side) * core::pi / 2; }
    double half_length() const { return (sim::outward(side).x == 0 ? bounds.width() : bounds.height()) / 2; }
    /// `along` runs clockwise from the wall's middle, and `depth` outward from the floor's edge.
    Vec2 at(double along, double depth) const {
        const Vec2 out = sim::outward(side);
        return sim::door_position(bounds, side) + core::right_of(out) * along + out * depth;
    }
    /// The part between two depths that reaches `half_width` each way from the middle.
    Rect area(double half_width, double near_depth, double far_depth) const {
        return Rect::spanning(at(-half_width, near_depth), at(half_width, far_depth));
    }
};

/// Repeats a sprite over an area. `anchor` is a corner of one of the repeats.
void draw_tiled(Painter& painter, Sprite tile, const Rect& area, Vec2 anchor, Color tint = platform::white);

/// Lays a strip along a wall, longer at the top than at the foot: that gives mitred corners and a look down into a pit.
void draw_wall(Painter& painter, Sprite strip, const Wall& wall, double shift);

} // namespace meatslicer::view
