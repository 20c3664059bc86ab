#include "words/own_stats.hpp"

#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"
#include "words/measures.hpp"

#include <cmath>
#include <utility>

namespace meatslicer::words {

using sim::Stat;

StatValues tuning_of(const sim::World& world, const sim::Content& content) {
    sim::World bare{.setup = world.setup};
    for (const sim::Player& player : world.players) {
        bare.players.push_back({.index = player.index, .away = player.away});
    }
    std::ranges::copy_if(world.holdings, std::back_inserter(bare.holdings),
                         [](const sim::Holding& holding) { return holding.floor > 0; });
    sim::derive_stats(bare, content);

    // The mode's and the party's effects count against a player's stat. The butcher's and the twist's are the build's.
    const sim::ModeRow& mode = sim::mode_of(world, content);
    core::EnumMap<Stat, bool> tuned{};
    const auto note = [&tuned](const std::vector<sim::Effect>& effects) {
        for (const sim::Effect& effect : effects) {
            tuned[effect.stat] = true;
        }
    };
    note(mode.effects);
    note(mode.overtime_effects);
    if (const sim::PartyScale* scale = sim::party_scale(world, content)) {
        note(scale->effects);
    }
    for (const sim::FloorRule& rule : mode.floors) {
        note(rule.effects);
    }
    StatValues tuning;
    for (const Stat stat : core::all_of<Stat>()) {
        tuning[stat] = tuned[stat] || sim::as_world_stat(stat) ? sim::stat_of(bare, bare.players.front(), stat)
                                                               : content.stats[stat].base;
    }
    return tuning;
}

StatValues own_stats(const sim::World& world, const sim::Content& content, const sim::Player& player,
                     const StatValues& tuning) {
    constexpr double rounding_error = 1e-9;
    StatValues own;
    for (const Stat stat : core::all_of<Stat>()) {
        const sim::StatRow& row = content.stats[stat];
        const double value = sim::stat_of(world, player, stat);
        const bool scales = row.unit == sim::Unit::multiplier && tuning[stat] > 0;
        const double untuned = scales ? value / tuning[stat] * row.base : value - tuning[stat] + row.base;
        own[stat] = std::abs(untuned - row.base) < rounding_error ? row.base : untuned;
    }
    const double rating = std::exchange(own[Stat::stun_rating], content.stats[Stat::stun_rating].base);
    own[Stat::stun_chance] =
        std::min(content.stats[Stat::stun_chance].cap, own[Stat::stun_chance] + sim::stun_chance_of(rating));
    own[Stat::ammo_efficiency] = std::min(own[Stat::ammo_efficiency], 1 / sim::least_ammo_cost);
    return own;
}

} // namespace meatslicer::words
