#include "app/dev/shared_backdrops.hpp"

#include "app/modes/mode_screens.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/staging.hpp"

#include <algorithm>
#include <functional>

namespace meatslicer::app {
namespace {

using sim::Content;
using sim::World;

constexpr int middle_floor = 5;
constexpr int last_stand_seconds = 12;
constexpr int longest_wait_seconds = 180;

/// With about what a run has gathered by that floor.
World start_party(const Content& content, int players, int floor) {
    sim::RunSetup setup{.seed = "SCENE", .mode = showcase_mode(content), .butcher = {0}};
    setup.start_floor = floor;
    setup.god = true;
    setup.partners = partners_after(content, setup.butcher, players);
    World world = sim::start_run(content, setup);
    core::Random random = core::Random::derive(world.seed, "scene");
    for (sim::Player& player : world.players) {
        player.level = 2 * floor + 1;
        for (int draw = 0; draw < 2 * floor && !content.items.empty() && !content.perks.empty(); ++draw) {
            sim::add_item(world, content, player, {random.below(content.items.size())});
            sim::add_perk(world, content, player, {{random.below(content.perks.size())}});
        }
    }
    return world;
}

void enter_boss_room(World& world, const Content& content) {
    sim::Events unseen;
    const auto lair = std::ranges::find(world.rooms, sim::RoomType::boss, &sim::Room::type);
    sim::warp_to_room(world, content, static_cast<int>(lair - world.rooms.begin()), unseen);
}

/// Everyone stands and shoots at the first enemy. `done` may change the world.
void fight_until(World& world, const Content& content, int seconds, const std::function<bool()>& done) {
    sim::Events unseen;
    for (int tick = 0; tick < seconds * sim::ticks_per_second && !done(); ++tick) {
        sim::Input input{.fire = !world.enemies.empty(), .auto_draft = true};
        if (input.fire) {
            input.set_aim(world.enemies.front().position);
        }
        sim::Inputs inputs;
        inputs.fill(input);
        sim::step(world, content, inputs, unseen);
    }
}

World stage_shared_draft(const Content& content, int players) {
    World world = start_party(content, players, middle_floor);
    for (sim::Player& player : world.players) {
        player.rerolls = 2;
        player.draft.owed = 1;
    }
    sim::Events unseen;
    sim::step(world, content, {}, unseen);
    return world;
}

World stage_shared_death(const Content& content, int players) {
    World world = start_party(content, players, middle_floor);
    enter_boss_room(world, content);
    const auto boss_holds_out = [&] {
        for (sim::Enemy& enemy : world.enemies) {
            enemy.hp = enemy.boss ? enemy.max_hp : enemy.hp;
        }
        return world.over();
    };
    fight_until(world, content, last_stand_seconds, boss_holds_out);
    world.setup.god = false;
    for (sim::Player& player : world.players) {
        player.hp = 1;
    }
    fight_until(world, content, longest_wait_seconds, boss_holds_out);
    return world;
}

World stage_shared_victory(const Content& content, int players) {
    const sim::ModeRef mode = showcase_mode(content);
    World world = start_party(content, players, mode ? std::max(1, content[mode].final_floor) : 1);
    enter_boss_room(world, content);
    fight_until(world, content, longest_wait_seconds, [&] {
        for (sim::Enemy& enemy : world.enemies) {
            enemy.hp = std::min(enemy.hp, 1.0);
        }
        return world.phase == sim::Phase::victory;
    });
    return world;
}

} // namespace

World stage_shared_backdrop(const Content& content, Backdrop backdrop, int players) {
    switch (backdrop) {
    case Backdrop::dead: return stage_shared_death(content, players);
    case Backdrop::victory: return stage_shared_victory(content, players);
    case Backdrop::draft_with_strengths: return stage_shared_draft(content, players);
    default: return start_party(content, players, middle_floor);
    }
}

} // namespace meatslicer::app
