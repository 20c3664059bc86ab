#pragma once

#include "drawing.hpp"

// Straight warnings that are scored or burnt into the floor, for hazards and bosses' tells alike. None has an unbroken
// core: that is how a line that hurts looks.
namespace meatslicer::view {

struct Lane {
    Vec2 from;
    /// A unit vector.
    Vec2 along;
    double length = 0;
    double half_width = 0;

    Vec2 at(double share) const { return from + along * (length * share); }
};

/// A fountain of them, which reaches about as far as `way`.
void draw_sparks(Painter& painter, Vec2 at, Vec2 way, Color colour, double seconds);
/// The ground that a charging body will cover. It grinds white hot from the start as `share` goes from 0 to 1.
void draw_track(Painter& painter, const Lane& lane, double share, Color colour);
/// Slanting bars across a lane, as on hazard tape. Those that `share` has passed are lit.
void draw_hatching(Painter& painter, const Lane& lane, double share, Color colour);
/// A broken line down the middle of a lane, whose dashes start `shift` along it.
void draw_dashes(Painter& painter, const Lane& lane, double shift, Color colour);
/// The scorch of a beam or a bolt to come, which heats in the same way.
void draw_scorch(Painter& painter, const Lane& lane, double share, Color colour);
/// The broken thread of light that shows a warning over whatever stands on it.
void draw_sighting_line(Painter& painter, const Lane& lane, double share, Color colour);

} // namespace meatslicer::view
