#pragma once

#include "meatslicer/sim/recipes.hpp"

#include <string>
#include <vector>

namespace meatslicer::words {

/// What sets a weapon apart, in one sentence. Empty for one that has no trick and a plain delivery.
std::string trick_of(const sim::WeaponRow& weapon);

/// "Bone Popper + Lucky Coin", or for a set "Any 3 of A, B, C, D".
std::string ingredients_of(const sim::Content& content, sim::RecipeRef recipe);
/// What it does, as whole sentences. `power` is as for `describe`.
std::string outcome_of(const sim::Content& content, sim::RecipeRef recipe, double power = 1);

/// What taking something would do for one recipe.
struct RecipeNote {
    sim::RecipeRef recipe;
    bool completes = false;
    /// "Makes Knucklebones", or "Full English: 2 of 3".
    std::string text;
};

/// Those that it would complete, and then the sets that it would add to.
std::vector<RecipeNote> recipe_notes(const sim::World& world, const sim::Content& content, const sim::Player& player,
                                     sim::Ingredient taken);

} // namespace meatslicer::words
