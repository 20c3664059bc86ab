#include "support/fight.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::test;
using sim::EventKind;

namespace {

Fight in_his_pit(double health) {
    return Fight(sim::stage(stock(), {.floor = 6,
                                      .player = {.god = true},
                                      .boss = {{health, ref<sim::BossRow>("the_pitmaster")}},
                                      .mode = ref<sim::ModeRow>("contract"),
                                      .zone = ref<sim::ZoneRow>("smokehouse")}));
}

} // namespace

TEST_CASE("The Pitmaster blows his lid if he is lured into a brazier, and not at a bare wall", "[the_pitmaster]") {
    const bool is_lured = GENERATE(true, false);
    Fight fight = in_his_pit(1);
    std::get<sim::GreaseState>(fight.world.rule).next_spit = 1000;
    // His second pattern is the charge.
    std::get<sim::PitmasterMind>(fight.world.boss.value().mind).place.pattern = 1;
    const double y = is_lured ? 467 : 320;
    fight.run_until([&] {
        fight.enemy().position = {400, y};
        fight.world.players[0].position = {750, y};
        return fight.count(EventKind::boss_tell) > 0;
    });
    fight.run(4);
    CHECK(fight.count(EventKind::boss_plate_broke) == (is_lured ? 1 : 0));
    CHECK((fight.damage_to() > 0.03 * fight.enemy().max_hp) == is_lured);
}

TEST_CASE("The Pitmaster lights what he pours in any room, and his own fire does him no harm", "[the_pitmaster]") {
    Fight fight({.boss = {{GENERATE(1.0, 0.6, 0.3), ref<sim::BossRow>("the_pitmaster")}}, .god = true, .floor = 6});
    fight.run_until(
        [&] { return std::ranges::count_if(fight.world.grease.patches, &sim::GreasePatch::has_caught) > 20; }, 9);
    fight.run(8);
    CHECK(fight.count(EventKind::boss_plate_broke) == 0);
    CHECK(fight.damage_to() == 0);
}
