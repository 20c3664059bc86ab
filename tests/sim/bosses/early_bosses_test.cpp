#include "sim/bosses/duel.hpp"

#include <algorithm>
#include <cmath>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::BossMove;
using sim::EventKind;

// A boss comes back every nine floors, three tiers higher. Tiers 1 and 2 are met by naming it on another floor.

TEST_CASE("Bone Saw throws a fan of saws, wider when enraged", "[bosses]") {
    const auto [health, count] = GENERATE(table<double, int>({{1, 6}, {0.3, 10}}));
    Duel duel({.hp_fraction = health});
    duel.run_until(EventKind::boss_attack, BossMove::fan);
    check_fan(duel.volleys.back(), {count, 240, 3.2, 8}, 0.28);
}

TEST_CASE("Bone Saw charges on 55% of its attacks, which keep time unless it meets a wall", "[bosses]") {
    const auto [health, interval] = GENERATE(table<double, double>({{1, 3.2}, {0.3, 2.2}}));
    Duel duel({.hp_fraction = health});
    duel.run_to(600);
    double due = 2.2;
    double charges = 0;
    double attacks = 0;
    for (const TimedEvent& event : duel.history) {
        const bool aims = event.kind == EventKind::boss_tell && event.move == BossMove::charge;
        if (aims || (event.kind == EventKind::boss_attack && event.move == BossMove::fan)) {
            REQUIRE(event.time == at_time(due));
            due = event.time + interval;
            charges += aims ? 1 : 0;
            ++attacks;
        } else if (event.kind == EventKind::boss_attack && event.move == BossMove::slam) {
            due = event.time + 1.2;
        }
    }
    CHECK(!duel.attacks(BossMove::slam).empty());
    CHECK(charges / attacks == Approx(0.55).margin(0.1));
}

TEST_CASE("Bone Saw aims for 0.6 s, then runs down the lane it showed at 430 for 0.85 s", "[bosses]") {
    Duel duel({});
    duel.keeps_clear = false;
    duel.world.players[0].position = {880, 320};
    while (!duel.world.boss->tell || duel.world.boss->tell->move != BossMove::charge) {
        duel.body().position = {100, 320};
        duel.step();
    }
    const double aimed = duel.time();
    const Vec2 start = duel.body().position;
    CHECK(duel.world.boss->tell->lane == Approx(430 * 0.85));
    duel.world.players[0].position = {500, 100};
    duel.run_to(aimed + 0.6);
    CHECK(duel.body().position == start);
    duel.run_to(aimed + 0.6 + 0.85);
    CHECK(duel.body().position.x - start.x == Approx(430 * 0.85));
    CHECK(duel.body().position.y == Approx(320));
}

TEST_CASE("Gore Crown's rings grow and quicken by cycle, up to their limits", "[bosses]") {
    const auto [floor, health, count, interval] = GENERATE(table<int, double, int, double>(
        {{2, 1, 12, 2.4}, {2, 0.3, 18, 1.6}, {11, 1, 24, 1.95}, {11, 0.3, 30, 1.2}, {29, 1, 40, 1.2}}));
    Duel duel({.floor = floor, .hp_fraction = health});
    duel.run_to(12);
    check_ring(duel.volleys[0], {count, 170, 4}, count);
    check_rhythm(times_of(duel.volleys), 2.2, interval);
}

TEST_CASE("Gore Crown fans every second attack from tier 1 and doubles every third from tier 2", "[bosses]") {
    const auto [floor, counts] = GENERATE(table<int, std::vector<std::size_t>>({{2, {12, 12, 12, 12, 12, 12, 12}},
                                                                                {4, {16, 4, 16, 4, 16, 4, 16}},
                                                                                {7, {20, 5, 40, 5, 20, 5, 20}},
                                                                                {20, {36, 7, 72, 7, 36, 7, 36}}}));
    Duel duel({.floor = floor, .boss = "gore_crown"});
    duel.run_to(18);
    for (std::size_t attack = 0; attack < counts.size(); ++attack) {
        CHECK(duel.volleys.at(attack).shots.size() == counts[attack]);
    }
    if (floor == 7) {
        check_fan(duel.volleys[1], {5, 260}, 0.22);
        check_ring(duel.volleys[2], {40, 170, 4}, 40);
    }
}

TEST_CASE("Summons come on their own clock, in their tier's numbers and mix", "[bosses]") {
    struct Case {
        DuelSetup setup;
        double interval;
        std::size_t count;
        double exploders;
        double splitters;
        double runners;
    };
    const Case expected =
        GENERATE(Case{{2}, 7, 2, 0, 0, 0.6}, Case{{2, 0.3}, 5, 2, 0, 0, 0.6},
                 Case{{4, 1, 1, "gore_crown"}, 6.5, 3, 0, 0.3, 0.7 * 0.6},
                 Case{{7, 1, 1, "gore_crown"}, 6, 4, 0.25, 0.75 * 0.3, 0.75 * 0.7 * 0.6},
                 Case{{29}, 3.5, 5, 0.25, 0.75 * 0.3, 0.75 * 0.7 * 0.6}, Case{{4}, 5.5, 3, 0, 0, 0},
                 Case{{7, 1, 1, "veal_mother"}, 5.5, 4, 0, 0.3, 0},
                 Case{{10, 1, 1, "veal_mother"}, 5.5, 5, 0.2, 0.8 * 0.3, 0}, Case{{22}, 5.5, 6, 0.2, 0.8 * 0.3, 0});
    CAPTURE(expected.setup.floor, expected.setup.boss);
    Duel duel(expected.setup);
    duel.run_to(400);
    check_rhythm(times_of(duel.summons), 4, expected.interval);
    CHECK(duel.summons[0].minions.size() == expected.count);
    for (const auto& [enemy, share] :
         {std::pair{"exploder", expected.exploders}, {"splitter", expected.splitters}, {"runner", expected.runners}}) {
        CHECK(share_of(duel.summons, enemy) == Approx(share).margin(share > 0 ? 0.1 : 0));
    }
}

TEST_CASE("Knife Floor Crawl marks circles on and around the player", "[bosses]") {
    const auto [floor, health, count, warning, interval] =
        GENERATE(table<int, double, int, double, double>({{3, 1, 3, 0.7, 2.6},
                                                          {3, 0.3, 3, 0.7, 1.8},
                                                          {4, 1, 4, 0.65, 2.45},
                                                          {7, 0.3, 5, 0.6, 1.5},
                                                          {12, 1, 6, 0.55, 2.15}}));
    Duel duel({.floor = floor, .hp_fraction = health, .boss = "knife_floor_crawl"});
    duel.run_to(20);
    check_rhythm(duel.attacks(BossMove::knives), 2.2, interval);
    Release first = duel.marks[0];
    const auto dashes = duel.attacks(BossMove::charge);
    const bool leaves_one_behind = floor > 3 && !dashes.empty() && dashes[0] == first.time;
    check_circles(first, count + (leaves_one_behind ? 1 : 0), 34, warning, 1.1);
    CHECK(first.hazards[0].position == first.player_at);
    first.hazards.resize(count);
    for (const sim::Hazard& circle : first.hazards) {
        CHECK(core::Rect::around(first.player_at, {130, 130}).contains(circle.position));
    }
}

TEST_CASE("Knife Floor Crawl's warning and interval have floors", "[bosses]") {
    Duel duel({.floor = 30});
    duel.run_to(40);
    CHECK(duel.marks[0].hazards[0].full_warning == Approx(0.45));
    const auto times = duel.attacks(BossMove::knives);
    double shortest = 99;
    for (std::size_t index = 1; index < times.size(); ++index) {
        shortest = std::min(shortest, times[index] - times[index - 1]);
    }
    CHECK(shortest == at_time(1.3, 1));
}

TEST_CASE("From tier 1 the first knife circle follows at 140 for 0.4 s", "[bosses]") {
    const auto [floor, followed] = GENERATE(table<int, double>({{3, 0}, {4, 140 * 0.4}}));
    Duel duel({.floor = floor, .boss = "knife_floor_crawl"});
    duel.keeps_clear = false;
    duel.run_to(2.2);
    const Vec2 start = duel.world.hazards.at(0).position;
    duel.world.players[0].position = start + Vec2{300, 0};
    duel.run_to(2.8);
    CHECK(duel.world.hazards.at(0).position.x - start.x == Approx(followed).margin(2.5));
}

TEST_CASE("Knife Floor Crawl adds a fan from tier 2", "[bosses]") {
    const auto [floor, count] = GENERATE(table<int, int>({{4, 0}, {7, 4}, {12, 5}, {21, 6}}));
    Duel duel({.floor = floor, .boss = "knife_floor_crawl"});
    duel.run_to(2.3);
    REQUIRE(duel.volleys.size() == (count > 0 ? 1 : 0));
    if (count > 0) {
        check_fan(duel.volleys[0], {count, 300}, 0.2);
    }
}

TEST_CASE("Knife Floor Crawl dashes by chance, twice from tier 3", "[bosses]") {
    const auto [floor, health, chance, dashes] =
        GENERATE(table<int, double, double, int>({{3, 1, 0.3, 1}, {3, 0.3, 0.5, 1}, {7, 1, 0.46, 1}, {21, 1, 0.6, 2}}));
    Duel duel({.floor = floor, .hp_fraction = health, .boss = "knife_floor_crawl"});
    duel.run_until(EventKind::boss_attack, BossMove::charge);
    CHECK(core::length(duel.world.boss->dash) == Approx(320));
    CHECK(duel.world.boss->dash_left == Approx(0.5));
    const auto is_underfoot = [&](const sim::Hazard& hazard) { return hazard.position == duel.marks.back().boss_at; };
    CHECK(std::ranges::any_of(duel.world.hazards, is_underfoot) == (floor > 3));
    duel.run_to(duel.time() + 1);
    CHECK(std::ssize(duel.attacks(BossMove::charge)) == dashes);
    duel.run_to(700);
    const auto count = [&](BossMove move) { return static_cast<double>(duel.attacks(move).size()); };
    CHECK(count(BossMove::charge) / dashes / count(BossMove::knives) == Approx(chance).margin(0.07));
}

TEST_CASE("Veal Mother fans homing syringes, nine from tier 3", "[bosses]") {
    const auto [floor, count] = GENERATE(table<int, int>({{4, 5}, {10, 5}, {13, 9}}));
    Duel duel({.floor = floor, .boss = "veal_mother"});
    duel.run_to(13);
    check_fan(duel.volleys[0], {count, 190, 3.2}, 0.18);
    CHECK(duel.volleys[0].shots[0].homing == 1.2);
    check_rhythm(times_of(duel.volleys), 2.2, 3.4);
}

TEST_CASE("Below half health Veal Mother shelters behind two escorts, once", "[bosses]") {
    const auto [floor, count] = GENERATE(table<int, int>({{4, 10}, {7, 12}, {10, 14}, {22, 16}}));
    Duel duel({.floor = floor, .hp_fraction = 0.5, .boss = "veal_mother"});
    duel.run_to(1);
    CHECK(duel.summons.empty());
    const double free_speed = core::length(duel.body().velocity);
    duel.wound_to(0.49);
    duel.run_to(2);
    CHECK(core::length(duel.body().velocity) == Approx(free_speed / 2).epsilon(0.02));
    duel.run_to(6);
    REQUIRE(duel.summons[0].minions.size() == 2);
    CHECK(share_of({duel.summons[0]}, "splitter") == 1);
    CHECK(std::ranges::all_of(duel.summons[0].minions, &sim::Enemy::elite));
    check_ring(duel.volleys[0], {count, 175}, count);
    check_rhythm(times_of(duel.volleys), 1 + 1.6, 1.6);

    for (const double exposure : {0.35, 1.0}) {
        duel.world.enemies.erase(std::ranges::find_if(duel.world.enemies, &sim::Enemy::elite));
        duel.step();
        CHECK(duel.body().exposure == exposure);
    }
    duel.wound_to(0.3);
    duel.run_to(20);
    CHECK(std::ranges::none_of(duel.world.enemies, &sim::Enemy::elite));
    check_rhythm(duel.attacks(BossMove::fan), 1 + 4 * 1.6, 2.4);
    CHECK(duel.summons.back().time - duel.summons[duel.summons.size() - 2].time == at_time(3.8));
}
