#include "sim/bosses/duel.hpp"

#include "meatslicer/sim/validity.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::BossMove;
using sim::EventKind;

TEST_CASE("Each floor's boss appears above the centre with its scaled health and speed", "[bosses]") {
    struct Row {
        std::string_view id;
        double hp;
        double speed;
        double push;
        double radius;
    };
    const std::array<Row, 9> rows{{{"bone_saw", 520, 60, 3, 45},
                                   {"gore_crown", 600, 42, 3, 48},
                                   {"knife_floor_crawl", 560, 75, 3, 45},
                                   {"veal_mother", 640, 34, 3, 52},
                                   {"the_flenser", 460, 96, 3.5, 40},
                                   {"hook_choir", 580, 46, 2.5, 50},
                                   {"plate_father", 700, 38, 2.4, 54},
                                   {"auger_prime", 600, 52, 2.7, 48},
                                   {"the_scald", 620, 40, 2.4, 50}}};
    const int floor = GENERATE(range(1, 20));
    const Row& row = rows[(floor - 1) % 9];
    const int cycle = (floor - 1) / 3;
    const double speed = row.speed * (1 + 0.1 * cycle);
    Duel duel({.floor = floor});
    CHECK(stock()[duel.body().boss].id == row.id);
    CHECK(duel.body().position == Vec2{480, 220});
    CHECK(duel.body().radius == row.radius);
    CHECK(duel.body().max_hp == Approx(row.hp * (1 + 0.3 * (floor - 1))));
    duel.step();
    CHECK(duel.body().position.y - 220 == Approx(speed * row.push / 3600));
}

TEST_CASE("Below 35% a boss enrages once and moves 1.35 times as fast", "[bosses]") {
    Duel duel({.floor = 2, .hp_fraction = 0.351});
    duel.run_to(1);
    const double calm = core::length(duel.body().velocity);
    CHECK(!duel.world.boss->enraged);
    duel.wound_to(0.349);
    duel.run_to(2);
    CHECK(core::length(duel.body().velocity) == Approx(calm * 1.35).epsilon(1e-3));
    CHECK(duel.times_of(EventKind::boss_enraged, BossMove::fan).size() == 1);
}

TEST_CASE("A boss's touch deals 2", "[bosses]") {
    Duel duel({.floor = GENERATE(1, 2, 3, 4, 5, 7, 8, 9), .god = false});
    duel.keeps_clear = false;
    duel.world.players[0].position = duel.body().position;
    duel.step();
    CHECK(duel.world.players[0].hp == 4);
}

TEST_CASE("A boss's death takes its minions, shots and ground with it, for no reward", "[bosses]") {
    Duel duel({.floor = GENERATE(2, 6, 8, 9)});
    duel.keeps_clear = false;
    duel.run_to(4.8);
    REQUIRE(duel.world.hostile_shots.size() + duel.world.hazards.size() > 0);
    duel.body().hp = 0.01;
    duel.body().burn = {1, 100, {sim::DamageKind::burn, {}}};
    duel.run_to(5);
    CHECK(duel.world.enemies.empty());
    CHECK(duel.world.hostile_shots.empty());
    CHECK(duel.world.hazards.empty());
    CHECK(duel.world.log.kills == 1);
}

TEST_CASE("Whatever the boss, tier and health, a tell comes before anything that can hurt", "[bosses]") {
    const int index = GENERATE(range(0, 10));
    const int floor = GENERATE(1, 13, 999);
    const sim::BossRow& row = stock().bosses.at(index);
    CAPTURE(row.id, floor);
    Duel duel({.floor = floor, .seed = floor + index, .boss = row.id});
    core::Random random{static_cast<std::uint64_t>(floor)};
    for (int second = 1; second < 60; ++second) {
        duel.input.set_move(core::heading(random.between(0, core::tau)));
        duel.wound_to(1 - second / 60.0);
        duel.run_to(second);
        const auto fault = sim::find_fault(duel.world, stock());
        REQUIRE((fault ? fault->path + ": " + fault->cause : "").empty());
    }
    const auto was_told = [&](double time) {
        return std::ranges::any_of(duel.history, [&](const TimedEvent& event) {
            const double lead = time - event.time;
            // Plate Father's stagger can stretch a tell.
            const double latest = event.amount + (row.id == "plate_father" ? 0.5 : 0.05);
            return event.kind == EventKind::boss_tell && lead > 0.28 && lead < latest;
        });
    };
    CHECK(duel.volleys.size() + duel.marks.size() + duel.attacks(BossMove::charge).size() > 5);
    for (const auto& times : {times_of(duel.volleys), duel.attacks(BossMove::charge), duel.attacks(BossMove::summon)}) {
        for (const double time : times) {
            CAPTURE(time);
            // Hook Choir arrives with its hooks out.
            CHECK((time < 0.1 || was_told(time)));
        }
    }
    for (const Release& release : duel.marks) {
        CHECK(std::ranges::min(release.hazards, {}, &sim::Hazard::full_warning).full_warning >= 0.3);
    }
}

TEST_CASE("Boss tables that the rules could not run on are refused by place", "[bosses]") {
    using Rows = std::vector<sim::BossRow>;
    const auto foreman = [](Rows & rows) -> auto& {
        return std::get<sim::ForemanKit>(rows[9].kit);
    };
    const std::vector<std::pair<std::string, std::function<void(Rows&)>>> breakages{
        {"bosses[0].hp", [](Rows& rows) { rows[0].hp = 0; }},
        {"bosses[2].radius", [](Rows& rows) { rows[2].radius = 400; }},
        {"bosses[3].kit.veal_mother.escort", [](Rows& rows) { std::get<sim::VealMotherKit>(rows[3].kit).escort = {}; }},
        {"bosses[9].kit.the_foreman.shifts", [&](Rows& rows) { foreman(rows).shifts[1].jobs.clear(); }},
        {"bosses[9].kit.the_foreman.line.gap", [&](Rows& rows) { foreman(rows).line.gap = 0; }}};
    for (const auto& [path, spoil] : breakages) {
        sim::Content content = stock();
        spoil(content.bosses);
        CHECK(sim::find_fault(content).value_or(sim::Fault{}).path == path);
    }
}

TEST_CASE("A world whose boss has another's mind, or a job it lacks, is refused", "[bosses]") {
    Duel duel({.floor = 10, .boss = "the_foreman"});
    sim::ForemanMind lost;
    lost.job = 7;
    duel.world.boss->mind = GENERATE_COPY(sim::BossMind{sim::ScaldMind{}}, sim::BossMind{lost});
    CHECK(sim::find_fault(duel.world, stock()).value_or(sim::Fault{}).path == "boss.mind");
}
