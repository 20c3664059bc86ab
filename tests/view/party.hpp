#pragma once

#include "meatslicer/sim/staging.hpp"

namespace meatslicer::test {

/// In a row across the first room, all as the first butcher.
inline sim::World party_of(const sim::Content& content, int players, std::string_view mode = "contract") {
    sim::RunSetup setup{.seed = "PARTY", .mode = content.find<sim::ModeRow>(mode), .butcher = {0}};
    setup.partners.assign(players - 1, {0});
    sim::World world = sim::start_run(content, setup);
    world.visit.staged = true;
    for (sim::Player& player : world.players) {
        player.position = player.previous = {210.0 + 180 * player.index, 420};
    }
    return world;
}

} // namespace meatslicer::test
