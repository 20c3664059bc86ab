#include "app/runs.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/playback.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "meatslicer/storage/saves.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <fstream>

using namespace meatslicer;
using platform::Key;
using test::Game;
using test::Run;

namespace {

struct Home {
    test::ScratchDir folder;
    storage::UserDir user{folder.path()};

    /// As another launch would find them.
    std::vector<storage::RunSummary> suspended() {
        storage::WriteQueue writes;
        return storage::Saves(user, writes, nullptr).list({});
    }

    std::vector<std::string> flags(std::vector<std::string> more = {}) const {
        more.insert(more.end(), {"--user-dir", folder.path().string()});
        return more;
    }
};

} // namespace

TEST_CASE_METHOD(Home, "closing the game suspends the run, and Continue is paused at that very tick") {
    const bool mid_draft = GENERATE(false, true);
    std::uint64_t hash = 0;
    {
        Run run(flags());
        run.hold(Key::a);
        run.hold(platform::MouseButton::left);
        run.frames(37);
        if (mid_draft) {
            run.open_draft();
        }
        hash = sim::hash_world(run.world());
    }
    Game game(flags());
    game.click_on("Continue");
    game.wait(1);
    REQUIRE(game.screen() == "pause");
    CHECK(sim::hash_world(game.world()) == hash);
    game.tap(Key::escape);
    game.frames(2);
    CHECK(game.screen() == (mid_draft ? "draft" : "play"));
    CHECK(game.context().records.totals.runs == 0);
}

TEST_CASE_METHOD(Home, "the run saves itself several times a second, with its marks") {
    Run run(flags());
    run.wait(7);
    run.context().settings.auto_aim = true;
    run.wait(1.1);
    run.context().writes.flush();
    const storage::Recording saved = storage::read_replay(folder.path() / "run.mssave", run.content());
    CHECK(run.world().tick - saved.length() <= 15);
    CHECK(saved.summary.flags.assisted);
}

TEST_CASE_METHOD(Home, "death locks input for 3 s, is recorded once, deletes the save and keeps the replay") {
    const std::filesystem::path file = folder.path() / "asked for.msreplay";
    {
        Run run(flags({"--seed", "1", "--record", file.string()}));
        run.hold(Key::a);
        REQUIRE(run.wait_until([&] { return !run.world().enemies.empty(); }));
        run.release(Key::a);
        REQUIRE(run.wait_until([&] { return run.world().over(); }, 120));
        for (const Key key : {Key::enter, Key::r, Key::space, Key::escape}) {
            run.tap(key);
        }
        CHECK(run.world().over());
        run.wait(3);
        CHECK(run.screen() == "game_over");
        CHECK_FALSE(run.context().run->is_locked());
    }
    const storage::Records records = storage::load_records(user);
    REQUIRE(records.runs.size() == 1);
    CHECK(records.runs[0].end == storage::RunEnd::died);
    CHECK(records.runs[0].flags.chosen_seed);
    CHECK(suspended().empty());
    CHECK(storage::list_replays(user).size() == 1);

    storage::Playback playback(storage::read_replay(file, storage::load_content(test::source_dir() / "data")));
    playback.seek(playback.length());
    CHECK(playback.world().phase == sim::Phase::dead);
    CHECK(playback.notice().empty());
}

TEST_CASE_METHOD(Home, "a new run abandons the suspended one, which is recorded once") {
    Run(flags({"--seed", "first"})).frames(10);
    {
        Game game(flags());
        app::start_run(game.context(), {.abandons = game.context().suspended.at(0).id});
    }
    const storage::Records records = storage::load_records(user);
    REQUIRE(records.runs.size() == 1);
    CHECK(records.runs[0].seed == "first");
    CHECK(records.runs[0].end == storage::RunEnd::abandoned);
    CHECK(suspended().at(0).seed != "first");
}

TEST_CASE_METHOD(Home, "scenes, demos and the bot leave a suspended run and the records alone", "[long]") {
    Run(flags({"--seed", "mine"})).frames(10);
    Game(flags({"--autoplay"})).wait(8);
    Game(flags({"--scene", "horde"})).frames(5);
    for (const char* scene : {"attract", "game_over"}) {
        Game game(flags({"--scene", scene}));
        game.wait(4);
        game.tap(Key::enter);
        CHECK(game.screen() == "title");
    }
    CHECK(suspended().at(0).seed == "mine");
    CHECK(storage::load_records(user).runs.empty());
}

TEST_CASE("after a seeded run comes a fresh seed, and nothing is left over") {
    std::string seed;
    std::uint64_t hash = 0;
    const auto play_a_little = [](Run& run) {
        run.point_at({100, 100});
        run.hold(platform::MouseButton::left);
        run.frames(static_cast<int>(40 - run.world().tick));
        return sim::hash_world(run.world());
    };
    {
        Run run({"--seed", "chosen"});
        REQUIRE(run.walk_into_death());
        run.tilt(view::Stick::left, {});
        run.wait(3);
        run.tap(Key::r);
        REQUIRE(run.screen() == "play");
        seed = run.world().setup.seed;
        CHECK(seed != "chosen");
        CHECK_FALSE(run.context().run->flags().chosen_seed);
        hash = play_a_little(run);
    }
    Run fresh({"--seed", seed});
    CHECK(play_a_little(fresh) == hash);
}

TEST_CASE_METHOD(Home, "only the day's first Daily Cut is scored, even if it is abandoned") {
    Run run(flags({"--mode", "Daily Cut", "--dial", "-10"}));
    const sim::RunSetup first = run.world().setup;
    CHECK_FALSE(run.context().run->flags().practice);
    CHECK(first.twist);
    CHECK(first.dial == 0);
    const storage::RunSummary scored = run.context().run->summary();
    app::start_run(run.context(), {.mode = first.mode, .abandons = scored.id});
    CHECK(run.context().run->flags().practice);
    CHECK(run.world().setup.seed == first.seed);
    CHECK(run.context().records.runs.size() == 1);
}

TEST_CASE_METHOD(Home, "F5 and F9 work in practice runs only") {
    const bool practice = GENERATE(false, true);
    Run run(practice ? flags({"-f"}) : flags());
    run.tap(Key::f5);
    const core::Vec2 saved_at = run.player().position;
    run.hold(Key::a);
    run.frames(20);
    run.release(Key::a);
    run.tap(Key::f9);
    CHECK((run.player().position == saved_at) == practice);
}

TEST_CASE_METHOD(Home, "a practice run stays off the records") {
    Run run(flags({"--seed", "1", "--floor", "3"}));
    REQUIRE(run.walk_into_death());
    CHECK(storage::load_records(user).totals.runs == 0);
    CHECK(run.context().settings.best == 0);
}

TEST_CASE_METHOD(Home, "the player and the boss dying on one tick is one outcome") {
    Run run(flags({"--mode", "contract", "--floor", "10", "--seed", "1"}));
    run.meet_boss();
    REQUIRE(run.wait_until([&] { return run.screen() == "play"; }));
    // Each change of shift wipes the floor, so those come first.
    run.edit([](sim::World& world) {
        world.setup.god = true;
        world.enemies.at(0).hp = 1e-6;
    });
    run.context().run->skip(600);
    run.edit([](sim::World& world) {
        world.setup.god = false;
        world.enemies.at(0).bleed = {1, 1000};
        world.players[0].hp = 1;
        world.players[0].shield = 0;
        world.players[0].timers = {};
        world.hostile_shots.push_back({.position = world.players[0].position, .previous = world.players[0].position});
    });
    run.context().run->skip(1);
    REQUIRE(run.world().phase == sim::Phase::dead);
    CHECK(run.player().hp == 0);
    REQUIRE(run.world().log.bosses_killed == 1);
    REQUIRE(run.wait_until([&] { return run.screen() != "play"; }));
    CHECK(run.screen() == "game_over");
    run.context().writes.flush();
    CHECK(storage::list_replays(user).size() == 1);
    CHECK(suspended().empty());
}

TEST_CASE("with a data folder that cannot be written, play goes on under a sign, and is saved once it can be") {
    const test::ScratchDir folder;
    std::ofstream(folder.path() / "file") << "in the way";
    Run run({"--user-dir", (folder.path() / "file" / "below").string()});
    run.context().writes.flush();
    run.wait(20);
    CHECK(run.screen() == "play");
    CHECK(run.layout().shows("Not saving"));
    const std::int64_t tick = run.world().tick;
    for (const Key key : {Key::escape, Key::q, Key::q, Key::c}) {
        run.tap(key);
    }
    REQUIRE(run.screen() == "pause");
    CHECK(run.world().tick == tick);

    std::filesystem::remove(folder.path() / "file");
    CHECK(run.context().writes.flush());
    run.frames();
    CHECK_FALSE(run.layout().shows("Not saving"));
    CHECK(storage::read_replay(folder.path() / "file" / "below" / "run.mssave", run.content()).length() == tick);
}
