#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// Stats are the tables' bases, then the effects of the mode, the party's size, the butchers and the twist, then of each
// holding in turn. A grant is not a stat: it happens once, at pickup, and is not taken back.
namespace meatslicer::sim {

/// Raises its tier. False, and no change, when it is at its cap.
bool add_item(World& world, const Content& content, Player& player, ItemRef item);
void add_perk(World& world, const Content& content, Player& player, PerkOffer offer);
void add_recipe(World& world, const Content& content, Player& player, RecipeRef recipe);
void add_burden(World& world, const Content& content, const Player& player, EncounterRef burden);
void remove_burden(World& world, const Content& content, const Player& player, EncounterRef burden);
/// Takes away the latest tier. False when the player has none.
bool remove_item(World& world, const Content& content, Player& player, ItemRef item);
/// Hands the latest tier to another player, without its grant. False when there is none, or the other is at its cap.
bool pass_item(World& world, const Content& content, Player& from, Player& to, ItemRef item);

/// Applies what the mode's row says of a floor.
void reach_floor(World& world, const Content& content, int floor);

/// Works out every stat, and each player's lists of items and perks, from nothing.
void derive_stats(World& world, const Content& content);

void apply_grant(Player& player, const Grant& grant);
/// How many picks of the plain perk an offer is worth.
int stacks_in(const Content& content, const ModeRow& mode, PerkOffer offer);

} // namespace meatslicer::sim
