#include "app/dev/recipe_scenes.hpp"

#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/recipes.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

sim::World quiet_hall(const sim::Content& content) {
    const auto mode = std::ranges::find_if(content.modes, &sim::ModeRow::has_extras);
    return sim::stage(content, {.player = {.god = true},
                                .mode = mode != content.modes.end() ? content.ref_to(*mode) : sim::ModeRef{}});
}

void give_ingredients(sim::World& world, const sim::Content& content, const sim::RecipeRow& recipe, int items) {
    sim::Player& player = world.players.front();
    if (recipe.weapon) {
        sim::give_weapon(player, content, recipe.weapon);
    }
    for (int index = 0; index < items; ++index) {
        sim::add_item(world, content, player, recipe.items[index]);
    }
}

} // namespace

sim::World stage_recipe(const sim::Content& content, sim::RecipeRef recipe, double distance) {
    const sim::RecipeRow& row = content[recipe];
    sim::World world = quiet_hall(content);
    give_ingredients(world, content, row, row.items_needed() - 1);
    sim::add_pickup(world, {.kind = sim::PickupKind::item,
                            .position = world.players.front().position + core::Vec2{distance, 0},
                            .item = row.items[row.items_needed() - 1]});
    return world;
}

sim::World stage_recipes_made(const sim::Content& content) {
    constexpr int of_each_kind = 3;
    sim::World world = quiet_hall(content);
    core::EnumMap<sim::RecipeKind, int> made;
    sim::Events unseen;
    for (const sim::RecipeRow& row : content.recipes) {
        if (++made[row.kind()] <= of_each_kind) {
            give_ingredients(world, content, row, row.items_needed());
            sim::make_recipes(world, content, world.players.front(), unseen);
        }
    }
    return world;
}

} // namespace meatslicer::app
