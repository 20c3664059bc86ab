#include "meatslicer/words/preview.hpp"

#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/words/describe.hpp"
#include "words/figures.hpp"

namespace meatslicer::words {
namespace {

using sim::Content;
using sim::Player;
using sim::Stat;
using sim::WeaponRow;
using sim::World;

/// As much of the world as a holding can change.
World copy_for_trial(const World& world) {
    return {.setup = world.setup, .players = world.players, .stats = world.stats};
}

void note_count(std::vector<Change>& changes, const std::string& name, int before, int after) {
    if (before != after) {
        changes.push_back({name, std::to_string(before), std::to_string(after), after > before});
    }
}

std::vector<Change> differences(const World& world, const Content& content, const Player& before, const World& trial) {
    const Player& after = trial.players[before.index];
    std::vector<Change> changes;
    for (const Stat stat : core::all_of<Stat>()) {
        const double old_value = sim::stat_of(world, before, stat);
        const double new_value = sim::stat_of(trial, after, stat);
        if (old_value != new_value) {
            const sim::StatRow& row = content.stats[stat];
            changes.push_back({capitalised(row.name), stat_value(content, stat, old_value),
                               stat_value(content, stat, new_value), (new_value > old_value) != row.lower_is_better});
        }
    }
    note_count(changes, "Max HP", before.max_hp, after.max_hp);
    note_count(changes, "HP", before.hp, after.hp);
    note_count(changes, "Rerolls", before.rerolls, after.rerolls);

    const sim::ModeRow& mode = sim::mode_of(world, content);
    const WeaponRow& weapon = content[sim::weapon_in_hand(before, content)];
    const double old_bonus = sim::unusable_bonus(mode, before, weapon);
    if (const double bonus = sim::unusable_bonus(mode, after, weapon); bonus != old_bonus) {
        changes.push_back({"This weapon's damage", "×" + number(old_bonus), "×" + number(bonus), bonus > old_bonus});
    }
    return changes;
}

std::string magazine_of(const WeaponRow& row) {
    return row.magazine > 0 ? std::to_string(row.magazine) : "endless";
}

} // namespace

std::vector<Change> preview(const World& world, const Content& content, const Player& player, sim::ItemRef item) {
    World trial = copy_for_trial(world);
    sim::add_item(trial, content, trial.players[player.index], item);
    return differences(world, content, player, trial);
}

std::vector<Change> preview(const World& world, const Content& content, const Player& player, sim::PerkOffer offer) {
    World trial = copy_for_trial(world);
    sim::add_perk(trial, content, trial.players[player.index], offer);
    return differences(world, content, player, trial);
}

std::vector<Change> preview(const World& world, const Content& content, const Player& player, sim::WeaponRef weapon) {
    const sim::WeaponRef special = player.arms.special;
    const WeaponRow& held = content[special ? special : content.rules.player.sidearm];
    const WeaponRow& offered = content[weapon];
    const auto compare = [&](const std::string& name, auto figure) {
        return Change{name, number(figure(held), 1), number(figure(offered), 1), figure(offered) >= figure(held)};
    };
    const auto damage = [&](const WeaponRow& row) {
        return row.damage * hits_a_pull(row) * player.stat(Stat::damage) *
               sim::unusable_bonus(sim::mode_of(world, content), player, row);
    };
    const auto rate = [&](const WeaponRow& row) { return player.stat(Stat::fire_rate) / row.interval; };
    return {
        compare("Damage a pull", damage),
        compare("Pulls a second", rate),
        compare("Damage a second", [&](const WeaponRow& row) { return std::round(damage(row) * rate(row)); }),
        {"Magazine", magazine_of(held), magazine_of(offered), held.magazine > 0 && offered.magazine >= held.magazine}};
}

} // namespace meatslicer::words
