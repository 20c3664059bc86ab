#include "meatslicer/sim/bosses/forecasts.hpp"
#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::BossMove;
using sim::EventKind;

namespace {

Fight gambrel_fight(std::string_view zone = "kill_floor") {
    return Fight(sim::stage(stock(), {.floor = 3,
                                      .player = {.x = 480, .y = 380, .god = true},
                                      .boss = {{1, ref<sim::BossRow>("the_gambrel")}},
                                      .mode = ref<sim::ModeRow>("contract"),
                                      .zone = ref<sim::ZoneRow>(zone)}));
}

} // namespace

TEST_CASE("The Gambrel rides to the rail, then swings down the lane that it showed and back", "[the_gambrel]") {
    Fight fight = gambrel_fight(GENERATE("kill_floor", ""));
    REQUIRE(fight.run_until(EventKind::boss_tell).move == BossMove::charge);
    const Vec2 from = fight.enemy().position;
    const sim::Rail rail = sim::house_rail(fight.world.room().bounds);
    CHECK(distance(rail.at(rail.nearest_to(from)), from) < 5);
    const Vec2 to = from + fight.enemy().facing * fight.world.boss.value().tell.value().lane;
    const Vec2 player = fight.world.players[0].position;
    CHECK(distance(nearest_on_segment(from, to, player), player) < 1);
    fight.run_until(EventKind::boss_attack);
    fight.run(1.1);
    CHECK(distance(fight.enemy().position, to) < 2);
    CHECK(distance(sim::told_track(fight.world)[0].to, from) < 1);
    fight.run(1.1);
    CHECK(distance(fight.enemy().position, from) < 2);
}

TEST_CASE("A carcass always hurts The Gambrel, but knocks it silly only as it winds up", "[the_gambrel]") {
    const bool winds_up = GENERATE(true, false);
    Fight fight = gambrel_fight();
    fight.run(1);
    if (winds_up) {
        fight.run_until(EventKind::boss_tell);
    }
    sim::Carcass& carcass = std::get<sim::RailState>(fight.world.rule).carcasses.at(0);
    fight.world.room().markers.push_back({"hook", core::Rect::around(fight.enemy().position + Vec2{0, 100}, {1, 1})});
    carcass = {.body = carcass.body, .marker = 1, .swing = {0, -480}, .loosed = 1};
    fight.run(0.3);
    CHECK(fight.damage_to() > 0.015 * fight.enemy().max_hp);
    CHECK(fight.count(EventKind::boss_plate_broke) == (winds_up ? 1 : 0));
    CHECK((fight.enemy().exposure > 1) == winds_up);
    CHECK(!fight.world.boss.value().tell);
}

TEST_CASE("The Gambrel wakes the carcasses, and all but the nearest spit at its target", "[the_gambrel]") {
    Fight fight = gambrel_fight();
    while (fight.run_until(EventKind::boss_tell).move != BossMove::summon) {
    }
    fight.world.hostile_shots.clear();
    fight.run_until(EventKind::boss_attack);
    const Vec2 player = fight.world.players[0].position;
    CHECK(fight.world.hostile_shots.size() >= 5);
    for (const sim::HostileShot& shot : fight.world.hostile_shots) {
        CHECK(distance(shot.position, player) > 90);
        CHECK(dot(normalized(shot.velocity), normalized(player - shot.position)) > 0.999);
    }
}
