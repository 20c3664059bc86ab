#include "meatslicer/sim/warnings.hpp"
#include "support/fight.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;
using sim::Stance;

namespace {

void put_player(Fight& fight, Vec2 at) {
    fight.world.players[0].previous = fight.world.players[0].position = at;
}

bool was_hurt(const Fight& fight) {
    return fight.world.log.damage_taken > 0;
}

} // namespace

TEST_CASE("a Baster's squirt burns whoever stays in its line", "[smokehouse]") {
    const bool steps_aside = GENERATE(false, true);
    Fight fight({.enemies = {{"baster", {680, 320}}}});
    const double squirted = fight.run_until(EventKind::enemy_attack).time;
    put_player(fight, middle + core::right_of(fight.enemy().facing) * (steps_aside ? 40 : 0));
    fight.enemy().pinned = true;
    fight.run(2);
    CHECK(was_hurt(fight) == !steps_aside);
    if (!steps_aside) {
        CHECK(fight.times(EventKind::hurt).at(0) - squirted >= 0.7);
        CHECK(fight.world.log.last_attacker.enemy == ref<sim::EnemyRow>("baster"));
    }
}

TEST_CASE("fire runs up a Baster's trail and cooks it", "[smokehouse]") {
    Fight fight({.enemies = {{"baster", {660, 320}}}, .god = true});
    fight.enemy().move_cooldown = 60;
    fight.run(4);
    REQUIRE(fight.world.grease.patches.size() > 8);
    fight.world.grease.patches.front().lit = 0;
    fight.run_until([&] { return !fight.alive(); }, 6);
}

TEST_CASE("a Bellows burns within its cone, blows beyond it, and does neither through cover", "[smokehouse]") {
    const auto [place, has_pillar, burns, blows] =
        GENERATE(table<Vec2, bool, bool, bool>({{{480, 320}, false, true, true},
                                                {{380, 320}, false, false, true},
                                                {{660, 420}, false, false, false},
                                                {{480, 320}, true, false, false}}));
    Fight fight({.enemies = {{"bellows", {680, 320}}}});
    fight.enemy().speed = 0;
    fight.run_until(EventKind::enemy_tell);
    put_player(fight, place);
    if (has_pillar) {
        fight.world.room().props.push_back({sim::PropKind::pillar, core::Rect::around({560, 320}, {26, 26})});
    }
    fight.run(0.7);
    CHECK_FALSE(was_hurt(fight));
    fight.run(1.3);
    CHECK(was_hurt(fight) == burns);
    CHECK((fight.world.players[0].position.x < place.x - 50) == blows);
}

TEST_CASE("a Banger leaps a wall to where its target is heading, and misses one who turns", "[smokehouse]") {
    const bool turns = GENERATE(false, true);
    Fight fight({.enemies = {{"banger", {700, 320}}}, .at = {480, 150}});
    fight.world.room().props.push_back({sim::PropKind::block, {580, 48, 620, 592}});
    fight.run_until(EventKind::enemy_tell);
    fight.input.set_move({0, 1});
    fight.run_until([&] { return fight.enemy().stance == Stance::leaping; });
    const Vec2 mark = sim::warnings_of(fight.world, stock(), fight.enemy())[0].from;
    CHECK(mark.y > fight.world.players[0].position.y + 80);
    fight.run(0.3);
    fight.input.set_move({0, turns ? -1.0 : 1.0});
    CHECK(core::distance(fight.run_until(EventKind::enemy_landed).position, mark) < 1);
    CHECK(was_hurt(fight) == !turns);
}

TEST_CASE("a Banger that lands in grease lights it, and cooks", "[smokehouse]") {
    Fight fight({.enemies = {{"banger", {700, 320}}}, .god = true});
    fight.world.grease.patches.push_back({.position = middle});
    fight.run_until(EventKind::enemy_landed);
    fight.run(1.5);
    CHECK(fight.damage_to() > 13);
}

TEST_CASE("a Kipper's bones go through its target and come back wide", "[smokehouse]") {
    const auto [aside, steps_back, is_hit] =
        GENERATE(table<double, bool, bool>({{0, false, true}, {75, false, true}, {75, true, false}}));
    Fight fight({.enemies = {{"kipper", {730, 320}}}});
    fight.run_until(EventKind::enemy_attack);
    fight.enemy().pinned = true;
    put_player(fight, middle + Vec2{0, aside});
    fight.run(1.1);
    CHECK(was_hurt(fight) == (aside == 0));
    put_player(fight, middle + Vec2{0, steps_back ? 0 : aside});
    fight.run(1.4);
    CHECK(was_hurt(fight) == is_hit);
}

TEST_CASE("a Kipper's smoke spoils shots from outside it", "[smokehouse]") {
    const auto damage_from = [](double gap) {
        Fight fight({.enemies = {{.type = "kipper", .at = middle + Vec2{gap, 0}, .hp = 1000, .pinned = true}}});
        fight.world.players[0].stats[sim::Stat::crit_chance] = 0;
        fight.fire_once();
        fight.run(1);
        return fight.damage_to();
    };
    REQUIRE(damage_from(120) > 0);
    CHECK(damage_from(150) == Approx(0.45 * damage_from(120)));
}
