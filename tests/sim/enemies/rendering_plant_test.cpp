#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/plant_enemies.hpp"
#include "meatslicer/sim/warnings.hpp"
#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;

namespace {

void finish_off(sim::Enemy& enemy) {
    enemy.burn = {1, 1e9, {sim::DamageKind::burn, {}}};
}

} // namespace

TEST_CASE("a Reclaimer raises a corpse once, for no reward, unless it has been trodden on", "[rendering_plant]") {
    const bool treads = GENERATE(false, true);
    Fight fight({.enemies = {{"reclaimer", {760, 320}}, dummy(0, 150)}, .god = true, .mode = "contract"});
    finish_off(fight.enemy(1));
    fight.step();
    REQUIRE(fight.world.remains.size() == 1);
    fight.world.players[0].position = middle + Vec2{0, treads ? 130.0 : 0};
    fight.run(3);
    REQUIRE(fight.world.enemies.size() == (treads ? 1U : 2U));
    if (!treads) {
        CHECK(fight.world.enemies[1].worthless);
        finish_off(fight.world.enemies[1]);
        fight.run(6);
        CHECK(fight.world.enemies.size() == 1);
    }
}

TEST_CASE("nothing is left to raise in Descent", "[rendering_plant]") {
    Fight fight({.enemies = {dummy(0, 150)}});
    finish_off(fight.enemy());
    fight.step();
    CHECK(!fight.alive());
    CHECK(fight.world.remains.empty());
}

TEST_CASE("a Clocker fires on four beats, and spares whoever steps back against the clock", "[rendering_plant]") {
    const auto [turn, is_hit] = GENERATE(table<double, bool>({{0, true}, {0.39, true}, {-0.2, false}}));
    Fight fight({.enemies = {{"clocker", {720, 320}}}, .seed = GENERATE(1, 2)});
    fight.run_until(EventKind::enemy_tell);
    CHECK(sim::warnings_of(fight.world, stock(), fight.enemy()).size() == 4);
    fight.world.players[0].position = fight.enemy().position + rotated(fight.enemy().facing, turn) * 240;
    fight.run_until([&] { return fight.enemy().stance == sim::Stance::moving; });
    const std::vector<double> times = fight.times(EventKind::enemy_attack);
    REQUIRE(times.size() == 4);
    for (std::size_t blow = 0; blow < times.size(); ++blow) {
        CHECK(times[blow] == Approx(std::round(times[0] * 2) / 2 + 0.5 * blow));
    }
    CHECK((fight.count(EventKind::hurt) > 0) == is_hit);
}

TEST_CASE("a Skimmer sends back each shot that it swallows, and is open afterwards", "[rendering_plant]") {
    const int fed = GENERATE(0, 2);
    Fight fight({.enemies = {{.type = "skimmer", .at = {640, 320}, .hp = 1000}}, .god = true});
    fight.run_until([&] { return sim::is_gaping(stock(), fight.enemy()); });
    for (int shot = 0; shot < fed; ++shot) {
        fight.fire_once();
    }
    fight.run_until([&] { return fight.enemy().stance == sim::Stance::moving; });
    CHECK(fight.damage_to() == 0);
    CHECK(fight.world.log.hostile_shots == 3 + fed);
    fight.fire_once();
    fight.run(0.5);
    CHECK(fight.damage_to() > 0);
}

TEST_CASE("a Chandler's candle blows 0.55 s after it is trodden near or shot, on friend and foe", "[rendering_plant]") {
    const bool shoots = GENERATE(false, true);
    Fight fight({.enemies = {{"chandler", {760, 320}}, dummy(0, 230, 1000)}});
    fight.run_until(EventKind::enemy_attack);
    finish_off(fight.enemy());
    fight.run(2);
    REQUIRE(fight.world.mines.size() == 1);
    const Vec2 candle = fight.world.mines[0].position;
    CHECK(distance(candle, middle) == Approx(135));
    fight.enemy(1).position = candle - Vec2{40, 0};
    if (shoots) {
        fight.input.set_aim(candle);
        fight.fire_once();
    } else {
        fight.world.players[0].position = candle + Vec2{50, 0};
    }
    const double lit = fight.run_until(EventKind::rule_acted, 0.5).time;
    CHECK(fight.run_until(EventKind::hostile_blast).time - lit == at_time(0.55));
    CHECK(fight.count(EventKind::hurt) == (shoots ? 0 : 1));
    CHECK(fight.damage_to(1) == Approx(600).margin(20));
    CHECK(fight.world.log.hostile_shots == 6);
}

TEST_CASE("the bot stops feeding a Skimmer once it has seen it gape", "[rendering_plant]") {
    Fight fight({.enemies = {{.type = "skimmer", .at = {700, 320}, .hp = 1000}}, .god = true});
    bot::Bot bot(bot::Skill::average);
    while (fight.count(EventKind::enemy_tell) == 0) {
        fight.input = bot.play(fight.world, stock());
        fight.step();
        if (sim::is_gaping(stock(), fight.enemy()) && fight.enemy().stance_time < 0.8) {
            REQUIRE(!fight.input.fire);
        }
    }
}
