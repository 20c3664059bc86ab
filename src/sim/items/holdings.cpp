#include "meatslicer/sim/holdings.hpp"

#include "meatslicer/sim/party.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {

namespace {

/// Past this a gain joins an earlier line of the same thing, so that an endless run can still be saved.
constexpr int long_ledger = 4096;

/// To the world's stats once, and to those of one player or, for nobody, of all.
void apply_effects(World& world, const Content& content, int owner, const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
        const auto change = [&](double& value) {
            value = std::max(0.0, std::min((value + effect.add) * effect.multiply, content.stats[effect.stat].cap));
        };
        if (const std::optional<WorldStat> stat = as_world_stat(effect.stat)) {
            change(world.stats[*stat]);
            continue;
        }
        for (Player& player : world.players) {
            if (owner == nobody || owner == player.index) {
                change(player.stats[effect.stat]);
            }
        }
    }
}

void apply_floor(World& world, const Content& content, int floor) {
    const ModeRow& mode = mode_of(world, content);
    for (const FloorRule& rule : mode.floors) {
        if (rule.floor == floor) {
            apply_effects(world, content, nobody, rule.effects);
        }
    }
    if (const PartyScale* scale = party_scale(world, content);
        scale != nullptr && floor > 1 && floor <= content.rules.party.last_growth) {
        apply_effects(world, content, nobody, scale->growth);
    }
    if (mode.final_floor > 0 && floor > mode.final_floor) {
        apply_effects(world, content, nobody, mode.overtime_effects);
    }
}

/// Adds one to a row's entry in a player's list.
template <class Owned, class Row>
void count_in(std::vector<Owned>& list, Ref<Row> Owned::*name, int Owned::*count, Ref<Row> row) {
    if (const auto entry = std::ranges::find(list, row, name); entry != list.end()) {
        ++((*entry).*count);
    } else {
        list.push_back({row, 1});
    }
}

void apply(World& world, const Content& content, const Holding& holding) {
    for (int time = 0; time < holding.times; ++time) {
        if (holding.item) {
            count_in(world.players[holding.owner].items, &OwnedItem::item, &OwnedItem::tier, holding.item);
            apply_effects(world, content, holding.owner, content[holding.item].effects);
        } else if (holding.perk) {
            count_in(world.players[holding.owner].perks, &OwnedPerk::perk, &OwnedPerk::stacks, holding.perk);
            apply_effects(world, content, holding.owner, content[holding.perk].effects);
        } else if (holding.recipe) {
            world.players[holding.owner].recipes.push_back(holding.recipe);
            apply_effects(world, content, holding.owner, content[holding.recipe].effects);
        } else if (holding.burden) {
            apply_effects(world, content, holding.owner, content[holding.burden].effects);
        } else {
            apply_floor(world, content, holding.floor + time);
        }
    }
}

/// Being last in the ledger, it can be applied on top of the stats as they stand.
void hold(World& world, const Content& content, const Holding& gained) {
    const auto runs_into_it = [&](const Holding& line) {
        return line.owner == gained.owner && line.item == gained.item && line.perk == gained.perk &&
               line.recipe == gained.recipe && line.burden == gained.burden &&
               (gained.floor == 0 || line.floor + line.times == gained.floor);
    };
    std::vector<Holding>& ledger = world.holdings;
    const auto oldest = ledger.empty() || std::ssize(ledger) >= long_ledger ? ledger.rend() : ledger.rbegin() + 1;
    if (const auto line = std::find_if(ledger.rbegin(), oldest, runs_into_it); line != oldest) {
        ++line->times;
    } else {
        ledger.push_back(gained);
    }
    apply(world, content, gained);
}

} // namespace

void derive_stats(World& world, const Content& content) {
    for (const Stat stat : core::all_of<Stat>()) {
        const std::optional<WorldStat> of_world = as_world_stat(stat);
        for (Player& player : world.players) {
            (of_world ? world.stats[*of_world] : player.stats[stat]) = content.stats[stat].base;
        }
    }
    const ModeRow& mode = mode_of(world, content);
    apply_effects(world, content, nobody, mode.effects);
    if (const PartyScale* scale = party_scale(world, content)) {
        apply_effects(world, content, nobody, scale->effects);
    }
    for (Player& player : world.players) {
        player.items.clear();
        player.perks.clear();
        player.recipes.clear();
        if (mode.butchers_have_rules()) {
            apply_effects(world, content, player.index, content[butcher_of(world, player)].effects);
        }
    }
    if (world.setup.twist) {
        apply_effects(world, content, nobody, content[world.setup.twist].effects);
    }
    for (const Holding& holding : world.holdings) {
        apply(world, content, holding);
    }
}

void reach_floor(World& world, const Content& content, int floor) {
    hold(world, content, {.floor = floor});
}

void apply_grant(Player& player, const Grant& grant) {
    const int max_hp = std::clamp((grant.set_max_hp > 0 ? grant.set_max_hp : player.max_hp) + grant.max_hp, 1, most_hp);
    if (max_hp < player.max_hp) {
        player.hp = std::min(player.hp, max_hp);
    }
    player.max_hp = max_hp;
    player.shield = std::min(most_hp, player.shield + grant.shield);
    player.rerolls += grant.rerolls;
    restore_hp(player, grant.full_heal ? std::max(0, max_hp - player.hp) : grant.heal);
}

bool add_item(World& world, const Content& content, Player& player, ItemRef item) {
    if (tier_of(player, item) >= content[item].cap) {
        return false;
    }
    hold(world, content, {.owner = player.index, .item = item});
    apply_grant(player, content[item].grant);
    return true;
}

void add_recipe(World& world, const Content& content, Player& player, RecipeRef recipe) {
    hold(world, content, {.owner = player.index, .recipe = recipe});
    apply_grant(player, content[recipe].grant);
}

void add_burden(World& world, const Content& content, const Player& player, EncounterRef burden) {
    hold(world, content, {.owner = player.index, .burden = burden});
}

void remove_burden(World& world, const Content& content, const Player& player, EncounterRef burden) {
    const auto is_it = [&](const Holding& line) { return line.owner == player.index && line.burden == burden; };
    if (std::erase_if(world.holdings, is_it) > 0) {
        derive_stats(world, content);
    }
}

bool remove_item(World& world, const Content& content, Player& player, ItemRef item) {
    std::vector<Holding>& ledger = world.holdings;
    const auto latest = std::find_if(ledger.rbegin(), ledger.rend(), [&](const Holding& line) {
        return line.owner == player.index && line.item == item;
    });
    if (latest == ledger.rend()) {
        return false;
    }
    if (--latest->times == 0) {
        ledger.erase(std::next(latest).base());
    }
    derive_stats(world, content);
    return true;
}

bool pass_item(World& world, const Content& content, Player& from, Player& to, ItemRef item) {
    if (tier_of(to, item) >= content[item].cap || !remove_item(world, content, from, item)) {
        return false;
    }
    hold(world, content, {.owner = to.index, .item = item});
    return true;
}

int stacks_in(const Content& content, const ModeRow& mode, PerkOffer offer) {
    if (offer.strength < 0 || offer.strength >= std::ssize(mode.perk_strengths)) {
        return 1;
    }
    const PerkStrength& strength = mode.perk_strengths[offer.strength];
    const Grant& grant = content[offer.perk].grant;
    return grant.max_hp > 0 || grant.shield > 0 ? strength.grants : strength.stacks;
}

void add_perk(World& world, const Content& content, Player& player, PerkOffer offer) {
    for (int stacks = stacks_in(content, mode_of(world, content), offer); stacks > 0; --stacks) {
        hold(world, content, {.owner = player.index, .perk = offer.perk});
        apply_grant(player, content[offer.perk].grant);
    }
}

} // namespace meatslicer::sim
