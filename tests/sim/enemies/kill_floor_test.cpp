#include "meatslicer/sim/enemies/kill_floor.hpp"

#include "meatslicer/sim/warnings.hpp"
#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;
using sim::Stance;

namespace {

sim::Warning warning_in(Fight& fight) {
    const sim::Warnings warnings = sim::warnings_of(fight.world, stock(), fight.enemy());
    REQUIRE(!warnings.empty());
    return warnings[0];
}

} // namespace

TEST_CASE("a Knocker's line follows, so only a step after it locks escapes the bolt", "[kill_floor]") {
    const bool steps_late = GENERATE(false, true);
    Fight fight({.enemies = {{"knocker", {820, 320}}}});
    fight.run_until(EventKind::enemy_tell);
    fight.input.set_move({0, 1});
    fight.run(0.5);
    fight.input.set_move({});
    fight.run(0.65);
    const sim::Warning locked = warning_in(fight);
    CHECK(distance(locked.along, normalized(fight.world.players[0].position - locked.from)) < 1e-6);
    fight.input.set_move({0, steps_late ? 1.0 : 0});
    fight.run_until(EventKind::enemy_attack);
    CHECK(distance(normalized(fight.world.hostile_shots.at(0).velocity), locked.along) < 1e-6);
    fight.run(0.8);
    CHECK((fight.count(EventKind::hurt) == 0) == steps_late);
}

TEST_CASE("a Hosehead's stream turns away from whoever has crossed its ray, and the other way next", "[kill_floor]") {
    const bool crosses = GENERATE(false, true);
    Fight fight({.enemies = {{"hosehead", {700, 320}}}});
    fight.run_until(EventKind::enemy_tell);
    const double side = warning_in(fight).along.y > 0 ? 1 : -1;
    fight.run(0.25);
    fight.input.set_move({0, crosses ? side : 0});
    fight.run(0.7);
    fight.input.set_move({});
    fight.run_until([&] { return fight.enemy().stance == Stance::moving; });
    CHECK(fight.enemy().facing.y * side < -0.9);
    CHECK(fight.world.log.hostile_shots == 18);
    fight.run_until(EventKind::enemy_tell);
    CHECK((fight.count(EventKind::hurt) == 0) == crosses);
    const Vec2 to_player = fight.world.players[0].position - fight.enemy().position;
    CHECK(cross(to_player, warning_in(fight).along) * side > 0);
}

TEST_CASE("a Drain Worm comes up in the ring that it showed, and stays there", "[kill_floor]") {
    const bool leaves = GENERATE(false, true);
    Fight fight({.enemies = {{"drain_worm", {800, 200}}}});
    const double told = fight.run_until(EventKind::enemy_tell).time;
    const sim::Warning ring = warning_in(fight);
    CHECK(fight.enemy().stance == Stance::gone);
    CHECK(ring.from == middle);
    fight.run(0.3);
    fight.input.set_move(leaves ? rotated(fight.enemy().facing, core::pi / 3) : Vec2{});
    CHECK(fight.run_until(EventKind::enemy_attack).time - told == at_time(0.7));
    fight.run(1.7);
    CHECK(fight.enemy().stance != Stance::gone);
    CHECK(distance(fight.enemy().position, ring.from) < 1);
    CHECK((fight.count(EventKind::hurt) == 0) == leaves);
}

TEST_CASE("a Gleaner takes a quarter of the purse, up to ten, and pays half as much again if caught", "[kill_floor]") {
    const auto [purse, taken, repaid] = GENERATE(table<int, int, int>({{0, 0, 0}, {16, 4, 6}, {200, 10, 15}}));
    Fight fight({.enemies = {{"gleaner", {800, 320}}}, .mode = GENERATE("contract", "descent")});
    fight.world.purse = purse;
    CHECK(fight.run_until(EventKind::purse_snatched, 5).amount == taken);
    CHECK(fight.world.purse == purse - taken);
    fight.enemy().worthless = true;
    fight.enemy().burn = {1, 1e6, {sim::DamageKind::burn, {}, 0}};
    fight.world.room().cleared = true;
    fight.run(3);
    CHECK(fight.world.purse == purse - taken + repaid);
    CHECK(fight.count(EventKind::hurt) == 0);
}

TEST_CASE("a Gleaner gets away with its loot, and leaves even if it can reach nothing", "[kill_floor]") {
    const bool is_stuck = GENERATE(false, true);
    Fight fight({.enemies = {{"gleaner", {800, 320}}}, .god = true, .mode = "contract"});
    fight.world.purse = 20;
    fight.enemy().speed *= is_stuck ? 0 : 1;
    const TimedEvent gone = fight.run_until(EventKind::enemy_vanished, 19);
    CHECK(fight.world.enemies.empty());
    CHECK(fight.world.purse == (is_stuck ? 20 : 15));
    CHECK((fight.count(EventKind::hazard_live) > 0 && !fight.world.room().bounds.inset(50).contains(gone.position)) !=
          is_stuck);
}
