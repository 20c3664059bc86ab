#pragma once

#include "meatslicer/sim/bodies.hpp"
#include "meatslicer/sim/content.hpp"

// Putting the rows of data/things.json into a room.
namespace meatslicer::sim {

/// Whole and at rest, on the floor.
Body body_of(const Content& content, ThingRef thing, Vec2 position);

/// Stands things on a holder that is already among the bodies: always the first, and most of the rest in any order,
/// for as long as there is space.
void lay_on_top(Bodies& bodies, const Content& content, int holder, std::span<const ThingRef> things, Random& random);

/// As tall a pyramid as the holder has space for.
void stack_pyramid(Bodies& bodies, const Content& content, int holder, ThingRef fruit);

} // namespace meatslicer::sim
