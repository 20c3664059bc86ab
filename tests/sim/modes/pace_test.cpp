#include "sim/crawl.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using sim::EventKind;
using sim::WorldStat;

TEST_CASE("Tempo shortens an enemy's rest, and never its warning", "[contract]") {
    const auto timings = [](double tempo) {
        sim::Content content = stock();
        content.enemies[ref<sim::EnemyRow>("prodder").index].interval_spread = 0;
        Fight fight({.enemies = {{"prodder", middle + core::Vec2{250, 0}}}, .god = true, .mode = "contract"}, content);
        fight.world.stats[WorldStat::enemy_tempo] = tempo;
        fight.run_until(EventKind::enemy_attack);
        fight.run_until([&] { return fight.enemy().stance == sim::Stance::moving; });
        const double rested_from = fight.time();
        const double told = fight.run_until(EventKind::enemy_tell).time;
        return std::pair{told - rested_from, fight.run_until(EventKind::enemy_attack).time - told};
    };
    const sim::EnemyRow& row = stock()[ref<sim::EnemyRow>("prodder")];
    const double tempo = GENERATE(1.0, 2.0);
    const auto [rest, warning] = timings(tempo);
    CHECK(rest == at_time(row.move.interval / tempo));
    CHECK(warning == at_time(row.wind_up));
}

TEST_CASE("A wave that overlaps does not wait for stragglers, but the doors do", "[contract]") {
    Crawl run({.floor = 2, .god = true});
    run.world.stats[WorldStat::wave_overlap] = 2;
    run.warp(sim::RoomType::combat);
    const auto leave = [&](std::size_t count) {
        run.world.enemies.resize(count);
        run.run(2);
        return run.world.visit.waves_sent;
    };
    for (sim::Enemy& enemy : run.world.enemies) {
        enemy.pinned = true;
    }
    CHECK(leave(3) == 1);
    CHECK(leave(2) == 2);
    leave(1);
    CHECK_FALSE(run.world.room().cleared);
    leave(0);
    CHECK(run.world.room().cleared);
}

TEST_CASE("The chance that an elite drops an item follows its stat", "[contract]") {
    constexpr int kills = 400;
    const double plenty = GENERATE(0.0, 0.5, 2.0);
    Fight fight({.god = true});
    fight.world.stats[WorldStat::elite_items] = plenty;
    double items = 0;
    for (int kill = 0; kill < kills; ++kill) {
        sim::add_enemy(fight.world, stock(), ref<sim::EnemyRow>("shambler"), {800, 320}, true);
        slay_all(fight);
        items += static_cast<double>(lying(fight.world, sim::PickupKind::item).size());
        fight.world.room().pickups.clear();
    }
    CHECK(items / kills == about_chance(0.18 * plenty, kills));
}
