#include "bot/appraisal.hpp"

#include "bot/guns.hpp"
#include "bot/modes/tactics.hpp"
#include "bot/quirks.hpp"
#include "bot/weapon_worth.hpp"
#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/recipes.hpp"

#include <algorithm>
#include <cmath>
#include <span>

// Rules of thumb, in rough shares of the player's strength. They read stats, never ids, so they work on mods too.
namespace meatslicer::bot {
namespace {

using sim::PickupKind;
using sim::Stat;

constexpr double worth_of_hp = 0.06;
/// Of any item, however little of it the bot understands, and as much again for each band.
constexpr double worth_of_band = 0.05;
constexpr double dull_draft = 0.02;
constexpr double worth_of_recipe = 0.4;

/// The worth of adding 1 to a stat, or of doubling it.
double weight_of(Stat stat) {
    switch (stat) {
    case Stat::damage:
    case Stat::fire_rate:
    case Stat::crit_chance:
    case Stat::armor: return 1;
    case Stat::lifesteal_chance: return 2;
    case Stat::kill_burst:
    case Stat::grinder_aura: return 0.4;
    case Stat::move_speed:
    case Stat::room_heal_chance: return 0.6;
    case Stat::split:
    case Stat::fan:
    case Stat::room_blocks:
    case Stat::room_heal:
    case Stat::revives:
    case Stat::bleed:
    case Stat::ignite_chance: return 0.3;
    case Stat::range:
    case Stat::ammo_efficiency:
    case Stat::hurt_immunity:
    case Stat::chill_chance: return 0.15;
    case Stat::pierce:
    case Stat::homing:
    case Stat::chain:
    case Stat::shards:
    case Stat::orbitals:
    case Stat::crit_damage:
    case Stat::max_shield: return 0.06;
    default: return 0;
    }
}

/// A metronome runs a long fight down to the last HP, and pays it back only after one without a wound. So it costs what
/// this run's wounds suggest, less whatever would take a hit in the last HP's place. The modes without extras were
/// measured with a bot that shuns it.
double cost_of_metronome(const Observation& seen) {
    constexpr double if_always_hurt = 2.5;
    constexpr double relief_of_a_spare_hit = 0.5;
    if (!sim::mode_of(seen.world, seen.content).has_extras) {
        return 1;
    }
    const sim::RunLog& log = seen.world.log;
    const sim::Player& player = seen.player;
    const double hurt_share = 1 - log.flawless_rooms / (log.rooms_cleared + 1.0);
    const double spare_hits = player.stat(Stat::room_blocks) + player.stat(Stat::revives) + player.shield / 2.0 +
                              (player.stat(Stat::last_cut) > 0 ? 1 : 0);
    return if_always_hurt * hurt_share / (1 + relief_of_a_spare_hit * spare_hits);
}

/// One more HP a hit matters less as hits grow dearer, and not at all once they cost the most that the mode allows.
double cost_of_dearer_hits(const Observation& seen) {
    const int cost = 1 + seen.player.whole_stat(Stat::hurt_penalty);
    const int dearest = sim::mode_of(seen.world, seen.content).dearest_hit;
    return dearest > 0 && cost >= dearest ? 0 : 1.0 / std::max(1, cost);
}

double weight_of(const Observation& seen, Stat stat) {
    if (const std::optional<sim::Quirk> quirk = sim::as_quirk(stat)) {
        return worth_of_quirk(seen.player, *quirk);
    }
    switch (stat) {
    case Stat::metronome: return -cost_of_metronome(seen);
    case Stat::hurt_penalty: return -cost_of_dearer_hits(seen);
    default: return weight_of(stat);
    }
}

double worth_of(const Observation& seen, std::span<const sim::Effect> effects, const sim::Grant& grant) {
    const sim::Player& player = seen.player;
    const int hp_gained = grant.set_max_hp > 0 ? grant.set_max_hp - player.max_hp : grant.max_hp;
    double worth = hp_gained * worth_of_hp;
    for (const sim::Effect& effect : effects) {
        worth += weight_of(seen, effect.stat) * (effect.add + effect.multiply - 1);
    }
    return worth;
}

double item_appetite(const Observation& seen, const sim::Pickup& pickup) {
    constexpr int least_hp_to_keep = 6;
    const sim::ItemRow& row = seen.content[pickup.item];
    // A shield can stand in for the hearts that an item takes away.
    const int hp_left = row.grant.set_max_hp > 0 ? row.grant.set_max_hp + seen.player.shield
                                                 : seen.player.max_hp - 2 * pickup.blood_price;
    if (hp_left < std::min(seen.player.max_hp, least_hp_to_keep)) {
        return 0;
    }
    const auto recipes = std::ssize(sim::completed_by(seen.world, seen.content, seen.player, {.item = pickup.item}));
    return std::max(0.0, worth_of_band * (1 + static_cast<int>(row.band)) +
                             worth_of_recipe * static_cast<double>(recipes) + worth_of(seen, row.effects, row.grant) -
                             2 * pickup.blood_price * worth_of_hp);
}

bool helps_in_a_fight(const Observation& seen, sim::ActiveRef active) {
    return active && seen.content[active].effect != sim::ActiveEffect::reroll &&
           seen.content[active].effect != sim::ActiveEffect::bell;
}

bool needs_ammo(const Observation& seen, const sim::Pickup& pickup) {
    constexpr double low_enough_to_fetch = 0.85;
    constexpr double low_enough_to_buy = 0.4;
    if (sim::keeps_guns(seen.player)) {
        return wants_gun_ammo(seen, pickup);
    }
    return seen.player.arms.ammo < sim::ammo_capacity(seen.world, seen.content, seen.player) *
                                       (pickup.price > 0 ? low_enough_to_buy : low_enough_to_fetch);
}

} // namespace

double appetite(const Observation& seen, const sim::Pickup& pickup) {
    constexpr double need = 2;
    constexpr double treat = 0.04;
    if (!sim::can_take(seen.world, seen.content, seen.player, pickup)) {
        return 0;
    }
    switch (pickup.kind) {
    case PickupKind::item: return item_appetite(seen, pickup);
    case PickupKind::weapon: return sim::keeps_guns(seen.player) ? need : weapon_appetite(seen, pickup);
    case PickupKind::active:
        return !helps_in_a_fight(seen, seen.player.arms.active) && helps_in_a_fight(seen, pickup.active) ? need : 0;
    case PickupKind::heart: return seen.health() < 1 ? need : 0;
    case PickupKind::ammo: return needs_ammo(seen, pickup) ? need / 2 : 0;
    case PickupKind::gem:
    case PickupKind::big_gem: return treat;
    case PickupKind::stairs: return 0;
    default: return tactics_of(seen).appetite(seen, pickup);
    }
}

bool is_commitment(const sim::Pickup& pickup) {
    return pickup.price > 0 || pickup.choice_group != 0 || pickup.kind == PickupKind::item ||
           pickup.kind == PickupKind::weapon || pickup.kind == PickupKind::active || pickup.kind == PickupKind::stairs;
}

sim::Choice answer_draft(const Observation& seen) {
    constexpr std::array cards{sim::Choice::first, sim::Choice::second, sim::Choice::third};
    const std::vector<sim::PerkOffer>& offers = seen.player.draft.offers;
    const std::vector<sim::PerkStrength>& strengths = sim::mode_of(seen.world, seen.content).perk_strengths;
    sim::Choice choice = sim::Choice::first;
    double best = 0;
    for (std::size_t card = 0; card < std::min(cards.size(), offers.size()); ++card) {
        const sim::PerkRow& row = seen.content[offers[card].perk];
        const int stacks = strengths.empty() ? 1 : strengths[offers[card].strength].stacks;
        if (const double worth = stacks * worth_of(seen, row.effects, row.grant); worth > best) {
            best = worth;
            choice = cards[card];
        }
    }
    return best < dull_draft && seen.player.rerolls > 0 ? sim::Choice::reroll : choice;
}

} // namespace meatslicer::bot
