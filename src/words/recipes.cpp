#include "meatslicer/words/recipes.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/words/describe.hpp"
#include "meatslicer/words/figures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace meatslicer::words {
namespace {

using sim::TrickKind;

std::string delivery_of(const sim::WeaponRow& weapon) {
    if (weapon.delivery == sim::Delivery::siphon) {
        return fmt::format("Drains the nearest {} ahead of you, and never misses.", weapon.count);
    }
    return weapon.delivery == sim::Delivery::ray ? "A steady beam that cuts all in its line." : "";
}

} // namespace

std::string trick_of(const sim::WeaponRow& weapon) {
    const sim::Trick& trick = weapon.trick;
    const std::string damage = number(std::round(weapon.damage * trick.share));
    switch (trick.kind) {
    case TrickKind::none: break;
    case TrickKind::spin_up: return fmt::format("Spins up to full speed over {}.", seconds(trick.time));
    case TrickKind::recoil: return "Blasts shots out of the air, and throws you back.";
    case TrickKind::hop: return fmt::format("Each shot hops on to {} more enemies.", trick.count);
    case TrickKind::ride: return "Saws run along the walls, and leap off at enemies.";
    case TrickKind::follow: return "Shots circle your crosshair, and hit again and again.";
    case TrickKind::bubble: return fmt::format("Bubbles hang in the air, and burst for {}.", damage);
    case TrickKind::skewer: return fmt::format("Carries off all it hits, and pins them for {}.", seconds(trick.time));
    case TrickKind::freeze: return fmt::format("{} hits freeze an enemy, who cracks for {}.", trick.count, damage);
    case TrickKind::wave: return fmt::format("Each swing throws a wave that cuts for {}.", damage);
    case TrickKind::suction: return "Sucks enemies into its teeth, and holds them there.";
    case TrickKind::quake: return fmt::format("Each blow sends {} shocks of {} across the floor.", trick.count, damage);
    case TrickKind::cluster: return fmt::format("Each bomb scatters {} more, for {} each.", trick.count, damage);
    case TrickKind::wire: return "A wire between your traps cuts whoever crosses.";
    case TrickKind::hive: return fmt::format("Lands as a hive that hatches {} more broods.", trick.count);
    }
    return delivery_of(weapon);
}

std::string ingredients_of(const sim::Content& content, sim::RecipeRef recipe) {
    const sim::RecipeRow& row = content[recipe];
    std::vector<std::string> names;
    for (const sim::ItemRef item : row.items) {
        names.push_back(content[item].name);
    }
    const std::string items = row.any > 0 ? fmt::format("Any {} of {}", row.any, fmt::join(names, ", "))
                                          : fmt::format("{}", fmt::join(names, " + "));
    return row.weapon ? fmt::format("{} + {}", content[row.weapon].name, items) : items;
}

std::string outcome_of(const sim::Content& content, sim::RecipeRef recipe, double power) {
    const sim::RecipeRow& row = content[recipe];
    std::vector<std::string> sentences;
    if (row.becomes) {
        const std::string trick = trick_of(content[row.becomes]);
        sentences.push_back(trick.empty() ? fmt::format("Makes {}.", content[row.becomes].name) : trick);
    }
    for (const std::string& phrase : describe(content, row.effects, row.grant, power)) {
        sentences.push_back(phrase + ".");
    }
    return sentences.empty() ? row.text : fmt::format("{}", fmt::join(sentences, " "));
}

std::vector<RecipeNote> recipe_notes(const sim::World& world, const sim::Content& content, const sim::Player& player,
                                     sim::Ingredient taken) {
    std::vector<RecipeNote> notes;
    for (const sim::RecipeRef recipe : sim::completed_by(world, content, player, taken)) {
        notes.push_back({recipe, true, "Makes " + content[recipe].name});
    }
    if (!taken.item || sim::tier_of(player, taken.item) > 0 || !sim::mode_of(world, content).has_extras) {
        return notes;
    }
    for (const sim::RecipeRow& row : content.recipes) {
        const int held = sim::items_held_for(player, row) + 1;
        if (row.kind() == sim::RecipeKind::set && held < row.any && std::ranges::count(row.items, taken.item) > 0 &&
            !sim::has_made(player, content.ref_to(row))) {
            notes.push_back({content.ref_to(row), false, fmt::format("{}: {} of {}", row.name, held, row.any)});
        }
    }
    return notes;
}

} // namespace meatslicer::words
