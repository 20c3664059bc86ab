#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::sim {

/// What a kind of damage came from. At most one is set; machinery has none.
struct Giver {
    WeaponRef weapon;
    ItemRef item;
    PerkRef perk;
    ActiveRef active;
    RecipeRef recipe;
    /// When it was the butcher, the mode or the twist that raised it.
    std::optional<Stat> stat;

    friend bool operator==(const Giver&, const Giver&) = default;
};

/// One line of the run report.
struct Credit {
    Giver giver;
    Tally tally;
};

/// Damage and kills by weapon, item, perk and active, the most damage first.
std::vector<Credit> credits(const World& world, const Content& content);

/// The share of attacks that met an enemy.
double accuracy(const RunLog& log);

/// 'S', 'A', 'B', 'C' or 'D'.
char rank(const RunLog& log);

} // namespace meatslicer::sim
