#include "meatslicer/sim/report.hpp"
#include "sim/crawl.hpp"

#include <array>
#include <map>
#include <set>
#include <utility>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::Choice;
using sim::EventKind;
using sim::Phase;
using sim::PickupKind;
using sim::RoomType;

namespace {

/// In the start room, with `levels` drafts owed and the first just opened.
Crawl drafting(int levels = 1, int seed = 1) {
    Crawl run({.seed = seed});
    run.input.auto_draft = false;
    sim::give_xp(run.world, stock(), run.world.players[0], 2.0 * levels * levels + 10 * levels);
    run.step();
    return run;
}

void choose(Fight& run, Choice choice) {
    run.run(0.45);
    run.input.choice = choice;
    run.step();
}

std::vector<int> cards(const sim::World& world) {
    std::vector<int> perks;
    for (const sim::PerkOffer& offer : world.players[0].draft.offers) {
        perks.push_back(offer.perk.index);
    }
    return perks;
}

} // namespace

TEST_CASE("A run starts with three hearts, the Bone Popper and nothing else", "[player]") {
    const Crawl run;
    const sim::Player& player = run.world.players[0];
    CHECK(sim::mode_of(run.world, stock()).id == "descent");
    CHECK(player.hp == 6);
    CHECK(player.max_hp == 6);
    CHECK(player.level == 1);
    CHECK(player.items.empty());
    CHECK(!player.arms.special);
    CHECK(stock()[sim::weapon_in_hand(run.world.players[0], stock())].id == "bone_popper");
    CHECK(run.world.pressure == 1);
    CHECK(run.world.score == 0);
}

TEST_CASE("The player walks at 178 in any direction, and slower while firing", "[player]") {
    const auto [weapon, firing, pace] = GENERATE(table<std::string_view, bool, double>(
        {{"", false, 1}, {"", true, 0.95}, {"hemophage", false, 1}, {"hemophage", true, 0.85}}));
    for (const Vec2 move : {Vec2{1, 0}, Vec2{0, -1}, Vec2{-1, 1}}) {
        Fight fight({.weapon = weapon});
        fight.input.set_move(move);
        fight.input.fire = firing;
        fight.run(1);
        CHECK(distance(middle, fight.world.players[0].position) == Approx(178 * pace));
    }
}

TEST_CASE("Half a tilt of the stick is half the speed, and walls stop the body at its edge", "[player]") {
    Fight fight;
    fight.input.set_move({-0.5, 0});
    fight.run(1);
    CHECK(fight.world.players[0].position.x == Approx(480 - 89).margin(1));
    fight.input.set_move({-1, -1});
    fight.run(4);
    CHECK(fight.world.players[0].position == Vec2{68, 68});
}

TEST_CASE("A dash covers 48 at once, then halves the pace for its 0.6 s cooldown", "[player]") {
    Fight fight({.at = {100, 320}});
    fight.input.set_move({1, 0});
    fight.input.dash = true;
    const TimedEvent dash = fight.run_until(EventKind::dashed);
    CHECK(dash.position.x == Approx(100 + 0.27 * 178));
    CHECK(!sim::is_immune(fight.world, stock(), fight.world.players[0]));
    fight.run_until([&] {
        fight.input.dash = true;
        return fight.count(EventKind::dashed) == 2;
    });
    const TimedEvent second = fight.events(EventKind::dashed).back();
    CHECK(second.time - dash.time == Approx(0.6));
    CHECK(second.target.x - 100 == Approx(0.95 * 0.6 * 178));
}

TEST_CASE("A dash needs a direction, scales with speed and stops at the wall", "[player]") {
    Fight fight({.items = {{"hollow_bones"}}, .at = {800, 320}});
    fight.input.dash = true;
    fight.step();
    CHECK(fight.count(EventKind::dashed) == 0);
    fight.input.set_move({1, 0});
    fight.input.dash = true;
    CHECK(fight.run_until(EventKind::dashed).position.x == Approx(800 + 0.27 * 178 * 1.14));
    fight.input.set_move({});
    fight.run(1);
    fight.input.set_move({1, 0});
    fight.input.dash = true;
    CHECK(fight.run_until(EventKind::dashed).position.x == 892);
}

TEST_CASE("A hit throws the player 14 back and gives 0.9 s of immunity", "[player]") {
    Fight fight;
    suffer(fight, 2);
    CHECK(fight.world.players[0].hp == 4);
    CHECK(fight.world.players[0].position.x == Approx(480 - 14));
    fight.run_until([&] { return !sim::is_immune(fight.world, stock(), fight.world.players[0]); });
    CHECK(fight.time() - fight.times(EventKind::hurt).at(0) == Approx(0.9));
    suffer(fight, 0);
    CHECK(fight.world.players[0].hp == 3);
}

TEST_CASE("Shields go before red HP, and the last one says so", "[player]") {
    Fight fight({.items = {{"bone_plate", 3}}});
    fight.world.streak = 4;
    suffer(fight, 2);
    CHECK(fight.world.players[0].shield == 1);
    CHECK(fight.world.players[0].hp == 6);
    CHECK(fight.world.streak == 4);
    CHECK(fight.count(EventKind::shield_down) == 0);
    suffer(fight, 2);
    CHECK(fight.world.players[0].shield == 0);
    CHECK(fight.world.players[0].hp == 5);
    CHECK(fight.world.streak == 0);
    CHECK(fight.count(EventKind::shield_down) == 1);
    CHECK(fight.world.pressure == 1);
}

TEST_CASE("A descent mends a quarter of the shields, in whole hearts, and never takes any away", "[player]") {
    const auto [most, held, mended] =
        GENERATE(table<int, int, int>({{0, 0, 0}, {1, 0, 1}, {8, 0, 2}, {9, 0, 4}, {9, 7, 9}, {17, 1, 7}, {2, 5, 5}}));
    Crawl run;
    run.world.players[0].stats[sim::Stat::max_shield] = most;
    run.world.players[0].shield = held;
    step_on(run, {.kind = PickupKind::stairs});
    CHECK(run.world.floor == 2);
    CHECK(run.world.players[0].shield == mended);
}

TEST_CASE("Armor blocks at its own chance, up to 75%, for 0.2 s of immunity", "[player]") {
    const auto [perks, chance] = GENERATE(table<std::size_t, double>({{5, 0.2}, {30, 0.75}}));
    constexpr int hits = 4000;
    Fight fight({.perks = std::vector<std::string_view>(perks, "thick_hide")});
    for (int hit = 0; hit < hits; ++hit) {
        fight.world.players[0].hp = 6;
        fight.world.players[0].position = middle;
        suffer(fight);
        REQUIRE(fight.world.players[0].timers[sim::Timer::immunity] == (fight.world.players[0].hp == 6 ? 0.2 : 0.9));
    }
    CHECK(1.0 * fight.count(EventKind::blocked) / hits == about_chance(chance, hits));
}

TEST_CASE("Iron Lung comes before armor, and Meat Grinder's extra point before the shield", "[player]") {
    Fight fight({.items = {{"iron_lung"}, {"meat_grinder"}, {"bone_plate", 3}}});
    fight.world.players[0].stats[sim::Stat::armor] = 1;
    suffer(fight);
    CHECK(fight.world.players[0].timers[sim::Timer::immunity] == 0.5);
    fight.world.players[0].stats[sim::Stat::armor] = 0;
    suffer(fight);
    CHECK(fight.world.players[0].shield == 1);
    CHECK(fight.world.players[0].hp == 6);
}

TEST_CASE("Death names the killer and freezes the world", "[player]") {
    Fight fight({.enemies = {{"runner", {100, 100}}}, .hp = 1});
    suffer(fight, 3);
    REQUIRE(fight.world.phase == Phase::dead);
    CHECK(fight.world.players[0].hp == 0);
    CHECK(fight.world.log.last_attacker.enemy == ref<sim::EnemyRow>("shambler"));
    CHECK(fight.world.log.samples.back().hp == 0);

    sim::World frozen = fight.world;
    fight.input = {.move_x = 127, .fire = true, .dash = true};
    fight.run(3);
    CHECK(fight.world.phase_time == Approx(3));
    frozen.tick = fight.world.tick;
    frozen.phase_time = fight.world.phase_time;
    CHECK(sim::hash_world(frozen) == sim::hash_world(fight.world));
}

TEST_CASE("Levels cost 12, 16, 20, 24 XP and so on, and the rest carries over", "[xp]") {
    Fight fight;
    for (const int cost : {12, 16, 20, 24, 28, 32}) {
        const int level = fight.world.players[0].level;
        step_on(fight, {.kind = PickupKind::gem, .amount = cost - 1.0});
        CHECK(fight.world.players[0].level == level);
        step_on(fight, {.kind = PickupKind::gem, .amount = 1});
        CHECK(fight.world.players[0].level == level + 1);
    }
    step_on(fight, {.kind = PickupKind::gem, .amount = 36 + 40 + 3});
    CHECK(fight.world.players[0].level == 9);
    CHECK(fight.world.players[0].xp == 3);
}

TEST_CASE("Power counts levels, tiers by band, and an active", "[xp]") {
    const Fight fight({.items = {{"hollow_points", 3}, {"ember_jar", 2}, {"hydra_maw"}, {"second_skin"}},
                       .perks = {"sharpened", "deadeye"},
                       .active = "bone_nova"});
    CHECK(sim::power_score(fight.world, stock()) == 2 * 0.5 + 3 * 0.5 + 2 * 1 + 1.5 + 3 + 2);
}

TEST_CASE("A draft stops play, ignores the first 0.4 s, and gives the card chosen", "[draft]") {
    const int card = GENERATE(0, 1, 2);
    const Choice choice = std::array{Choice::first, Choice::second, Choice::third}[card];
    Crawl run = drafting();
    REQUIRE(run.world.phase == Phase::draft);
    const sim::PerkRef wanted = run.world.players[0].draft.offers.at(card).perk;
    run.input.set_move({1, 0});
    run.run_until([&] {
        run.input.choice = choice;
        return run.world.phase == Phase::playing;
    });
    CHECK(run.time() - run.times(EventKind::draft_opened).at(0) == at_time(0.4));
    CHECK(run.world.players[0].position == middle);
    REQUIRE(run.world.players[0].perks.size() == 1);
    CHECK(run.world.players[0].perks[0].perk == wanted);
    CHECK(run.world.players[0].perks[0].stacks == 1);
}

TEST_CASE("Queued drafts come one after another, each with its own guard", "[draft]") {
    Crawl run = drafting(3);
    for (int taken = 1; taken <= 3; ++taken) {
        REQUIRE(run.world.phase == Phase::draft);
        choose(run, Choice::first);
        run.input.choice = Choice::first;
        run.step();
        CHECK(run.count(EventKind::perk_taken) == taken);
    }
    CHECK(run.world.phase == Phase::playing);
}

TEST_CASE("A reroll costs a token, and does nothing without one", "[draft]") {
    Crawl run = drafting();
    run.world.players[0].rerolls = 1;
    const std::vector<int> first = cards(run.world);
    choose(run, Choice::reroll);
    const std::vector<int> second = cards(run.world);
    CHECK(second != first);
    CHECK(run.world.players[0].rerolls == 0);
    choose(run, Choice::reroll);
    CHECK(cards(run.world) == second);
    CHECK(run.world.phase == Phase::draft);
}

TEST_CASE("Auto-Draft takes every perk owed without stopping play", "[draft]") {
    Crawl run;
    sim::give_xp(run.world, stock(), run.world.players[0], 12 + 16);
    run.run_ticks(2);
    CHECK(run.count(EventKind::perk_taken) == 2);
    CHECK(run.count(EventKind::draft_opened) == 0);

    Crawl asked = drafting();
    asked.input.auto_draft = true;
    asked.run(0.5);
    CHECK(asked.count(EventKind::perk_taken) == 1);
}

TEST_CASE("Drafts deal three different perks, all 22 alike, and Random Cut favours no card", "[draft]") {
    constexpr int drafts = 34000;
    sim::World world = drafting().world;
    const sim::Player fresh = world.players[0];
    world.players[0].draft.owed = drafts + 1;
    std::map<int, double> dealt;
    std::array<double, 3> cut{};
    sim::Events events;
    for (int draft = 0; draft < drafts; ++draft) {
        const std::vector<int> hand = cards(world);
        if (std::set(hand.begin(), hand.end()).size() != 3) {
            FAIL("draft " << draft << " does not have three different cards");
        }
        world.phase_time = 1;
        const sim::Draft next = world.players[0].draft;
        world.players[0] = fresh;
        world.players[0].draft = next;
        sim::step(world, stock(), {{{.choice = Choice::random}}}, events);
        for (int card = 0; card < 3; ++card) {
            ++dealt[hand[card]];
            cut[card] += hand[card] == world.players[0].perks.at(0).perk.index ? 1 : 0;
        }
    }
    CHECK(dealt.size() == 22);
    for (const auto& [perk, times] : dealt) {
        CHECK(times / drafts == about_chance(3.0 / 22, drafts));
    }
    for (const double times : cut) {
        CHECK(times / drafts == about_chance(1.0 / 3, drafts));
    }
}

TEST_CASE("The dial sets the rise for a clean room and the relief for a hit", "[pressure]") {
    const auto [dial, rise, relief] = GENERATE(table<int, double, double>({{-10, -0.02, 0.04},
                                                                           {-7, -0.008, 0.031},
                                                                           {-5, 0, 0.025},
                                                                           {-1, 0.008, 0.017},
                                                                           {0, 0.01, 0.015},
                                                                           {2, 0.026, 0.009},
                                                                           {5, 0.05, 0},
                                                                           {8, 0.08, 0},
                                                                           {10, 0.1, 0}}));
    CAPTURE(dial);
    Crawl run({.dial = dial});
    run.warp(RoomType::combat);
    run.clear_room();
    CHECK(run.world.pressure == Approx(1 + rise));

    Fight fight({.dial = dial});
    suffer(fight, 2);
    CHECK(fight.world.pressure == Approx(1 - relief * 1 * (1 + 2.0 / 3) * 1.35));
}

TEST_CASE("Relief grows with the size of the hit and with how little is left", "[pressure]") {
    const auto [max_hp, damage, severity] =
        GENERATE(table<int, int, double>({{6, 1, 0.5}, {6, 5, 2}, {12, 2, 2.0 / 3}, {20, 1, 0.4}}));
    Fight fight;
    fight.world.players[0].hp = fight.world.players[0].max_hp = max_hp;
    suffer(fight, damage);
    const double desperation = 1 + 2.0 * damage / max_hp;
    CHECK(fight.world.pressure == Approx(1 - 0.015 * severity * desperation * 1.35).margin(0.01 * sim::dt));
}

TEST_CASE("Relief grows with up to four hits in the last 12 s", "[pressure]") {
    Fight fight(FightSetup{.pressure = 2});
    const auto churn_of_next_hit = [&] {
        const double before = fight.world.pressure;
        fight.world.players[0].hp = 6;
        suffer(fight);
        return (before - fight.world.pressure) / (0.015 * 0.5 * (1 + 2.0 / 6));
    };
    for (const double churn : {1.35, 1.7, 2.05, 2.4, 2.4}) {
        CHECK(churn_of_next_hit() == Approx(churn));
    }
    fight.run(11.5);
    CHECK(churn_of_next_hit() == Approx(2.4));
    fight.run(12.1);
    CHECK(churn_of_next_hit() == Approx(1.35));
}

TEST_CASE("While enemies live, pressure decays below 35% HP or after 90 s in a room", "[pressure]") {
    const auto [dial, scale] = GENERATE(table<int, double>({{0, 1}, {-10, 0.04 / 0.015}, {5, 0}}));
    Fight low({.enemies = {dummy(200)}, .hp = 2, .dial = dial, .pressure = 1.5});
    low.run(10);
    CHECK(low.world.pressure == Approx(1.5 - 0.1 * scale));

    Fight stalled({.enemies = {dummy(200)}, .hp = 3, .dial = dial, .pressure = 1.5});
    stalled.run(89.9);
    CHECK(stalled.world.pressure == 1.5);
    stalled.run(10.1);
    CHECK(stalled.world.pressure == Approx(1.5 - 0.04 * scale).margin(0.001));

    Fight alone({.hp = 2, .dial = dial});
    alone.run(10);
    CHECK(alone.world.pressure == 1);
}

TEST_CASE("Pressure stays between 0.6 and 2", "[pressure]") {
    const auto [dial, start, end] = GENERATE(table<int, double, double>({{-10, 0.61, 0.6}, {10, 1.95, 2}}));
    Crawl run({.dial = dial});
    run.world.pressure = start;
    run.warp(RoomType::combat);
    run.clear_room();
    CHECK(run.world.pressure == end);
    suffer(run);
    CHECK(run.world.pressure == end);
}

TEST_CASE("Pressure only shapes the enemies that come after it", "[pressure]") {
    Fight fight({.enemies = {{"shambler", {100, 100}}}, .pressure = 1.5});
    const double speed = fight.enemy().speed;
    suffer(fight, 2);
    CHECK(fight.enemy().max_hp == Approx(26 * 1.5));
    CHECK(fight.enemy().speed == speed);
    CHECK(sim::add_enemy(fight.world, stock(), ref<sim::EnemyRow>("shambler"), {})->max_hp ==
          Approx(26 * fight.world.pressure));
}

TEST_CASE("The streak counts flawless rooms, the boss's too, and a hurt room raises nothing", "[pressure]") {
    Crawl run({.floor = 4});
    run.warp(RoomType::combat);
    run.clear_room();
    run.warp(RoomType::boss);
    run.clear_room();
    CHECK(run.world.streak == 2);
    CHECK(run.world.pressure == Approx(1.02));

    sim::Events events;
    sim::warp_to_floor(run.world, stock(), 5, events);
    run.warp(RoomType::combat);
    run.world.players[0].shield = 0;
    run.world.players[0].stats[sim::Stat::armor] = 0;
    suffer(run);
    const double relieved = run.world.pressure;
    run.clear_room();
    CHECK(run.world.streak == 0);
    CHECK(run.world.pressure == relieved);
}

TEST_CASE("Kills, rooms, bosses and stairs pay by the table, times pressure", "[score]") {
    const double pressure = GENERATE(1.0, 0.6, 1.37);
    const auto times_pressure = [&](double points) { return std::llround(points * pressure); };

    Fight fight({.enemies = {{.at = {100, 100}}, {.at = {800, 100}, .elite = true}}, .pressure = pressure});
    slay_all(fight);
    CHECK(fight.world.score == times_pressure(10) + times_pressure(40));

    // At -5 a clean room leaves the pressure alone.
    Crawl run({.floor = 3, .dial = -5});
    run.world.pressure = pressure;
    run.warp(RoomType::boss);
    run.clear_room();
    CHECK(std::exchange(run.world.score, 0) == times_pressure(500) + times_pressure(800));
    run.warp(RoomType::combat);
    run.world.enemies.clear();
    run.world.visit.waves_sent = run.world.visit.wave_count;
    run.step();
    CHECK(std::exchange(run.world.score, 0) == times_pressure(50));
    step_on(run, {.kind = PickupKind::stairs});
    CHECK(std::exchange(run.world.score, 0) == times_pressure(250));
    step_on(run, {.kind = PickupKind::big_gem, .amount = 5});
    CHECK(run.world.score == times_pressure(5));
}

TEST_CASE("An award is at least 1, never under its face value on a ratchet, and cannot overflow", "[score]") {
    Fight small(FightSetup{.pressure = 0.6});
    step_on(small, {.kind = PickupKind::gem, .amount = 0.4});
    CHECK(small.world.score == 1);

    Fight ratchet({.enemies = {dummy(200)}, .dial = 5, .pressure = 0.7});
    slay_all(ratchet);
    CHECK(ratchet.world.score == 10);

    Fight rich({.enemies = {dummy(200)}});
    rich.world.score = sim::max_score - 1;
    slay_all(rich);
    CHECK(rich.world.score == sim::max_score);
}

TEST_CASE("Rank weighs accuracy at 0.7 and secrets, or else flawless rooms, at 0.3", "[score]") {
    const auto [landed, found, letter] = GENERATE(table<int, int, char>(
        {{100, 10, 'S'}, {80, 10, 'S'}, {78, 10, 'A'}, {100, 1, 'A'}, {99, 0, 'B'}, {40, 5, 'C'}, {56, 0, 'D'}}));
    CHECK(sim::rank({.attacks = 100,
                     .attacks_landed = landed,
                     .rooms_cleared = 10,
                     .flawless_rooms = 10 - found,
                     .secrets = 10,
                     .secrets_found = found}) == letter);
    CHECK(sim::rank({.attacks = 100, .attacks_landed = landed, .rooms_cleared = 10, .flawless_rooms = found}) ==
          letter);
}

TEST_CASE("Accuracy is the share of attacks that met an enemy", "[score]") {
    Fight fight({.enemies = {dummy(150)}});
    for (const double x : {900.0, 900.0, 0.0, 900.0}) {
        fight.input.set_aim({x, 320});
        fight.fire_once();
        fight.run(1);
    }
    CHECK(sim::accuracy(fight.world.log) == 0.75);
}
