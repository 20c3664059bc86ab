#include "sim/bosses/routines.hpp"

#include "meatslicer/sim/validity.hpp"
#include "support/fight.hpp"

#include <algorithm>
#include <functional>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::BossMove;
using sim::EventKind;
using sim::Figure;

namespace {

constexpr Vec2 entrance{480, 220};
constexpr Vec2 below{480, 480};

sim::Routine& routine_in(sim::Content& content) {
    return std::get<sim::JudasGoatKit>(content.bosses[ref<sim::BossRow>("judas_goat").index].kit).routine;
}

/// Tables with a boss that stays where it enters, and at once begins the one step that it knows.
sim::Content with_only(const sim::BossStep& step) {
    sim::Content content = stock();
    sim::BossRow& row = content.bosses[ref<sim::BossRow>("judas_goat").index];
    row.speed = row.first_attack = 0;
    routine_in(content) = {.phases = {{.order = {"only"}}},
                           .patterns = {{.name = "only", .steps = {step}, .rest = 30}}};
    REQUIRE_FALSE(sim::find_fault(content));
    return content;
}

Fight bout(const sim::Content& content, Vec2 at = below, bool god = true) {
    return Fight({.boss = {{.type = ref<sim::BossRow>("judas_goat")}}, .at = at, .god = god}, content);
}

sim::BossStep one_shot(const sim::ShotQuirks& quirks, double life = 3) {
    return {.wind_up = 0.5, .salvo = {{.count = {.base = 1}, .gap = 1, .speed = 100, .life = life, .quirks = quirks}}};
}

} // namespace

TEST_CASE("A routine goes round its phase's order, and starts the next phase's on a clear floor", "[routine]") {
    Fight fight = bout(stock());
    const auto next_patterns = [&](int count) {
        std::vector<std::string> names;
        while (std::ssize(names) < count) {
            fight.run_until(EventKind::boss_tell);
            const sim::RoutinePlace& place = *sim::routine_place(fight.world.boss.value());
            if (place.step == 0 && place.times == 0) {
                names.push_back(sim::routine_pattern(stock(), fight.world.boss.value())->name);
            }
        }
        return names;
    };
    CHECK(next_patterns(5) == std::vector<std::string>{"toll", "bank_shot", "lasso", "drove", "toll"});
    fight.run_until([&] { return !fight.world.hostile_shots.empty(); });
    fight.enemy().hp = fight.enemy().max_hp * 0.65;
    fight.step();
    CHECK(fight.count(EventKind::boss_phase) == 1);
    CHECK(fight.world.hostile_shots.empty());
    CHECK(fight.enemy().exposure == 0.1);
    CHECK(next_patterns(2) == std::vector<std::string>{"round_up", "caper"});
}

TEST_CASE("Rounds sweep round, are mirrored the second time, and end in a rest that can be punished", "[routine]") {
    sim::BossStep step = one_shot({}, 9);
    step.salvo[0].speed = 10;
    step.times = step.rounds = Figure::fixed(2);
    step.mirrors = true;
    step.turn = 0.2;
    step.sweep = 0.3;
    const sim::Content content = with_only(step);
    Fight fight = bout(content);
    fight.run(1);
    CHECK(fight.enemy().exposure == 1);
    fight.run(1);
    REQUIRE(fight.world.hostile_shots.size() == 4);
    for (std::size_t index = 0; const double turn : {0.2, 0.5, -0.2, -0.5}) {
        CHECK(core::angle_of(fight.world.hostile_shots[index++].velocity) == Approx(core::pi / 2 + turn));
    }
    CHECK(fight.enemy().exposure == 1.3);
}

TEST_CASE("A ring's gap is where its tell shows it, and never inside a wall", "[routine]") {
    const sim::Content content = with_only(
        {.turn = GENERATE(0.5, -0.5), .salvo = {{.count = {.base = 60}, .missing = {.base = 7}, .speed = 200}}});
    Fight fight = bout(content, {760, 560}, false);
    fight.step();
    const sim::Spread told = sim::told_volleys(fight.world, content).at(0);
    const Vec2 facing = fight.enemy().facing;
    const Vec2 gap = entrance + facing * core::distance(entrance, {760, 560});
    REQUIRE(fight.world.room().bounds.contains(gap));
    fight.world.players[0].position = gap;
    fight.run_until(EventKind::boss_attack);
    CHECK(core::distance(core::normalized(fight.world.hostile_shots.at(0).velocity),
                         core::rotated(facing, told.first)) < 1e-6);
    fight.run(3);
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("A bank shot keeps to the track that it showed, and reaches its target off a wall", "[routine]") {
    const sim::Content content =
        with_only({.move = BossMove::charge, .aim = sim::BossAim::bank, .rush = {{.dash = {500, 5}, .banks = 1}}});
    Fight fight = bout(content, {700, 400}, false);
    fight.step();
    const sim::RushTrack track = sim::told_track(fight.world);
    REQUIRE(track.size() == 2);
    const auto gap_to = [](const sim::TrackLeg& leg, Vec2 point) {
        return core::distance(core::nearest_on_segment(leg.from, leg.to, point), point);
    };
    CHECK(gap_to(track[0], {700, 400}) > 100);
    CHECK(gap_to(track[1], {700, 400}) < 1);
    while (fight.world.boss.value().banks) {
        fight.step();
        REQUIRE(std::min(gap_to(track[0], fight.enemy().position), gap_to(track[1], fight.enemy().position)) < 0.01);
    }
    CHECK(core::distance(fight.enemy().position, track[1].to) < 0.01);
    CHECK(fight.world.log.damage_taken == 2);
}

TEST_CASE("A leap passes over a player, and hurts only inside its circle", "[routine]") {
    const sim::Content content = with_only({.move = BossMove::leap, .pounce = {{.flight = 0.6, .radius = 70}}});
    const double short_by = GENERATE(75.0, 85.0, 150.0);
    Fight fight = bout(content, below, false);
    fight.step();
    fight.world.players[0].position = below - Vec2{0, short_by};
    fight.run(1.5);
    CHECK(fight.enemy().position == below);
    CHECK(fight.enemy().stance == sim::Stance::moving);
    CHECK(fight.world.log.damage_taken == (short_by < 80 ? 2 : 0));
}

TEST_CASE("A noose catches whoever stays, and whoever leaves by any way but its opening", "[routine]") {
    const sim::Content content =
        with_only({.turn = 1, .noose = {{.shots = {.gap = 19, .speed = 100}, .radius = 150, .opening = 1.3}}});
    const double way = GENERATE(1.0, 0.0, -1.0);
    Fight fight = bout(content, {250, 330}, false);
    fight.step();
    fight.input.set_move(sim::told_noose(fight.world, content).value().way_out * way);
    fight.run(1.1);
    fight.input.set_move({});
    fight.run(2);
    CHECK((fight.world.log.damage_taken == 0) == (way == 1));
    CHECK(fight.world.hostile_shots.empty());
}

TEST_CASE("A step can lay marks, light beams, send a wall and call minions", "[routine]") {
    const sim::Marks marks{.count = {.base = 2}, .radius = {.base = 9}, .warning = {.base = 1}, .life = {.base = 1}};
    const auto [where, second] = GENERATE(table<sim::BossMarking, Vec2>({{sim::BossMarking::target, below},
                                                                         {sim::BossMarking::ring, {480, 120}},
                                                                         {sim::BossMarking::line, {480, 420}}}));
    const sim::Content content =
        with_only({.marks = {{marks, where, 100}},
                   .beams = {{.count = {.base = 1}, .length = 99, .width = 9, .warning = {.base = 0.6}, .life = 2}},
                   .wall = {{.shots = {.gap = 40, .speed = 50}, .opening = 100}},
                   .summons = {{.count = {.base = 3}, .minions = {{ref<sim::EnemyRow>("mini")}}}}});
    Fight fight = bout(content);
    fight.step();
    CHECK(fight.world.hazards.size() == 1);
    CHECK(sim::told_line(fight.world, content).has_value());
    fight.run_until(EventKind::boss_attack);
    CHECK(core::distance(fight.world.hazards.at(2).position, second) < 1e-6);
    CHECK(fight.world.hostile_shots.size() > 9);
    CHECK(fight.world.enemies.size() == 4);
}

TEST_CASE("Shots can curve, come back, dart and splinter", "[routine]") {
    const auto after_a_second = [](const sim::ShotQuirks& quirks, double life = 3) {
        const sim::Content content = with_only(one_shot(quirks, life));
        Fight fight = bout(content);
        fight.run_until(EventKind::boss_attack);
        fight.world.players[0].position = {800, 270};
        fight.run_ticks(59);
        return fight.world.hostile_shots;
    };
    CHECK(core::angle_of(after_a_second({.curve = 0.5}).at(0).velocity) == Approx(core::pi / 2 + 0.5));
    CHECK(core::distance(after_a_second({.returns_in = 1}).at(0).position, entrance) < 2);
    CHECK(core::distance(after_a_second({.darts_at = 0.5, .dart_speed = 200}).at(0).position, {580, 270}) < 5);
    const std::vector<sim::HostileShot> splinters = after_a_second({.splinters = 6, .splinter_speed = 80}, 0.5);
    REQUIRE(splinters.size() == 6);
    for (const sim::HostileShot& splinter : splinters) {
        CHECK(core::distance(splinter.position, {480, 270}) == Approx(40).margin(2));
    }
}

TEST_CASE("Routines that could not be played are refused by place", "[routine]") {
    using sim::Routine;
    const std::vector<std::pair<std::string, std::function<void(Routine&)>>> breakages{
        {"phases", [](Routine& routine) { routine.phases.clear(); }},
        {"phases[1].order", [](Routine& routine) { routine.phases[1].order.emplace_back("jig"); }},
        {"patterns[2].steps", [](Routine& routine) { routine.patterns[2].steps.clear(); }},
        {"patterns[0].steps[0].wind_up", [](Routine& routine) { routine.patterns[0].steps[0].wind_up = 0; }},
        {"patterns[0].steps[0].trick", [](Routine& routine) { routine.patterns[0].steps[0].trick = "jig"; }}};
    for (const auto& [path, spoil] : breakages) {
        sim::Content content = stock();
        spoil(routine_in(content));
        CHECK(sim::find_fault(content).value_or(sim::Fault{}).path == "bosses[10].kit.judas_goat.routine." + path);
    }
    Fight fight = bout(stock());
    std::get<sim::JudasGoatMind>(fight.world.boss.value().mind).place.step = 1;
    CHECK(sim::find_fault(fight.world, stock()).value_or(sim::Fault{}).path == "boss.mind");
}

TEST_CASE("Only a mode that has extras meets a revised kit", "[bosses]") {
    const std::string mode = GENERATE("descent", "boss_gauntlet", "contract");
    Fight fight({.boss = {{.type = ref<sim::BossRow>("the_flenser")}}, .god = true, .mode = mode});
    fight.run_until([&] { return !sim::told_volleys(fight.world, stock()).empty(); });
    CHECK(sim::told_volleys(fight.world, stock()).front().aim_is_fixed == (mode == "contract"));
}
