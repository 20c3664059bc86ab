#include "sim/cold_store.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;

namespace {

sim::Content with_only(const std::string& pattern) {
    sim::Content content = stock();
    auto& kit = std::get<sim::BestBeforeKit>(content.bosses[ref<sim::BossRow>("best_before").index].kit);
    kit.routine.phases = {{.order = {pattern}}};
    content.bosses[ref<sim::BossRow>("best_before").index].speed = 0;
    return content;
}

Fight mammoth_fight(const sim::Content& content, Vec2 at) {
    return in_cold_store({.floor = 6,
                          .player = {.x = at.x, .y = at.y, .god = true},
                          .boss = {{.type = ref<sim::BossRow>("best_before")}}},
                         content);
}

} // namespace

TEST_CASE("Best Before freezes solid if his slide is led into a chiller, but not twice running", "[best_before]") {
    const bool is_led = GENERATE(true, false);
    const sim::Content content = with_only("toboggan");
    Fight fight = mammoth_fight(content, is_led ? Vec2{643, 462} : Vec2{200, 220});
    fight.run_until(EventKind::boss_attack);
    fight.run(1.2);
    CHECK(count_of(fight, sim::ice_freeze) == (is_led ? 1 : 0));
    CHECK(fight.enemy().exposure == Approx(is_led ? 1.6 : 1.3));
    fight.run(2);
    fight.enemy().frost = 1;
    fight.step();
    CHECK(count_of(fight, sim::ice_freeze) == 1);
}

TEST_CASE("Best Before's leftovers arrive frozen, and one that is kicked at him costs him 4%", "[best_before]") {
    const sim::Content content = with_only("leftovers");
    Fight fight = mammoth_fight(content, {480, 520});
    fight.run_until([&] { return fight.world.enemies.size() == 4; });
    CHECK(count_of(fight, sim::ice_freeze) == 3);
    fight.input.set_move({0, -1});
    fight.run_until([&] { return count_of(fight, sim::ice_shatter) > 0; }, 2);
    CHECK(fight.damage_to() / fight.enemy().max_hp == Approx(0.046).margin(0.007));
}

TEST_CASE("Best Before draws a player in before a sneeze, and blows one away in a blizzard", "[best_before]") {
    const std::string pattern = GENERATE("sneeze", "blizzard");
    const sim::Content content = with_only(pattern);
    Fight fight = mammoth_fight(content, {780, 300});
    fight.run_until(pattern == "sneeze" ? EventKind::boss_tell : EventKind::boss_attack);
    const auto gap = [&] { return distance(fight.world.players[0].position, fight.enemy().position); };
    const double before = gap();
    fight.run(0.5);
    CHECK(gap() - before == Approx(pattern == "sneeze" ? -40 : 40).margin(4));
}

TEST_CASE("Best Before's ice covers the whole floor, and melts", "[best_before]") {
    const sim::Content content = with_only("ice_age");
    Fight fight = mammoth_fight(content, {100, 320});
    const auto is_iced = [&] { return fight.world.room().grip_at({60, 60}) < 1; };
    REQUIRE_FALSE(is_iced());
    fight.run_until(EventKind::boss_attack);
    CHECK(is_iced());
    fight.enemy().pinned = true;
    fight.run(13.9);
    CHECK(is_iced());
    fight.run(0.2);
    CHECK_FALSE(is_iced());
    CHECK(fight.world.room().grip_at(middle) < 1);
}
