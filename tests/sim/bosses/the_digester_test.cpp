#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using sim::EventKind;

namespace {

sim::Content with_only(const std::string& pattern) {
    sim::Content content = stock();
    auto& kit = std::get<sim::DigesterKit>(content.bosses[ref<sim::BossRow>("the_digester").index].kit);
    kit.routine.phases = {{.order = {pattern}}};
    return content;
}

FightSetup meeting(double health = 1) {
    return {.boss = {{health, ref<sim::BossRow>("the_digester")}}, .at = {300, 420}, .god = true};
}

} // namespace

TEST_CASE("The Digester does everything on a beat", "[the_digester]") {
    Fight fight(meeting(GENERATE(1.0, 0.6, 0.3)));
    fight.run(40);
    REQUIRE(fight.count(EventKind::boss_attack) > 20);
    for (const EventKind kind : {EventKind::boss_tell, EventKind::boss_attack}) {
        for (const double time : fight.times(kind)) {
            CHECK(time * 2 == Approx(std::round(time * 2)));
        }
    }
}

TEST_CASE("The Digester is dented once by a press that it stands under, and reels off the bed", "[the_digester]") {
    const bool is_on_bed = GENERATE(true, false);
    Fight fight(sim::stage(stock(), {.player = {.x = 480, .y = 560, .god = true},
                                     .boss = {{1, ref<sim::BossRow>("the_digester")}},
                                     .mode = ref<sim::ModeRow>("contract"),
                                     .zone = ref<sim::ZoneRow>("rendering_plant")}));
    fight.run_until([&] { return !fight.world.machine_strokes.empty(); });
    const sim::MachineStroke press = fight.world.machine_strokes.front();
    fight.enemy().position = is_on_bed ? press.area.centre() : middle;
    fight.run(1.2);
    CHECK((fight.enemy().exposure > 1) == is_on_bed);
    fight.run(2.8);
    CHECK(fight.count(EventKind::boss_plate_broke) == (is_on_bed ? 1 : 0));
    CHECK(fight.damage_to() == Approx(is_on_bed ? 0.025 * fight.enemy().max_hp : 0));
    CHECK(!press.catches(fight.enemy().position, fight.enemy().radius));
}

TEST_CASE("The Digester's production line leaves one row open from wall to wall", "[the_digester]") {
    const sim::Content content = with_only("production_line");
    const auto [y, is_hit] = GENERATE(table<double, bool>({{530, true}, {428, false}}));
    FightSetup setup = meeting();
    setup.at = {200, 530};
    setup.god = false;
    Fight fight(setup, content);
    fight.run_until(EventKind::boss_tell);
    fight.world.players[0].position.y = y;
    fight.run(4.9);
    CHECK((fight.count(EventKind::hurt) > 0) == is_hit);
}

TEST_CASE("The Digester's intake drags its target in, more slowly than he can walk", "[the_digester]") {
    const sim::Content content = with_only("intake");
    Fight fight(meeting(), content);
    fight.run_until(EventKind::boss_attack);
    const auto gap = [&] { return distance(fight.world.players[0].position, fight.enemy().position); };
    const double before = gap();
    fight.run(1);
    CHECK(before - gap() == Approx(62));
    fight.input.set_move(normalized(fight.world.players[0].position - fight.enemy().position));
    fight.run(1);
    CHECK(gap() > before);
}
