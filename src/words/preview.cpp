#include "meatslicer/words/preview.hpp"

#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/words/figures.hpp"
#include "words/measures.hpp"
#include "words/own_stats.hpp"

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

/// With as many more decimals as it takes for the two to differ.
Change change_of(const std::string& name, sim::Unit unit, double before, double after, bool better) {
    constexpr int most_decimals = 3;
    int decimals = 0;
    while (decimals < most_decimals && in_unit(unit, before, decimals) == in_unit(unit, after, decimals)) {
        ++decimals;
    }
    return {name, in_unit(unit, before, decimals), in_unit(unit, after, decimals), better};
}

void note_count(std::vector<Change>& changes, const std::string& name, int before, int after) {
    if (before != after) {
        changes.push_back({name, std::to_string(before), std::to_string(after), after > before});
    }
}

/// The figures of its description that grow with its level.
void note_quirk(std::vector<Change>& changes, const Content& content, sim::Quirk quirk, const Player& before,
                const Player& after, double power) {
    const auto old_figures = figures_in_words(sim::figures_of(content, before, quirk), power);
    const auto new_figures = figures_in_words(sim::figures_of(content, after, quirk), power);
    const std::string& text = content.stats[sim::stat_for(quirk)].text;
    for (std::size_t index = 0; index < old_figures.size(); ++index) {
        const QuirkFigure& figure = old_figures[index];
        if (figure.words != new_figures[index].words && text.find(figure.slot) != std::string::npos) {
            changes.push_back({std::string(figure.name), sim::knows(before, quirk) ? figure.words : "none",
                               new_figures[index].words});
        }
    }
}

std::vector<Change> differences(const World& world, const Content& content, const Player& before, const World& trial) {
    const Player& after = trial.players[before.index];
    std::vector<Change> changes;
    const StatValues tuning = tuning_of(world, content);
    const StatValues old_stats = own_stats(world, content, before, tuning);
    const StatValues new_stats = own_stats(trial, content, after, tuning);
    for (const Stat stat : core::all_of<Stat>()) {
        const sim::StatRow& row = content.stats[stat];
        if (old_stats[stat] != new_stats[stat] && has_figure(row, stat)) {
            changes.push_back(change_of(capitalised(row.name), row.unit, old_stats[stat], new_stats[stat],
                                        (new_stats[stat] > old_stats[stat]) != row.lower_is_better));
        }
    }
    const double power = sim::quirk_power(world, content, before);
    for (const sim::Quirk quirk : core::all_of<sim::Quirk>()) {
        if (sim::knows(after, quirk)) {
            note_quirk(changes, content, quirk, before, after, power);
        }
    }
    note_count(changes, "Max HP", before.max_hp, after.max_hp);
    note_count(changes, "HP", before.hp, after.hp);
    note_count(changes, "Rerolls", before.rerolls, after.rerolls);

    const sim::ModeRow& mode = sim::mode_of(world, content);
    const WeaponRow& weapon = content[sim::weapon_in_hand(before, content)];
    const double old_bonus = sim::unusable_bonus(mode, before, weapon);
    if (const double bonus = sim::unusable_bonus(mode, after, weapon); bonus != old_bonus) {
        changes.push_back(change_of("This weapon's damage", sim::Unit::percent, old_bonus, bonus, bonus > old_bonus));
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
    const WeaponRow& held = content[special ? special : sim::sidearm_of(player, content)];
    const WeaponRow& offered = content[weapon];
    const auto compare = [&](const std::string& name, auto figure) {
        return Change{name, number(figure(held)), number(figure(offered)), figure(offered) >= figure(held)};
    };
    const auto damage = [&](const WeaponRow& row) {
        return row.damage * hits_a_pull(row) * player.stat(Stat::damage) *
               sim::unusable_bonus(sim::mode_of(world, content), player, row);
    };
    const auto rate = [&](const WeaponRow& row) { return player.stat(Stat::fire_rate) / row.interval; };
    return {compare("Damage an attack", damage),
            compare("Attacks a second", rate),
            compare("Damage a second", [&](const WeaponRow& row) { return std::round(damage(row) * rate(row)); }),
            {"Ammo", magazine_of(held), magazine_of(offered), held.magazine > 0 && offered.magazine >= held.magazine}};
}

} // namespace meatslicer::words
