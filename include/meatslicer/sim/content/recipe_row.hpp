#pragma once

#include "meatslicer/sim/basics.hpp"
#include "meatslicer/sim/content/stats.hpp"

#include <string>
#include <vector>

namespace meatslicer::sim {

/// A cut remakes a weapon, a pairing needs all its items, and a set needs only some of them.
MEATSLICER_ENUM(RecipeKind, cut, pairing, set)

/// What holding certain things together makes. Once made it is kept.
struct RecipeRow {
    std::string id;
    std::string name;
    std::string text;
    std::vector<ItemRef> items;
    /// How many of the items are enough. Zero for all.
    int any = 0;
    /// For a cut: the weapon that must be carried, and what it turns into.
    WeaponRef weapon;
    WeaponRef becomes;
    std::vector<Effect> effects;
    Grant grant;
    MEATSLICER_FIELDS(id, name, text, items, any, weapon, becomes, effects, grant)

    RecipeKind kind() const { return weapon ? RecipeKind::cut : any > 0 ? RecipeKind::set : RecipeKind::pairing; }
    int items_needed() const { return any > 0 ? any : static_cast<int>(items.size()); }
};

} // namespace meatslicer::sim
