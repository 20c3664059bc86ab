#include "sim/tick.hpp"

#include "sim/modes/mode.hpp"

namespace meatslicer::sim {

Tick::Tick(World& world, const Content& content, Events& events)
    : world(world), content(content), rules(content.rules), mode(hooks_of(mode_of(world, content))), events(events) {
    for (Player& player : world.players) {
        damage_multipliers[player.index] = damage_multiplier(world, content, player);
        if (player.is_standing()) {
            players.push(&player);
        }
    }
}

} // namespace meatslicer::sim
