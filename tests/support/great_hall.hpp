#pragma once

#include "meatslicer/sim/staging.hpp"
#include "support/fight.hpp"

namespace meatslicer::test {

/// The floor of a room that is two screens each way.
inline constexpr core::Rect great_hall{48, 48, 1872, 1232};

/// Two players of Descent in an empty great hall that never clears. They never crit, and can be hurt at once.
inline sim::World pair_in_great_hall(core::Vec2 first, core::Vec2 second, const sim::Content& content = stock()) {
    sim::World world = sim::start_run(content, {.seed = "pair", .partners = {{0}}});
    world.rooms = {{.bounds = great_hall, .visited = true}};
    world.visit.staged = true;
    for (sim::Player& player : world.players) {
        player.previous = player.position = player.index == 0 ? first : second;
        player.timers = {};
        player.stats[sim::Stat::crit_chance] = 0;
    }
    return world;
}

inline sim::Enemy& add_shambler(sim::World& world, core::Vec2 at, const sim::Content& content = stock()) {
    return *sim::add_enemy(world, content, ref<sim::EnemyRow>("shambler"), at);
}

} // namespace meatslicer::test
