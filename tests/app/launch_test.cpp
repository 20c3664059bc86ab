#include "app/runs.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/storage/error.hpp"
#include "support/catch.hpp"

#include <SDL.h>

#include <fstream>

using namespace meatslicer;
using platform::Key;
using test::Game;
using test::Run;

TEST_CASE("difficulty sets the dial, unless the dial is given", "[long]") {
    const auto [name, dial] =
        GENERATE(table<std::string, int>({{"easy", -5}, {"Normal", 0}, {"HARD", 5}, {"nightmare", 10}}));
    CHECK(Run({"-d", name}).world().setup.dial == dial);
    Run run({"--difficulty", name, "--dial", "-3"});
    CHECK(run.world().setup.dial == -3);
    CHECK(run.world().setup.nightmare == (name == "nightmare"));
    CHECK_FALSE(run.context().run->flags().practice);
}

TEST_CASE("practice flags reach the run and mark it") {
    Run run({"-gaf", "--level", "4", "--mode", "Contract", "--butcher", "the knacker", "--seed", "Größe 1"});
    const sim::RunSetup& setup = run.world().setup;
    CHECK((setup.god && setup.armory && setup.full_map));
    CHECK(run.world().floor == 4);
    CHECK(setup.seed == "Größe 1");
    CHECK(run.content()[setup.butcher].id == "the_knacker");
    CHECK(run.context().run->flags().practice);
}

TEST_CASE("a wrong flag is refused with its cause") {
    const auto cause_of = [](std::vector<std::string> flags) -> std::string {
        try {
            const Game game(std::move(flags));
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return "accepted";
    };
    using Case = std::pair<std::vector<std::string>, std::string>;
    for (const auto& [flags, words] : std::vector<Case>{
             {{"--dial", "11"}, "--dial"},
             {{"--floor", "0"}, "--floor"},
             {{"--window", "800"}, "--window"},
             {{"--window", "800x600x2"}, "--window"},
             {{"--window", "99999999999x5"}, "--window"},
             {{"--quit-after", "-1"}, "--quit-after"},
             {{"--seed", std::string(201, 'x')}, "--seed"},
             {{"--bench", ""}, "is empty"},
             {{"--nonesuch"}, "--nonesuch"},
             {{"--mod", "no/such/folder"}, "no/such/folder"},
             {{"--demo", "no-such.msreplay"}, "no-such.msreplay"},
             {{"--autoplay", "--scene", "horde"}, "excludes"},
             {{"--butcher", "the_knacker"}, "--mode contract"},
             {{"--site", "farm_shop"}, "Descent has no sites; try --mode day_shift"},
             {{"--mode", "audit", "--site", "farm_shpo"}, "did you mean \"farm_shop\""},
             {{"--mode", "audit", "--site", ""}, "is empty"},
             {{"--mode", "audit", "--players", "2"}, "Audit is for one player"},
             {{"--mode", "audit", "--floor", "2"}, "Audit has sites, not floors"},
             {{"--mode", "audit", "--butcher", "the_knacker"}, "no choice of butcher"},
             {{"--mode", "contrcat"}, "did you mean \"contract\""},
             {{"-d", "nightmear"}, "did you mean \"nightmare\""},
             {{"--scene", "hored"}, "did you mean \"horde\""},
         }) {
        const std::string cause = cause_of(flags);
        INFO(cause);
        CHECK(cause.find(words) != std::string::npos);
    }
}

TEST_CASE("of two flags that disagree, the last stands") {
    CHECK(app::parse_options({"--hd", "--no-hd"}, "").hd == false);
    CHECK(app::parse_options({"--no-hd", "--hd", "--no-hd", "--hd"}, "").hd == true);
    CHECK(app::parse_options({"--seed", "a", "--seed", "b"}, "").seed == "b");
    CHECK_FALSE(app::parse_options({}, "").hd);
}

TEST_CASE("a damaged settings file and a broken mod are reported in the window, and the game starts") {
    const test::ScratchDir folder;
    const std::string file = GENERATE("settings.json", "mods/mine/items.json");
    std::filesystem::create_directories((folder.path() / file).parent_path());
    std::ofstream(folder.path() / file) << "{ \"cut short";
    Game game({"--user-dir", folder.path().string()});
    game.frames(20);
    CHECK(game.screen() == "title");
    CHECK(game.layout().shows(std::filesystem::path(file).filename().string()));
}

TEST_CASE("flags last for one launch; what the player changes is kept") {
    const test::ScratchDir folder;
    storage::UserDir user(folder.path());
    {
        Run run({"--user-dir", folder.path().string(), "--fullscreen", "--dial", "7", "--window", "800x600"});
        run.tap(Key::t);
    }
    CHECK(storage::load_settings(user) == storage::Settings{.autoperk = true});
}

TEST_CASE("text input is off except in a text field") {
    Run run({"--dev"});
    CHECK_FALSE(SDL_IsTextInputActive());
    run.tap(Key::grave);
    CHECK(SDL_IsTextInputActive());
    run.tap(Key::m);
    CHECK_FALSE(run.context().settings.muted);
    run.tap(Key::escape);
    CHECK_FALSE(SDL_IsTextInputActive());
}

TEST_CASE("floor, stains and text come back after the device or its targets are reset") {
    Game game({"--scene", "bloodbath"});
    const platform::Image before = game.picture();
    for (const SDL_EventType reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        SDL_Event event{.type = reset};
        SDL_PushEvent(&event);
        const bool same = game.picture() == before;
        CHECK(same);
    }
}

TEST_CASE("HD switches within a frame, at the window's resolution, and back") {
    Game game({"--window", "1440x960", "--scene", "theme_plant"});
    const platform::Image plain = game.picture();
    platform::Canvas& canvas = game.app().window().canvas();
    CHECK(canvas.capture().width == 960);
    game.context().settings.hd_remaster = true;
    game.frames(2, 0);
    CHECK(canvas.capture().width == 1440);
    game.context().settings.hd_remaster = false;
    game.frames(1, 0);
    const bool same = game.picture() == plain;
    CHECK(same);
}

TEST_CASE("a still screen rests until it is touched; a fight never does") {
    Run run;
    run.set_visible(true);
    run.app().window().canvas().finish_loading();
    run.wait(1);
    CHECK_FALSE(run.app().is_resting());
    run.set_visible(false);
    run.tap(Key::p);
    run.wait(2);
    run.set_visible(true);
    CHECK(run.app().is_resting());
    run.point_at({10, 10});
    run.frames();
    CHECK_FALSE(run.app().is_resting());
}

TEST_CASE("F3 shows the counts and F12 saves the window") {
    const test::ScratchDir folder;
    {
        Run run({"--user-dir", folder.path().string(), "--window", "700x500"});
        run.add_dummy({100, 100});
        run.tap(Key::f3);
        CHECK(run.layout().shows("1 enemies"));
        run.tap(Key::f12);
    }
    const std::filesystem::directory_iterator shots(folder.path() / "screenshots");
    CHECK(platform::load_image(shots->path()).width == 700);
}

TEST_CASE("the console grants, spawns, warps, slows and steps") {
    Run run({"--dev", "--seed", "1"});
    run.tap(Key::grave);
    REQUIRE(run.screen() == "console");
    const auto enter = [&](std::string_view line) {
        run.type(line);
        run.tap(Key::enter);
    };
    const std::int64_t tick = run.world().tick;
    enter("");
    enter("step 9");
    CHECK(run.world().tick == tick + 10);
    enter("ITEM Ember Jar 2");
    CHECK(run.player().items.at(0).tier == 2);
    enter("weapon gut_hook");
    CHECK(run.content()[run.player().arms.special].id == "gut_hook");
    enter("warp 6");
    CHECK(run.world().floor == 6);
    enter("spawn shambler 3");
    CHECK(run.world().enemies.size() == 3);
    enter("item ember jra");
    CHECK(run.layout().shows("did you mean"));
    enter("warp 0");
    CHECK(run.layout().shows("from 1 to"));

    enter("slow 25");
    run.tap(Key::escape);
    const std::int64_t before = run.world().tick;
    run.frames(40);
    CHECK(run.world().tick - before == 10);
}

TEST_CASE("without --dev there is no console") {
    Run run({"--god"});
    run.tap(Key::grave);
    CHECK(run.screen() == "play");
}
