#pragma once

#include "app/harness.hpp"
#include "meatslicer/sim/staging.hpp"

namespace meatslicer::test {

/// A game in which Enter has started a run.
struct Run : Game {
    explicit Run(std::vector<std::string> flags = {"--seed", "1"}) : Game(std::move(flags)) {
        tap(platform::Key::enter);
    }

    const sim::Player& player() { return world().players[0]; }
    const sim::Content& content() { return context().run->content(); }

    /// Sets a stage, as the console would. The run becomes practice.
    void edit(const std::function<void(sim::World&)>& change) {
        context().run->edit([&](sim::World& world, sim::Events&) { change(world); });
    }

    void add_dummy(core::Vec2 position) {
        edit([&](sim::World& world) {
            sim::Enemy& enemy = *sim::add_enemy(world, content(), {0}, position);
            enemy.pinned = true;
            enemy.sigil = 0;
            enemy.hp = enemy.max_hp = 1e6;
        });
    }

    void open_draft() {
        edit([&](sim::World& world) { sim::give_xp(world, content(), world.players[0], 12); });
        frames(2);
    }

    /// Warps to the boss's room, and stops at its card.
    void meet_boss();

    /// Walks from room to room toward a fight, and stands in it unarmed. The run stays on the records.
    bool walk_into_death();
};

} // namespace meatslicer::test
