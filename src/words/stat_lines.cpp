#include "meatslicer/words/stat_lines.hpp"

#include "words/measures.hpp"
#include "words/own_stats.hpp"

namespace meatslicer::words {
namespace {

using sim::Stat;

constexpr std::array<Stat, main_stat_count> main_stats{Stat::damage,      Stat::fire_rate,  Stat::range,
                                                       Stat::shot_speed,  Stat::move_speed, Stat::crit_chance,
                                                       Stat::crit_damage, Stat::luck};

} // namespace

std::vector<StatLine> stat_lines(const sim::World& world, const sim::Content& content, const sim::Player& player) {
    const StatValues own = own_stats(world, content, player, tuning_of(world, content));
    std::vector<StatLine> lines;
    const auto add = [&](Stat stat) {
        const sim::StatRow& row = content.stats[stat];
        const Standing standing = own[stat] == row.base                           ? Standing::plain
                                  : (own[stat] > row.base) != row.lower_is_better ? Standing::better
                                                                                  : Standing::worse;
        lines.push_back({capitalised(row.name), in_unit(row.unit, own[stat]), standing});
    };
    std::ranges::for_each(main_stats, add);
    for (const Stat stat : core::all_of<Stat>()) {
        const sim::StatRow& row = content.stats[stat];
        if (own[stat] != row.base && has_figure(row, stat) && std::ranges::count(main_stats, stat) == 0) {
            add(stat);
        }
    }
    return lines;
}

} // namespace meatslicer::words
