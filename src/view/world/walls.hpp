#pragma once

#include "meatslicer/sim/floor/room.hpp"
#include "view/effects/drawing.hpp"

#include <string_view>

namespace meatslicer::view {

using sim::wall_depth;

/// The north wall's foot lies this far inside the bounds. No feet reach it, as they are at the bottom of a hit circle.
inline constexpr double north_overhang = 12;
/// How far a side wall's face leans out from the floor.
inline constexpr double wall_slant = 26;
inline constexpr double wall_thickness = wall_depth - wall_slant;

/// Where a room's walls are seen: the north one's face, the side ones' slant, and the top of all four.
struct Shell {
    static constexpr double low_face = 54;
    static constexpr double tall_face = 84;

    Rect bounds;

    Rect floor() const { return {bounds.left, bounds.top + north_overhang, bounds.right, bounds.bottom}; }
    bool is_tall() const { return floor().top >= tall_face + wall_thickness / 2; }
    /// As the art's names have it.
    std::string_view height_name() const { return is_tall() ? "tall" : "low"; }
    double face_height() const { return is_tall() ? tall_face : low_face; }
    /// With the corners that the side walls cover.
    Rect face() const {
        return {bounds.left - wall_slant, floor().top - face_height(), bounds.right + wall_slant, floor().top};
    }
    Rect outline() const { return Rect{face().left, face().top, face().right, bounds.bottom}.inset(-wall_thickness); }
    /// All that can be seen of the room.
    Rect extent() const { return Rect::spanning({}, sim::extent_of(bounds)); }
};

/// The line on which one wall meets the floor.
struct Wall {
    Rect bounds;
    sim::Side side = sim::Side::north;

    bool is_side() const { return sim::outward(side).x != 0; }
    double angle() const { return static_cast<int>(side) * core::pi / 2; }
    double half_length() const { return (is_side() ? bounds.height() : bounds.width()) / 2; }
    /// `along` runs clockwise from the wall's middle, and `depth` outward from the floor's edge.
    Vec2 at(double along, double depth) const {
        const Vec2 out = sim::outward(side);
        const double overhang = side == sim::Side::north ? north_overhang : 0;
        return sim::door_position(bounds, side) + core::right_of(out) * along + out * (depth - overhang);
    }
    /// The part between two depths that reaches `half_width` each way from the middle.
    Rect area(double half_width, double near_depth, double far_depth) const {
        return Rect::spanning(at(-half_width, near_depth), at(half_width, far_depth));
    }
};

/// Repeats a sprite over an area. `anchor` is a corner of one of the repeats.
void draw_tiled(Painter& painter, Sprite tile, const Rect& area, Vec2 anchor, Color tint = platform::white);

/// The north wall's face and the side walls' slants. `shift` moves the repeats along, by a share of one.
void paint_wall_faces(Painter& painter, const Shell& shell, sim::Theme theme, double shift);
void paint_wall_tops(Painter& painter, const Shell& shell, sim::Theme theme);

} // namespace meatslicer::view
