#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/step.hpp"
#include "support/fight.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::test;

TEST_CASE("Each zone's rule is at work in the rooms of the old bosses that it holds", "[zones]") {
    const auto [zone, deed] = GENERATE(table<std::string_view, std::string_view>({{"stockyard", sim::stampede_run},
                                                                                  {"kill_floor", sim::carcass_struck},
                                                                                  {"cold_store", sim::chiller_blast},
                                                                                  {"smokehouse", sim::grease_caught},
                                                                                  {"rendering_plant", sim::press_fell},
                                                                                  {"the_gut", sim::bile_rises}}));
    const int floor_of_act = GENERATE(1, 2);
    CAPTURE(zone, floor_of_act);
    Fight fight(sim::start_run(stock(), {.seed = "1", .mode = ref<sim::ModeRow>("contract"), .god = true}));
    sim::World& world = fight.world;
    sim::Events unseen;
    sim::warp_to_zone(world, stock(), ref<sim::ZoneRow>(zone), floor_of_act, unseen);
    const auto lair = std::ranges::find(world.rooms, sim::RoomType::boss, &sim::Room::type);
    sim::warp_to_room(world, stock(), static_cast<int>(lair - world.rooms.begin()), unseen);
    REQUIRE(world.boss.value().boss != stock()[world.zone].boss);
    // Carcasses and chillers wait to be struck.
    fight.input.fire = true;
    for (int tick = 0; tick < 10 * sim::ticks_per_second; ++tick) {
        if (!world.room().bodies.list.empty()) {
            const core::Vec2 thing = world.room().bodies.list.front().position;
            world.players[0].position = lerp(thing, world.room().bounds.centre(), 0.3);
            fight.input.set_aim(thing);
        }
        fight.step();
    }
    CHECK(std::ranges::count(fight.history, deed, &sim::Event::deed) > 0);
}

TEST_CASE("In Contract, what joins a fight after two minutes pays nothing", "[zones]") {
    const auto [mode, time, pays] = GENERATE(table<std::string_view, double, bool>(
        {{"contract", 100, true}, {"contract", 120, false}, {"descent", 120, true}}));
    Fight fight({.enemies = {{"brood_sac", {800, 320}}}, .god = true, .mode = mode});
    fight.world.visit.time = time;
    fight.run_until([&] { return fight.world.enemies.size() > 1; });
    CHECK(fight.world.enemies.back().worthless != pays);
}
