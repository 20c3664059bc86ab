#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::sim {

/// One line of the run report. At most one reference is set, for the icon.
struct Credit {
    std::string name;
    Tally tally;
    WeaponRef weapon;
    ItemRef item;
    PerkRef perk;
    ActiveRef active;
};

/// Damage and kills by weapon, item, perk and active, the most damage first.
std::vector<Credit> credits(const World& world, const Content& content);

/// The share of attacks that met an enemy.
double accuracy(const RunLog& log);

/// 'S', 'A', 'B', 'C' or 'D'.
char rank(const RunLog& log);

} // namespace meatslicer::sim
