#pragma once

#include "view/world/things/things.hpp"

// What goes on between events on a site.
namespace meatslicer::view::day_shift {

/// Each tick: steam, fumes, a telephone that rattles, the vacuum at its meal, and machines that are past saving.
void show_goings_on(const sim::World& world, const sim::Content& content, Things& things, Effects& effects);

/// Over all that stands: the reek of fish, and the peal of a telephone.
void draw_nuisance(const ArenaFrame& frame);

/// Its picture for its mood, or none for the usual one.
Sprite vacuum_sprite(const ArenaFrame& frame);

} // namespace meatslicer::view::day_shift
