#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

void apply_effects(Stats& stats, const Content& content, const std::vector<Effect>& effects);
void apply_grant(Player& player, const Grant& grant);

/// Raises its tier. False, and no change, when it is at its cap.
bool add_item(Player& player, const Content& content, ItemRef item);
void add_perk(Player& player, const Content& content, const ModeRow& mode, PerkOffer offer);

/// How many picks of the plain perk an offer is worth.
int stacks_in(const Content& content, const ModeRow& mode, PerkOffer offer);

} // namespace meatslicer::sim
