// What the screens say and do about tries, records and a fight's figures.
#include "app/runs.hpp"
#include "app/screens/bench.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>
#include <fstream>
#include <numeric>

using namespace meatslicer;
using platform::Key;
using test::Game;
using test::Run;

namespace {

struct Folder {
    test::ScratchDir folder;

    std::vector<std::string> flags(std::vector<std::string> more = {}) const {
        more.insert(more.end(), {"--user-dir", folder.path().string()});
        return more;
    }

    std::string mod(const std::string& table, const std::string& json) const {
        std::filesystem::create_directories(folder.path() / "mod");
        std::ofstream(folder.path() / "mod" / (table + ".json")) << json;
        return (folder.path() / "mod").string();
    }
};

bool try_is_spent(Game& game) {
    return game.context().records.tried_daily(app::today());
}

/// Puts the receipt of an earlier day's cut on the screen.
void die_in_an_old_daily(Run& run) {
    app::Context& context = run.context();
    sim::World world = sim::start_run(
        *context.content,
        sim::daily_setup(*context.content, context.content->find<sim::ModeRow>("daily_cut"), "2026-03-04"));
    world.phase = sim::Phase::dead;
    world.players[0].hp = 0;
    context.run = std::make_unique<app::RunSession>(context, world, storage::RunFlags{}, app::RunKind::played);
    run.wait(4);
    REQUIRE(run.screen() == "game_over");
}

/// The pixels that two pictures do not share.
int differences(const platform::Image& first, const platform::Image& second) {
    return std::inner_product(first.pixels.begin(), first.pixels.end(), second.pixels.begin(), 0, std::plus(),
                              std::not_equal_to());
}

} // namespace

TEST_CASE_METHOD(Folder, "practice before the scored try is on another day, and spends nothing") {
    const std::vector<std::string> ways = GENERATE_COPY(values<std::vector<std::string>>(
        {{"--god", "--full-map"}, {"--mod", (test::source_dir() / "examples/soup_kitchen").string()}, {"--autoplay"}}));
    std::vector<std::string> words = flags(ways);
    words.insert(words.end(), {"--mode", "daily_cut"});
    Run run(words);
    REQUIRE(run.screen() == "play");
    CHECK(run.world().setup.seed < app::today());
    CHECK(run.context().run->flags().practice);
    CHECK_FALSE(try_is_spent(run));
}

TEST_CASE("the same seed again is the same seed, and a new run asks before it spends the try") {
    Run run;
    die_in_an_old_daily(run);
    SECTION("the same seed") {
        run.tap(Key::e);
        CHECK(run.world().setup.seed == "2026-03-04");
        CHECK_FALSE(try_is_spent(run));
    }
    SECTION("a new run") {
        run.tap(Key::r);
        REQUIRE(run.screen() == "daily_try");
        run.wait(1);
        const bool agrees = GENERATE(false, true);
        agrees ? run.click_on("Spend today's try") : run.tap(Key::enter);
        CHECK((run.world().setup.seed == app::today()) == agrees);
        CHECK(run.context().run->flags().practice != agrees);
        CHECK(try_is_spent(run) == agrees);
    }
}

TEST_CASE("a double press on Daily Cut does not spend the try") {
    Game game;
    game.click_on("Daily Cut");
    game.tap(Key::enter);
    CHECK_FALSE(try_is_spent(game));
    game.wait(1);
    game.tap(Key::enter);
    CHECK(try_is_spent(game));
}

TEST_CASE_METHOD(Folder, "a suspended Daily Cut is offered on its own screen, behind a later run of another mode") {
    Run(flags({"--mode", "daily_cut"})).frames(20);
    Run(flags({"--seed", "later"})).frames(20);
    Game game(flags());
    CHECK_FALSE(game.layout().shows("try is spent"));
    game.click_on("Daily Cut");
    game.tap(Key::enter);
    REQUIRE(game.screen() == "pause");
    CHECK(game.world().setup.seed == app::today());
    CHECK_FALSE(game.context().run->flags().practice);
}

TEST_CASE_METHOD(Folder, "abandoning a practice run promises no record") {
    Run(flags({"--god"})).frames(20);
    Game game(flags());
    game.click_on("Initiate Descent");
    REQUIRE(game.screen() == "abandon");
    CHECK_FALSE(game.layout().shows("records"));
}

TEST_CASE_METHOD(Folder, "a quick-load never takes the place of another mode's run") {
    Run(flags({"--god"})).tap(Key::f5);
    Run run(flags({"--mode", "contract", "--god"}));
    REQUIRE(run.screen() == "play");
    run.tap(Key::f9);
    CHECK(sim::mode_of(run.world(), run.content()).id == "contract");
}

TEST_CASE_METHOD(Folder, "an assisted best is marked wherever it is shown") {
    {
        Run run(flags({"--seed", "1"}));
        run.context().settings.game_speed = 0.95;
        run.context().settings.auto_aim = run.context().settings.auto_fire = true;
        run.hold(Key::a);
        REQUIRE(run.wait_until([&] { return run.world().score > 0; }, 60));
        run.release(Key::a);
        run.context().settings.auto_fire = false;
        REQUIRE(run.walk_into_death());
    }
    Game game(flags());
    CHECK(game.layout().shows("assisted"));
    game.click_on("Records");
    for (const char* tab : {"Replays", "Totals"}) {
        game.click_on(tab);
        game.point_at(game.box_of("Back").centre());
        game.frames(2);
        CHECK(game.layout().shows("assisted"));
    }
    game.app().open(app::find_scene(*game.context().content, "mode_descent"));
    game.frames(2);
    CHECK(game.layout().shows("assisted"));
    CHECK(game.layout().faults().empty());
}

TEST_CASE("a boss at full health reads 100%, whatever its last bits") {
    Run run({"--mode", "contract", "--seed", "brisket"});
    run.meet_boss();
    REQUIRE(run.wait_until([&] { return run.screen() == "play"; }));
    core::Random random{3};
    for (int round = 0; round < 100; ++round) {
        run.edit([&](sim::World& world) {
            world.pressure = 1.5;
            world.enemies.at(0).hp = world.enemies.at(0).max_hp = random.between(500, 5000);
            world.enemies.at(0).exposure = 1;
        });
        run.frames(1, 0);
        REQUIRE(run.layout().shows("100%"));
    }
}

TEST_CASE("at the Counter the card is of what is underfoot, and covers no offer or price") {
    Game game({"--scene", "room_counter"});
    const std::vector<sim::Pickup> offers = game.world().room().pickups;
    REQUIRE(offers.size() == 6);
    for (const sim::Pickup& offer : offers) {
        game.context().run->edit([&](sim::World& world, sim::Events&) {
            world.purse = 0;
            world.players[0].previous = world.players[0].position = offer.position;
        });
        game.wait(1);
        CHECK(game.layout().shows(fmt::format("Costs {} scraps", offer.price)));
        // A card takes what it covers out of the log.
        for (const sim::Pickup& other : offers) {
            CHECK(std::ranges::count(game.layout().texts, std::to_string(other.price), &view::LayoutLog::Text::text) >
                  0);
        }
    }
}

TEST_CASE_METHOD(Folder, "the manual draws a mod's enemy as play does") {
    const auto page = [&](const std::string& id) {
        const std::string clone = R"([{"id": ")" + id + R"(", "name": "Clone", "hp": 9, "radius": 23, "behaviour": ")" +
                                  id.substr(0, 5) + R"("}])";
        Game game({"--scene", "manual_10", "--mod", mod("enemies", clone)});
        game.wait(1);
        REQUIRE(game.layout().shows("Clone"));
        return game.picture();
    };
    CHECK(differences(page("guard_clone"), page("chase_clone")) > 500);
}

TEST_CASE("the death is seen for the whole of the lock, and then Enter starts again") {
    Run run;
    run.edit([](sim::World& world) {
        world.players[0].hp = 1;
        world.players[0].timers = {};
        world.hostile_shots.push_back({.position = world.players[0].position, .previous = world.players[0].position});
    });
    run.frames(2);
    REQUIRE(run.world().over());
    run.wait(2.8);
    CHECK(run.screen() == "play");
    run.wait(0.4);
    run.tap(Key::enter);
    CHECK_FALSE(run.world().over());
}

TEST_CASE_METHOD(Folder, "Continue shows the fight before it resumes") {
    platform::Image left;
    {
        Run run(flags({"--seed", "1"}));
        run.add_dummy({600, 300});
        run.wait(4);
        left = run.picture();
    }
    Game game(flags());
    game.tap(Key::c);
    game.wait(1);
    REQUIRE(game.screen() == "pause");
    const platform::Image shown = game.picture();
    CHECK(differences(left, shown) < std::ssize(shown.pixels) / 3);
}
