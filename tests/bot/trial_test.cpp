#include "meatslicer/bot/trial.hpp"

#include "meatslicer/sim/staging.hpp"
#include "support/fight.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace meatslicer::test {
namespace {

using bot::Outcome;
using bot::Skill;

sim::World start(std::string_view mode, sim::RunSetup setup) {
    setup.mode = ref<sim::ModeRow>(mode);
    return sim::start_run(stock(),
                          stock()[setup.mode].daily ? sim::daily_setup(stock(), setup.mode, setup.seed) : setup);
}

/// Unhurt and well armed, so that a whole run is quick, and its end hangs on finding the way and not on tuning.
sim::World start_favoured(std::string_view mode, const std::string& seed) {
    sim::World world = start(mode, {.seed = seed});
    world.setup.god = true;
    world.players[0].stats[sim::Stat::damage] = 12;
    return world;
}

std::string fault_of(const bot::Trial& trial) {
    return trial.fault ? trial.fault->path + " " + trial.fault->cause : "none";
}

} // namespace

TEST_CASE("A slice of the soak: no mode, skill or dial breaks an invariant or strands the bot") {
    constexpr std::array dials{0, -10, 5, 10, -5};
    int run = 0;
    for (const sim::ModeRow& mode : stock().modes) {
        if (mode.has_sites()) {
            continue; // A job has no floors to stop at, and has tests of its own.
        }
        for (const Skill skill : core::all_of<Skill>()) {
            const int dial = dials[++run % dials.size()];
            sim::World world = start(mode.id, {.seed = std::to_string(run), .butcher = {run % 4}, .dial = dial});
            const bot::Trial trial = bot::run_trial(world, stock(), {.skill = skill, .max_floor = 3});
            CAPTURE(mode.id, run, dial, fault_of(trial));
            CHECK(trial.outcome == (world.players[0].hp == 0 ? Outcome::died : Outcome::max_floor));
        }
    }
}

TEST_CASE("The bot plays each mode that has an ending to that ending", "[long]") {
    const std::string mode = GENERATE("contract", "daily_cut", "boss_gauntlet");
    sim::World world = start_favoured(mode, "2026-03-01");
    const bot::Trial trial = bot::run_trial(world, stock(), {});
    CAPTURE(mode, fault_of(trial));
    CHECK(trial.outcome == Outcome::won);
    REQUIRE(trial.bouts.size() == 10);
    CHECK(trial.bouts.back().boss == ref<sim::BossRow>("the_foreman"));
    CHECK(std::ranges::all_of(trial.bouts, [](const bot::BossBout& bout) { return bout.won && bout.ticks > 0; }));
    CHECK((world.log.secrets_found > 0) == (mode != "boss_gauntlet"));
}

TEST_CASE("Parties of bots get through a floor of each mode, and each of them fights") {
    const auto [mode, players] =
        GENERATE(table<std::string, int>({{"descent", 4}, {"contract", 3}, {"boss_gauntlet", 2}}));
    const std::vector<sim::ButcherRef> others{{4}, {2}, {3}};
    sim::World world =
        start(mode, {.seed = "together", .partners = {others.begin(), others.begin() + players - 1}, .god = true});
    const bot::Trial trial = bot::run_trial(world, stock(), {.max_floor = 2});
    CAPTURE(mode, fault_of(trial));
    CHECK(trial.outcome == Outcome::max_floor);
    for (const sim::Player& player : world.players) {
        CHECK((player.contribution.damage > 0 && !player.items.empty() && !player.perks.empty()));
    }
}

TEST_CASE("A bot's ghost finds a friend, who raises it") {
    sim::World world = start("descent", {.seed = "ghost", .partners = {{0}}, .god = true});
    world.players[1].hp = 0;
    world.players[1].position = {100, 100};
    bot::run_trial(world, stock(), {.max_floor = 1, .patience = 10});
    CHECK(world.players[0].contribution.friends_raised == 1);
}

TEST_CASE("The bot explores every room of a Descent down to floor 15") {
    sim::World world = start_favoured("descent", "deep");
    int rooms_missed = 0;
    const bot::Trial trial = bot::run_trial(world, stock(), {}, [&](const sim::Inputs&, const sim::World& now) {
        if (now.boss) {
            rooms_missed += static_cast<int>(std::ranges::count(now.rooms, false, &sim::Room::visited));
        }
    });
    CAPTURE(fault_of(trial));
    CHECK(trial.outcome == Outcome::max_floor);
    CHECK(world.floor == 15);
    CHECK(rooms_missed == 0);
}

TEST_CASE("A win ends a trial, unless it is to go on into Overtime") {
    struct Case {
        bot::TrialOptions options;
        Outcome outcome;
        int floor;
    };
    for (const Case& wanted : {Case{{.max_floor = 10, .overtime = true}, Outcome::won, 10},
                               Case{{.max_floor = 11, .overtime = false}, Outcome::won, 10},
                               Case{{.max_floor = 11, .overtime = true}, Outcome::max_floor, 11}}) {
        sim::World world = start("contract", {.seed = "late", .start_floor = 10, .god = true});
        world.players[0].stats[sim::Stat::damage] = 500;
        CHECK(bot::run_trial(world, stock(), wanted.options).outcome == wanted.outcome);
        CHECK(world.floor == wanted.floor);
    }
}

TEST_CASE("The bot's inputs alone replay its run, and the same seed and skill give the same inputs") {
    const auto play = [](Skill skill) {
        sim::World world = start("contract", {.seed = "again"});
        sim::World replayed = world;
        std::vector<sim::Inputs> inputs;
        bot::run_trial(world, stock(), {.skill = skill, .max_floor = 1},
                       [&](const sim::Inputs& input, const sim::World&) { inputs.push_back(input); });
        sim::Events events;
        for (const sim::Inputs& input : inputs) {
            sim::step(replayed, stock(), input, events);
        }
        CHECK(sim::hash_world(replayed) == sim::hash_world(world));
        return sim::hash_world(world);
    };
    const std::uint64_t first = play(Skill::average);
    CHECK(play(Skill::average) == first);
    CHECK(play(Skill::expert) != first);
}

TEST_CASE("A trial is stuck in a room that cannot be cleared") {
    sim::World world = Fight({.enemies = {dummy(200)}}).world;
    const bot::Trial trial = bot::run_trial(world, stock(), {.patience = 5});
    CHECK(trial.outcome == Outcome::stuck);
    CHECK_FALSE(trial.fault);
    CHECK(world.tick == 5 * sim::ticks_per_second);
}

TEST_CASE("A trial stops on the tick that breaks an invariant, and names it") {
    sim::World world = start("descent", {.seed = "broken"});
    const bot::Trial trial = bot::run_trial(world, stock(), {}, [&](const sim::Inputs&, const sim::World& now) {
        if (now.tick == 20) {
            world.room().pickups.push_back({.position = {5, 5}});
        }
    });
    CHECK(trial.outcome == Outcome::stuck);
    CHECK(fault_of(trial) == "rooms[0].pickups[0].position lies outside the room");
    CHECK(world.tick == 20);
}

} // namespace meatslicer::test
