#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/validity.hpp"
#include "meatslicer/words/blame.hpp"
#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using core::Rect;
using core::Vec2;
using sim::EventKind;

namespace {

/// The player stands in the middle, with health to spare.
Fight in_plant(const std::vector<sim::Marker>& markers, const std::vector<sim::ScenarioEnemy>& enemies = {}) {
    Fight fight(sim::stage(
        stock(),
        {.enemies = enemies, .mode = ref<sim::ModeRow>("contract"), .zone = ref<sim::ZoneRow>("rendering_plant")}));
    fight.world.room().markers = markers;
    sim::Player& player = fight.world.players[0];
    player.position = middle;
    player.hp = player.max_hp = 100;
    player.stats[sim::Stat::armor] = 0;
    return fight;
}

sim::Marker machine(const char* name, Vec2 at, double beat) {
    return {name, Rect::around(at, {48, 48}), {}, beat};
}

} // namespace

TEST_CASE("A machine strikes on its beat of every eight, and only whoever has a foot on it", "[tempo]") {
    const auto [name, blame] =
        GENERATE(table<const char*, std::string>({{"press", "a press"}, {"steam", "a blast of steam"}}));
    const auto [aside, hits] = GENERATE(table<double, std::size_t>({{0, 2}, {57, 1}, {59, 0}}));
    Fight fight = in_plant({machine(name, middle + Vec2{aside, 0}, 3)});
    fight.run(7);
    const std::vector<double> times = fight.times(EventKind::hurt);
    REQUIRE(times.size() == hits);
    for (std::size_t hit = 0; hit < hits; ++hit) {
        CHECK(times[hit] == at_time(1.5 + 4 * hit, 1));
        CHECK(words::describe(stock(), fight.world.log.last_attacker) == blame);
    }
}

TEST_CASE("A press flattens an enemy and leaves nothing to raise, and takes half of an elite", "[tempo]") {
    const sim::EnemyRef shambler = ref<sim::EnemyRow>("shambler");
    Fight fight = in_plant({machine("press", {200, 200}, 3)},
                           {{.type = shambler, .x = 180, .y = 200, .hp = 5000, .pinned = true},
                            {.type = shambler, .x = 230, .y = 200, .elite = true, .hp = 5000, .pinned = true},
                            {.type = shambler, .x = 200, .y = 270, .hp = 5000, .pinned = true}});
    fight.run(2);
    CHECK(!fight.alive(0));
    CHECK(fight.world.remains.empty());
    CHECK(fight.damage_to(1) == Approx(2500));
    CHECK(fight.damage_to(2) == 0);
}

TEST_CASE("A belt lurches once a beat, and a shuttle brings back what it took", "[tempo]") {
    const std::string name = GENERATE("belt", "shuttle");
    Fight fight = in_plant({{name, {60, 288, 900, 352}, {40, 0}}});
    const Vec2& at = fight.world.players[0].position;
    fight.run(0.35);
    CHECK(at.x == Approx(500));
    fight.run(0.15);
    CHECK(at.x == Approx(500));
    fight.run(7.5);
    CHECK(at.x == Approx(name == "belt" ? 800 : 480));
}

TEST_CASE("The machines stop once the room is cleared, even in the middle of a warning", "[tempo]") {
    Fight fight = in_plant({machine("press", middle, 3), {"belt", {60, 288, 900, 352}, {8, 0}}});
    fight.run(1);
    REQUIRE(fight.world.machine_strokes.size() == 1);
    fight.world.room().cleared = true;
    const Vec2 at = fight.world.players[0].position;
    fight.run(6);
    CHECK(fight.count(EventKind::hurt) == 0);
    CHECK(fight.world.players[0].position == at);
}

TEST_CASE("Every boss of the plant is met among four presses", "[tempo]") {
    sim::World world = sim::start_run(stock(), {.mode = ref<sim::ModeRow>("contract")});
    sim::Events events;
    sim::warp_to_zone(world, stock(), ref<sim::ZoneRow>("rendering_plant"), GENERATE(1, 2, 3), events);
    const auto arena = std::ranges::find(world.rooms, sim::RoomType::boss, &sim::Room::type);
    CHECK(std::ranges::count(arena->markers, sim::press_marker, &sim::Marker::name) == 4);
}

TEST_CASE("The bot clears every layout of the plant, whichever butcher it plays", "[tempo]") {
    const sim::ZoneRef zone = ref<sim::ZoneRow>("rendering_plant");
    std::size_t played = 0;
    for (const sim::LayoutRow& layout : stock().layouts) {
        if (layout.zone != zone) {
            continue;
        }
        const sim::ButcherRow& butcher = stock().butchers[played++ % stock().butchers.size()];
        CAPTURE(layout.id, butcher.id);
        Fight fight(sim::stage(stock(), {.player = {.god = true},
                                         .mode = ref<sim::ModeRow>("contract"),
                                         .butcher = stock().ref_to(butcher),
                                         .zone = zone}));
        sim::Room& room = fight.world.room();
        room.bounds = stock().rules.shapes[layout.shape].bounds;
        sim::furnish(room, layout, sim::contract::machines(stock()));
        fight.world.players[0].position = sim::door_position(room.bounds, sim::Side::south) - Vec2{0, 44};
        for (const char* id : {"reclaimer", "clocker", "skimmer", "chandler"}) {
            sim::add_enemy(fight.world, stock(), ref<sim::EnemyRow>(id),
                           sim::door_position(room.bounds, sim::Side::north) + Vec2{0, 44});
        }
        bot::Bot bot(bot::Skill::average);
        while (!fight.world.enemies.empty() && fight.time() < 60) {
            fight.input = bot.play(fight.world, stock());
            fight.step();
        }
        CHECK(fight.world.enemies.empty());
        CHECK(!sim::find_fault(fight.world, stock()));
    }
    CHECK(played >= 17);
}
