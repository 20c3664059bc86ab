#pragma once

#include "meatslicer/sim/bosses/boss_row.hpp"
#include "meatslicer/sim/content/affix_row.hpp"
#include "meatslicer/sim/content/characters.hpp"
#include "meatslicer/sim/content/recipe_row.hpp"
#include "meatslicer/sim/content/rows.hpp"
#include "meatslicer/sim/content/thing_row.hpp"
#include "meatslicer/sim/floor/layout.hpp"
#include "meatslicer/sim/modes/mode_row.hpp"
#include "meatslicer/sim/modes/rules.hpp"
#include "meatslicer/sim/zones/zone_row.hpp"

namespace meatslicer::sim {

/// Every table. Each member is loaded from the file of its name in data/.
struct Content {
    EnumMap<Stat, StatRow> stats;
    Rules rules;
    std::vector<WeaponRow> weapons;
    std::vector<ItemRow> items;
    std::vector<PerkRow> perks;
    std::vector<ActiveRow> actives;
    std::vector<EnemyRow> enemies;
    std::vector<AffixRow> affixes;
    std::vector<BossRow> bosses;
    std::vector<ButcherRow> butchers;
    std::vector<ModeRow> modes;
    std::vector<TwistRow> twists;
    std::vector<LayoutRow> layouts;
    std::vector<ZoneRow> zones;
    std::vector<RecipeRow> recipes;
    std::vector<EncounterRow> events;
    std::vector<SecretRow> secrets;
    std::vector<RemarkRow> remarks;
    std::vector<ThingRow> things;
    std::vector<SiteRow> sites;
    MEATSLICER_FIELDS(stats, rules, weapons, items, perks, actives, enemies, affixes, bosses, butchers, modes, twists,
                      layouts, zones, recipes, events, secrets, remarks, things, sites)

    const auto& table(WeaponRef) const { return weapons; }
    const auto& table(ItemRef) const { return items; }
    const auto& table(PerkRef) const { return perks; }
    const auto& table(ActiveRef) const { return actives; }
    const auto& table(EnemyRef) const { return enemies; }
    const auto& table(AffixRef) const { return affixes; }
    const auto& table(BossRef) const { return bosses; }
    const auto& table(ButcherRef) const { return butchers; }
    const auto& table(ModeRef) const { return modes; }
    const auto& table(TwistRef) const { return twists; }
    const auto& table(LayoutRef) const { return layouts; }
    const auto& table(ZoneRef) const { return zones; }
    const auto& table(RecipeRef) const { return recipes; }
    const auto& table(EncounterRef) const { return events; }
    const auto& table(SecretRef) const { return secrets; }
    const auto& table(RemarkRef) const { return remarks; }
    const auto& table(ThingRef) const { return things; }
    const auto& table(SiteRef) const { return sites; }

    template <class Row>
    const Row& operator[](Ref<Row> ref) const {
        return table(ref)[ref.index];
    }

    template <class Row>
    Ref<Row> ref_to(const Row& row) const {
        return {static_cast<int>(&row - table(Ref<Row>{}).data())};
    }

    /// The row with exactly this id, or none.
    template <class Row>
    Ref<Row> find(std::string_view id) const {
        for (const Row& row : table(Ref<Row>{})) {
            if (row.id == id) {
                return ref_to(row);
            }
        }
        return {};
    }
};

} // namespace meatslicer::sim
