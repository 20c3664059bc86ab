#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::app {

/// The butcher has all of a recipe but its last item, which stands on a pedestal `distance` to his right.
sim::World stage_recipe(const sim::Content& content, sim::RecipeRef recipe, double distance);
/// A run in which several recipes of each kind have been made.
sim::World stage_recipes_made(const sim::Content& content);

} // namespace meatslicer::app
