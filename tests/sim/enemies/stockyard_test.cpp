#include "meatslicer/sim/warnings.hpp"
#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;
using sim::Stance;
using Shape = sim::Warning::Shape;

namespace {

sim::Warning only_warning(Fight& fight, int index = 0) {
    const sim::Warnings warnings = sim::warnings_of(fight.world, stock(), fight.enemy(index));
    REQUIRE(warnings.size() == 1);
    return warnings[0];
}

void put_player(Fight& fight, Vec2 at) {
    fight.world.players[0].previous = fight.world.players[0].position = at;
}

void add_pillar(Fight& fight, Vec2 at) {
    fight.world.room().props.push_back({.kind = sim::PropKind::pillar, .area = core::Rect::around(at, {30, 30})});
}

} // namespace

TEST_CASE("a Ramrod runs the lane that it showed, and hurts only who stays in it", "[stockyard]") {
    const bool steps_aside = GENERATE(false, true);
    const bool has_pillar = GENERATE(false, true);
    Fight fight({.enemies = {{"ramrod", {700, 320}}}});
    if (has_pillar) {
        add_pillar(fight, {300, 320});
    }
    const double told = fight.run_until(EventKind::enemy_tell).time;
    const sim::Warning lane = only_warning(fight);
    CHECK(lane.shape == Shape::track);
    CHECK(lane.end().x == Approx((has_pillar ? 330 : 48) + 21).margin(10));
    put_player(fight, middle + Vec2{0, steps_aside ? 45.0 : 0});
    CHECK(fight.run_until(EventKind::enemy_attack).time - told == at_time(0.8));
    CHECK(distance(fight.run_until(EventKind::enemy_crashed).position, lane.end()) < 1);
    CHECK((fight.count(EventKind::hurt) == 0) == steps_aside);
}

TEST_CASE("a Ramrod that has hit a wall is harmless and takes double, for a while", "[stockyard]") {
    Fight fight({.enemies = {{.type = "ramrod", .at = {700, 320}, .hp = 1000}}});
    fight.run_until(EventKind::enemy_tell);
    put_player(fight, {480, 500});
    const TimedEvent crash = fight.run_until(EventKind::enemy_crashed);
    put_player(fight, crash.position + Vec2{38, 0});
    fight.world.players[0].stats[sim::Stat::crit_chance] = 0;
    fight.input.set_aim(crash.position);
    fight.fire_once();
    fight.run(0.5);
    CHECK(fight.damage_to() == Approx(2 * stock()[stock().rules.player.sidearm].damage));
    CHECK(fight.count(EventKind::hurt) == 0);
    fight.run_until([&] { return fight.enemy().stance == Stance::moving; });
    CHECK(fight.time() - crash.time == at_time(1.5));
    CHECK(fight.enemy().exposure == 1);
}

TEST_CASE("a Prodder's shots fly down its rays, and a butcher fits between two", "[stockyard]") {
    const bool finds_gap = GENERATE(false, true);
    Fight fight({.enemies = {{"prodder", {730, 320}}}});
    fight.run_until(EventKind::enemy_tell);
    const sim::Warning fan = only_warning(fight);
    REQUIRE(fan.count == 5);
    put_player(fight, fan.from + rotated(fan.along, fan.gap * (finds_gap ? 2.5 : 3)) * 200);
    fight.run_until(EventKind::enemy_attack);
    REQUIRE(fight.world.hostile_shots.size() == 5);
    for (int ray = 0; ray < 5; ++ray) {
        CHECK(distance(normalized(fight.world.hostile_shots[ray].velocity), rotated(fan.along, fan.gap * ray)) < 1e-6);
    }
    fight.run(1.5);
    CHECK((fight.count(EventKind::hurt) == 0) == finds_gap);
}

TEST_CASE("an elite Prodder's second fan is warned of, and goes down the first one's gaps", "[stockyard]") {
    Fight fight({.enemies = {{"prodder", {730, 320}, true}}, .god = true});
    fight.run_until(EventKind::enemy_tell);
    const sim::Warning first = only_warning(fight);
    fight.run_until(EventKind::enemy_attack);
    put_player(fight, {480, 200});
    fight.run(0.4);
    const sim::Warning second = only_warning(fight);
    CHECK(second.count == 4);
    CHECK(distance(second.along, rotated(first.along, first.gap / 2)) < 1e-6);
    fight.run(0.4);
    CHECK(fight.world.log.hostile_shots == 9);
}

TEST_CASE("a Slopper hides, and lobs three at where you stand, which a walk escapes", "[stockyard]") {
    const bool walks = GENERATE(false, true);
    Fight fight({.enemies = {{"slopper", {700, 220}}}, .at = {400, 150}});
    add_pillar(fight, {640, 150});
    fight.enemy().move_cooldown = 8;
    fight.run_until(EventKind::enemy_tell);
    CHECK(fight.enemy().position.x > 670);
    CHECK(fight.enemy().position.y == Approx(150).margin(15));
    fight.input.set_move({0, walks ? 1.0 : 0});
    for (int ladle = 0; ladle < 3; ++ladle) {
        fight.run_until(EventKind::enemy_attack);
        const sim::Hazard& slop = fight.world.hazards.back();
        CHECK(distance(slop.position, fight.world.players[0].position) < 15);
        CHECK(distance(slop.origin.value_or(Vec2{}), fight.enemy().position) < 2);
    }
    fight.run(1.5);
    CHECK(fight.count(EventKind::enemy_attack) == 3);
    CHECK((fight.count(EventKind::hurt) == 0) == walks);
}

TEST_CASE("two Yokels' chain hurts once it is taut, and not while one is stunned", "[stockyard]") {
    const bool is_stunned = GENERATE(false, true);
    Fight fight({.enemies = {{"yokel", {480, 170}}, {"yokel", {480, 470}}}});
    fight.run(0.7);
    CHECK(only_warning(fight).left > 0);
    CHECK(fight.count(EventKind::hurt) == 0);
    fight.enemy(1).stunned = is_stunned ? 1 : 0;
    fight.run(0.3);
    CHECK((only_warning(fight).left > 0) == is_stunned);
    CHECK((fight.count(EventKind::hurt) == 0) == is_stunned);
}

TEST_CASE("Yokels spread out, and walk their chain over whoever stands still", "[stockyard]") {
    Fight fight({.enemies = {{"yokel", {800, 300}}, {"yokel", {800, 340}}}});
    fight.run_until(EventKind::hurt, 12);
    CHECK(only_warning(fight).length == Approx(200).margin(30));
    CHECK(distance(fight.enemy(0).position, middle) > 70);
    CHECK(distance(fight.enemy(1).position, middle) > 70);
}

TEST_CASE("a Yokel that loses its partner reels, and then whirls the chain where it warned", "[stockyard]") {
    const double gap = GENERATE(80.0, 105.0);
    Fight fight({.enemies = {{"yokel", {700, 220}}, {"yokel", {700, 420}}}});
    fight.run(1);
    fight.world.enemies.pop_back();
    fight.step();
    CHECK(fight.enemy().stance == Stance::reeling);
    fight.run_until(EventKind::enemy_tell);
    fight.run(0.6);
    const sim::Warning swing = only_warning(fight);
    CHECK(swing.shape == Shape::swing);
    put_player(fight, swing.from - Vec2{gap, 0});
    fight.run(0.5);
    CHECK((fight.count(EventKind::hurt) > 0) == (gap < swing.radius));
}

TEST_CASE("a shell soaks up damage first, and the fireproof do not burn", "[enemies]") {
    sim::Content content = stock();
    content.enemies[0].fireproof = true;
    Fight fight({.enemies = {dummy(100)}}, content);
    fight.world.players[0].stats[sim::Stat::crit_chance] = 0;
    fight.enemy().burn = {5, 100, {sim::DamageKind::burn, {}, 0}};
    fight.run(1);
    CHECK(fight.damage_to() == 0);
    fight.enemy().shell = 3;
    fight.fire_once();
    fight.run(0.5);
    CHECK(fight.damage_to() == Approx(content[content.rules.player.sidearm].damage - 3));
    CHECK(fight.enemy().shell == 0);
}
