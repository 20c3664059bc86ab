#pragma once

#include "drawing.hpp"

// Warnings that go out from a body, for enemies and bosses alike. `progress` runs from 0 to 1 at the blow.
namespace meatslicer::view {

/// Whitens toward the blow.
Color whitened(Color hostile, double progress);

struct Rays {
    Vec2 centre;
    double body_radius = 0;
    double first_angle = 0;
    double gap = 0;
    int count = 0;
};

/// A glare thrown across the floor from the body, down the way of each shot. It has no head and no outline, so that it
/// cannot be taken for one. A thread of light runs out along it as the time does.
void draw_rays(Painter& painter, const Rays& rays, double progress, Color hostile);
/// A chain on the floor marks the reach of a swing, and the hooks' shadows grow as they wheel out to it.
void draw_swing(Painter& painter, Vec2 centre, double body_radius, double radius, double progress, Color hostile);
/// The floor cracks where a leap will end, and the shadow of what is coming grows on it.
void draw_landing(Painter& painter, Vec2 centre, double radius, double progress, Color hostile);

} // namespace meatslicer::view
