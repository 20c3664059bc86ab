#include "meatslicer/sim/recipes.hpp"

#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/queries.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

bool can_make(const Content& content, const Player& player, const RecipeRow& recipe, Ingredient taken) {
    // A cut is made again for each such weapon that is found.
    const bool is_open = recipe.weapon ? recipe.weapon == (taken.weapon ? taken.weapon : player.arms.special) ||
                                             recipe.weapon == sidearm_of(player, content)
                                       : !has_made(player, content.ref_to(recipe));
    if (recipe.weapon && keeps_guns(player)) {
        return false;
    }
    if (!is_open || (recipe.weapon && recipe.weapon == taken.weapon && refills(content, player, taken.weapon))) {
        return false;
    }
    const bool adds_one =
        taken.item && tier_of(player, taken.item) == 0 && std::ranges::count(recipe.items, taken.item) > 0;
    return items_held_for(player, recipe) + (adds_one ? 1 : 0) >= recipe.items_needed();
}

void remake_weapon(const Content& content, Arms& arms, const RecipeRow& cut) {
    arms.charge = 0;
    if (cut.weapon != arms.special) {
        arms.sidearm = cut.becomes;
        return;
    }
    arms.special = cut.becomes;
    arms.ammo = content[cut.becomes].magazine;
    arms.special_in_hand = true;
}

} // namespace

RecipeRef cut_that_makes(const Content& content, WeaponRef weapon) {
    const auto cut = std::ranges::find(content.recipes, weapon, &RecipeRow::becomes);
    return weapon && cut != content.recipes.end() ? content.ref_to(*cut) : RecipeRef{};
}

bool refills(const Content& content, const Player& player, WeaponRef found) {
    const auto made_it = [&](RecipeRef made) {
        return content[made].weapon == found && content[made].becomes == player.arms.special;
    };
    return found && (found == player.arms.special || std::ranges::any_of(player.recipes, made_it));
}

bool has_made(const Player& player, RecipeRef recipe) {
    return std::ranges::count(player.recipes, recipe) > 0;
}

int items_held_for(const Player& player, const RecipeRow& recipe) {
    return static_cast<int>(
        std::ranges::count_if(recipe.items, [&](ItemRef item) { return tier_of(player, item) > 0; }));
}

std::vector<RecipeRef> completed_by(const World& world, const Content& content, const Player& player,
                                    Ingredient taken) {
    if (!mode_of(world, content).has_extras) {
        return {};
    }
    std::vector<RecipeRef> completed;
    for (const RecipeRow& recipe : content.recipes) {
        if (can_make(content, player, recipe, taken)) {
            completed.push_back(content.ref_to(recipe));
        }
    }
    return completed;
}

void make_recipes(World& world, const Content& content, Player& player, Events& events) {
    for (const RecipeRef recipe : completed_by(world, content, player, {})) {
        const RecipeRow& row = content[recipe];
        // An earlier cut may have used the weapon.
        if (!can_make(content, player, row, {})) {
            continue;
        }
        if (row.weapon) {
            remake_weapon(content, player.arms, row);
        }
        if (!has_made(player, recipe)) {
            add_recipe(world, content, player, recipe);
        }
        events.add({.kind = EventKind::recipe_made,
                    .position = player.position,
                    .weapon = row.becomes,
                    .recipe = recipe,
                    .player = player.index});
    }
}

} // namespace meatslicer::sim
