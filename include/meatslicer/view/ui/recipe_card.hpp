#pragma once

#include "meatslicer/view/ui/card.hpp"
#include "meatslicer/words/recipes.hpp"

namespace meatslicer::view {

platform::Color recipe_color(sim::RecipeKind kind);
/// The sprite that stands for a kind of recipe.
std::string seal_of(sim::RecipeKind kind);
/// One sprite for a recipe: the weapon that it makes, its own icon, or else its kind's seal.
std::string picture_of(const platform::Sprites& sprites, const sim::Content& content, sim::RecipeRef recipe);

/// Its `parts` are the icons of what the player made it from, or with no player of the first that would do.
Card card_of(const sim::Content& content, sim::RecipeRef recipe, const sim::Player* player = nullptr, double power = 1);
/// Adds what taking its subject would do for recipes.
void note_recipes(Card& card, const sim::Content& content, std::span<const words::RecipeNote> notes, double power = 1);

/// The card's icon, or for a recipe that has none, its parts in a heap.
void draw_emblem(Ui& ui, const core::Rect& box, const Card& card);

} // namespace meatslicer::view
