#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/parasites.hpp"
#include "meatslicer/sim/staging.hpp"
#include "support/fight.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;
using sim::Stance;

namespace {

void wait_for_latch(Fight& fight) {
    fight.run_until([&] { return sim::is_latched(stock(), fight.enemy()); }, 10);
}

int count_of(const Fight& fight, std::string_view id) {
    return static_cast<int>(std::ranges::count(fight.world.enemies, ref<sim::EnemyRow>(id), &sim::Enemy::type));
}

void kill(sim::Enemy& enemy) {
    enemy.burn = {1, 1e9, {sim::DamageKind::burn}};
}

} // namespace

TEST_CASE("a Fluke does no harm as it lands, bites once 1.1 s later, and drops off", "[the_gut]") {
    Fight fight({.enemies = {{"fluke", {700, 320}}}});
    wait_for_latch(fight);
    const double latched = fight.time();
    fight.input.set_move({0, -1});
    CHECK(fight.run_until(EventKind::hurt).time - latched == at_time(1.1));
    CHECK(fight.enemy().stance == Stance::reeling);
    fight.run(1.2);
    CHECK(fight.world.log.damage_taken == 1);
}

TEST_CASE("every butcher's dash throws off every Fluke", "[the_gut]") {
    for (const sim::ButcherRow& butcher : stock().butchers) {
        INFO(butcher.id);
        Fight fight({.enemies = {{"fluke", {500, 320}, false, 1e6}, {"fluke", {460, 320}, false, 1e6}},
                     .mode = "contract",
                     .butcher = butcher.id});
        wait_for_latch(fight);
        fight.run(0.5);
        REQUIRE(sim::is_latched(stock(), fight.enemy(1)));
        fight.input.set_move({0, 1});
        fight.input.dash = true;
        fight.run(1.2);
        CHECK(fight.enemy(0).stance == Stance::reeling);
        CHECK(fight.enemy(1).exposure == 2);
        CHECK(fight.world.log.damage_taken == 0);
    }
}

TEST_CASE("the bot dashes when a Fluke is on it", "[the_gut]") {
    Fight fight({.enemies = {{"fluke", {500, 320}, false, 1e6}}, .mode = "contract"});
    wait_for_latch(fight);
    bot::Bot bot(bot::Skill::novice);
    for (int tick = 0; tick < 2 * sim::ticks_per_second; ++tick) {
        fight.input = bot.play(fight.world, stock());
        fight.step();
    }
    CHECK(fight.count(EventKind::dashed) >= 1);
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("a Polyp stays put, and can be hurt only for 1.8 s after it looses its seekers", "[the_gut]") {
    Fight fight({.enemies = {{"polyp", {700, 320}, false, 1e6}}, .god = true});
    fight.input.fire = true;
    fight.run_until(EventKind::enemy_attack);
    CHECK(fight.world.hostile_shots.size() == 3);
    CHECK(fight.world.hostile_shots.at(0).homing > 0);
    fight.run(1.85);
    const double while_open = fight.damage_to();
    CHECK(while_open > 0);
    fight.run(1.2);
    CHECK(fight.count(EventKind::guarded) > 0);
    CHECK(fight.damage_to() == while_open);
    CHECK(fight.enemy().position == Vec2{700, 320});
}

TEST_CASE("a Tapeworm trails six links, and grows a head behind any cut but at its tail", "[the_gut]") {
    const auto [cut, heads, links] = GENERATE(table<int, int, int>({{0, 1, 5}, {3, 2, 4}, {6, 1, 5}}));
    Fight fight({.enemies = {{"tapeworm", {880, 100}}}, .at = {80, 560}, .god = true});
    fight.run(6);
    std::vector<sim::Enemy>& worm = fight.world.enemies;
    REQUIRE(worm.size() == 7);
    for (std::size_t piece = 1; piece < worm.size(); ++piece) {
        CHECK(worm[piece].partner == worm[piece - 1].id);
        CHECK(distance(worm[piece].position, worm[piece - 1].position) == Approx(28).margin(4));
        CHECK(worm[piece].worthless);
    }
    kill(worm[cut]);
    fight.run(2.5);
    CHECK(count_of(fight, "tapeworm") == heads);
    CHECK(count_of(fight, "tapeworm_link") == links);
}

TEST_CASE("two Tapeworms that arrive side by side keep their own bodies", "[the_gut]") {
    Fight fight({.enemies = {{"tapeworm", {800, 300}}, {"tapeworm", {800, 334}}}, .god = true});
    fight.run(4);
    CHECK(count_of(fight, "tapeworm") == 2);
    CHECK(count_of(fight, "tapeworm_link") == 12);
}

TEST_CASE("a Peeper holds still under a rough aim, and comes on when the aim is elsewhere", "[the_gut]") {
    const auto [error, moves] = GENERATE(table<double, bool>({{0, false}, {0.4, false}, {0.7, true}, {3, true}}));
    Fight fight({.enemies = {{"peeper", {800, 320}}}});
    fight.enemy().move_cooldown = 1;
    fight.input.set_aim(middle + core::heading(error) * 90);
    fight.run(0.9);
    CHECK((fight.enemy().position.x < 799) == moves);
    CHECK(fight.enemy().exposure == (moves ? 1 : 0.25));
}

TEST_CASE("a look stops a Peeper's glare, and a long one makes it cry", "[the_gut]") {
    const bool looks = GENERATE(false, true);
    Fight fight({.enemies = {{"peeper", {800, 320}}}, .god = true});
    fight.input.set_aim({0, 320});
    fight.run_until([&] { return sim::is_glaring(stock(), fight.enemy()); });
    const double told = fight.time();
    fight.input.set_aim({looks ? 960.0 : 0.0, 320});
    CHECK(fight.run_until(EventKind::enemy_attack).time - told == at_time(looks ? 1 + 0.65 : 0.65));
    CHECK(fight.world.hostile_shots.size() == (looks ? 12 : 1));
}

TEST_CASE("of four players, only the one whom a Peeper is after can stare it down", "[the_gut]") {
    const bool target_looks = GENERATE(false, true);
    constexpr Vec2 spot{800, 320};
    sim::World world = sim::start_run(stock(), {.seed = "1", .partners = {{1}, {2}, {3}}, .god = true});
    sim::Enemy& peeper = *sim::add_enemy(world, stock(), ref<sim::EnemyRow>("peeper"), spot);
    peeper.sigil = 0;
    peeper.move_cooldown = 9;
    sim::Inputs inputs;
    for (const sim::Player& player : world.players) {
        inputs[player.index].set_aim((player.index == peeper.target) == target_looks ? spot : Vec2{0, 320});
    }
    sim::Events events;
    for (int tick = 0; tick < 30; ++tick) {
        sim::step(world, stock(), inputs, events);
    }
    CHECK((world.enemies.at(0).position == spot) == target_looks);
}

TEST_CASE("an aim that never leaves a Peeper still kills it", "[the_gut]") {
    Fight fight({.enemies = {{"peeper", {800, 320}}}, .god = true});
    fight.input.fire = true;
    fight.run_until(EventKind::enemy_died, 6);
}
