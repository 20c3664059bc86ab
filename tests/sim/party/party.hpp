#pragma once

#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/validity.hpp"
#include "support/great_hall.hpp"

#include <algorithm>

namespace meatslicer::test {

/// In the first room, which is clear. All are The Butcher unless told otherwise.
inline sim::World party_in(std::string_view mode, int players, std::string seed = "party",
                           std::string_view butcher = "the_butcher") {
    const sim::ButcherRef row = ref<sim::ButcherRow>(butcher);
    return sim::start_run(stock(), {.seed = std::move(seed),
                                    .mode = ref<sim::ModeRow>(mode),
                                    .butcher = row,
                                    .partners = std::vector(players - 1, row)});
}

inline void enter_first(sim::World& world, sim::RoomType type) {
    const auto room = std::ranges::find(world.rooms, type, &sim::Room::type);
    REQUIRE(room != world.rooms.end());
    sim::Events unseen;
    sim::warp_to_room(world, stock(), static_cast<int>(room - world.rooms.begin()), unseen);
}

inline void put(sim::Player& player, core::Vec2 at) {
    player.previous = player.position = at;
}

/// The boss dies of a burn on the next tick that lets it.
inline void kill_boss(Fight& fight) {
    for (sim::Enemy& enemy : fight.world.enemies) {
        enemy.hp = 0.01;
        enemy.burn = {60, 1e9, fight.world.players[0].source(sim::DamageKind::burn)};
    }
    fight.run_until(sim::EventKind::room_cleared);
}

} // namespace meatslicer::test
