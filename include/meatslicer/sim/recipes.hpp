#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/world.hpp"

#include <vector>

// Recipes are made only in a mode that has extras.
namespace meatslicer::sim {

/// Something that a player might take next. At most one is set.
struct Ingredient {
    ItemRef item;
    WeaponRef weapon;
};

/// The cut that makes this weapon, or none.
RecipeRef cut_that_makes(const Content& content, WeaponRef weapon);
/// Whether a weapon that is found only adds to the special's ammo: it is the same one, or the one that it was cut from.
bool refills(const Content& content, const Player& player, WeaponRef found);

bool has_made(const Player& player, RecipeRef recipe);
/// How many of a recipe's items the player holds.
int items_held_for(const Player& player, const RecipeRow& recipe);
/// What would be made if the player took this now.
std::vector<RecipeRef> completed_by(const World& world, const Content& content, const Player& player, Ingredient taken);
/// Makes all that the player has the things for. Call it after giving an item or a weapon.
void make_recipes(World& world, const Content& content, Player& player, Events& events);

} // namespace meatslicer::sim
