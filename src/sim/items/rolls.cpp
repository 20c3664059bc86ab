#include "meatslicer/sim/rolls.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/recipes.hpp"

namespace meatslicer::sim {
namespace {

/// An even draw among the rows that pass.
template <class Row, class Filter>
Ref<Row> pick(const Content& content, Random& random, Filter passes) {
    std::vector<double> weights;
    for (const Row& row : content.table(Ref<Row>{})) {
        weights.push_back(passes(content.ref_to(row)) ? 1 : 0);
    }
    return {random.weighted(weights)};
}

/// Other items may have filled every stat that this one raises. It would then only add to the enemies' strength.
bool is_spent(const World& world, const Content& content, const Player& player, const ItemRow& row) {
    const auto is_full = [&](const Effect& effect) {
        return stat_of(world, player, effect.stat) >= content.stats[effect.stat].cap;
    };
    const Grant& grant = row.grant;
    const bool grants = grant.max_hp > 0 || grant.heal > 0 || grant.full_heal || grant.shield > 0 || grant.rerolls > 0;
    return !grants && !row.effects.empty() && std::all_of(row.effects.begin(), row.effects.end(), is_full);
}

bool lies_in(const Room& room, ItemRef item) {
    return std::any_of(room.pickups.begin(), room.pickups.end(),
                       [&](const Pickup& pickup) { return pickup.item == item; });
}

} // namespace

ItemRef roll_item(const World& world, const Content& content, const Player& player, ItemSource source, Random& random) {
    const DropRules& drops = content.rules.drops;
    const ItemPool& pool = drops.pools[source];
    const ModeRow& mode = mode_of(world, content);
    const auto on_offer = [&](ItemRef item) {
        const ItemRow& row = content[item];
        return mode.meets(row) && !row.never_drops && pool.weights[row.band] > 0 && tier_of(player, item) < row.cap &&
               (!row.needs || stat_of(world, player, *row.needs) > 0) && !is_spent(world, content, player, row) &&
               !lies_in(world.room(), item);
    };

    if (mode.has_extras && random.chance(drops.recipe_chance)) {
        const auto completes = [&](ItemRef item) {
            return on_offer(item) && !completed_by(world, content, player, {item}).empty();
        };
        if (const ItemRef item = pick<ItemRow>(content, random, completes)) {
            return item;
        }
    }
    const std::vector<OwnedItem>& owned = player.items;
    const auto upgradable =
        std::count_if(owned.begin(), owned.end(), [&](OwnedItem held) { return on_offer(held.item); });
    if (upgradable > 0 && random.chance(drops.upgrade_chance.at(static_cast<double>(upgradable)) * pool.stick)) {
        return pick<ItemRow>(content, random,
                             [&](ItemRef item) { return on_offer(item) && tier_of(player, item) > 0; });
    }

    EnumMap<Band, double> weights;
    for (const Band band : core::all_of<Band>()) {
        weights[band] = pool.weights[band] * drops.band_by_floor[band].at(world.floor);
    }
    const int band = random.weighted(weights.values);
    const ItemRef in_band = pick<ItemRow>(
        content, random, [&](ItemRef item) { return static_cast<int>(content[item].band) == band && on_offer(item); });
    return in_band ? in_band : pick<ItemRow>(content, random, on_offer);
}

WeaponRef roll_weapon(const Content& content, int floor, Random& random, WeaponRef except) {
    std::vector<double> weights;
    for (const Ramp& tier : content.rules.drops.weapon_tiers) {
        weights.push_back(tier.at(floor));
    }
    const int tier = random.weighted(weights);
    const auto is_special = [&](WeaponRef weapon) {
        return content[weapon].magazine > 0 && !content[weapon].extra && weapon != except;
    };
    const WeaponRef in_tier = pick<WeaponRow>(
        content, random, [&](WeaponRef weapon) { return is_special(weapon) && content[weapon].tier == tier; });
    return in_tier ? in_tier : pick<WeaponRow>(content, random, is_special);
}

ActiveRef roll_active(const Player& player, const Content& content, Random& random) {
    return pick<ActiveRow>(content, random, [&](ActiveRef active) { return active != player.arms.active; });
}

} // namespace meatslicer::sim
