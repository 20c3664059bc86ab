#include "meatslicer/bot/bot.hpp"
#include "sim/bosses/routines.hpp"
#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using sim::BossMove;
using sim::EventKind;

namespace {

Fight goat_fight(std::string_view mode, double health = 1, bool god = true) {
    return Fight(
        {.boss = {{health, ref<sim::BossRow>("judas_goat")}}, .at = {300, 420}, .god = god, .floor = 3, .mode = mode});
}

} // namespace

TEST_CASE("Judas Goat is trampled by his own herd only if his target holds the lane until he jumps", "[judas_goat]") {
    const bool holds_lane = GENERATE(true, false);
    // Descent has no zones.
    Fight fight = goat_fight(GENERATE("contract", "descent"));
    fight.run_until([&] { return !fight.world.stampedes.empty(); });
    const sim::Stampede stampede = fight.world.stampedes.front();
    CHECK(stampede.attacker.boss == ref<sim::BossRow>("judas_goat"));
    REQUIRE(stampede.lane.area.contains(fight.world.players[0].position));
    if (holds_lane) {
        CHECK(fight.run_until(EventKind::boss_tell).move == BossMove::leap);
        fight.run(0.25);
    }
    fight.world.setup.god = false;
    fight.input.set_move({0, -1});
    fight.run(holds_lane ? 0.8 : 1.2);
    fight.input.set_move({1, 0});
    fight.run(1);
    fight.input.set_move({});
    fight.run(2);
    CHECK(fight.world.log.damage_taken == 0);
    CHECK(fight.count(EventKind::boss_plate_broke) == (holds_lane ? 1 : 0));
    CHECK((fight.damage_to() > 0.03 * fight.enemy().max_hp) == holds_lane);
    CHECK((fight.enemy().exposure > 1) == holds_lane);
}

TEST_CASE("Judas Goat pays out thirty pieces, which hang in the air and then come for his target", "[judas_goat]") {
    Fight fight = goat_fight("contract", 0.3);
    fight.world.stats[sim::WorldStat::hostile_shot_speed] = 1;
    fight.run_until([&] { return !fight.world.hostile_shots.empty(); });
    fight.run(1.6);
    REQUIRE(fight.world.hostile_shots.size() == 30);
    CHECK(fight.world.hostile_shots.front().velocity == core::Vec2{});
    fight.run(0.2);
    const sim::HostileShot& first = fight.world.hostile_shots.front();
    CHECK(dot(normalized(first.velocity), normalized(fight.world.players[0].position - first.position)) > 0.99);
}

TEST_CASE("The bot steps off Judas Goat's track, and out of his landing and his noose", "[judas_goat]") {
    sim::Content content = stock();
    const std::string pattern = GENERATE("bank_shot", "caper", "lasso");
    auto& kit = std::get<sim::JudasGoatKit>(content.bosses[ref<sim::BossRow>("judas_goat").index].kit);
    kit.routine.phases = {{.order = {pattern}}};
    Fight fight({.boss = {{.type = ref<sim::BossRow>("judas_goat")}}, .at = {300, 420}}, content);
    fight.enemy().hp = fight.enemy().max_hp = 1e6;
    bot::Bot bot(bot::Skill::expert);
    while (fight.time() < 30) {
        fight.input = bot.play(fight.world, content);
        fight.input.dash = false;
        fight.step();
    }
    INFO(pattern);
    CHECK(fight.count(EventKind::boss_tell) >= 6);
    CHECK(fight.count(EventKind::hurt) <= 1);
}
