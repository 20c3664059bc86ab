// The screens that stop a run: pause, drafts, a boss's approach and victory.
#include "app/screens/bench.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/sim/queries.hpp"
#include "support/catch.hpp"

#include <array>

using namespace meatslicer;
using platform::Key;
using platform::MouseButton;
using test::Game;
using test::press;

TEST_CASE("the pause screen's sliders work by key and by drag", "[menus]") {
    Game game({"--scene", "pause"});
    const storage::Settings& settings = game.context().settings;
    game.tap(Key::equals);
    game.tap(Key::comma);
    game.tap(Key::semicolon);
    CHECK(settings.sfx_volume == 0.5);
    CHECK(settings.music_volume == 0.5);
    CHECK(settings.hud_alpha == 0.95);

    const core::Rect row = game.box_of("HUD opacity");
    game.point_at({row.right - 90, row.centre().y});
    game.hold(MouseButton::left);
    game.frames();
    game.point_at({0, row.top - 20});
    game.frames();
    CHECK(settings.hud_alpha == 0.25);
    CHECK(settings.music_volume == 0.5);
    game.release(MouseButton::left);
    game.frames();
    game.point_at({row.right - 70, row.centre().y});
    game.frames();
    CHECK(settings.hud_alpha == 0.25);
}

TEST_CASE("the jukebox steps by bracket, arrow and click, holds its track and lets go", "[menus]") {
    Game game({"--scene", "pause"});
    const view::Jukebox& jukebox = game.context().sound.jukebox();
    const int first = jukebox.index();
    const auto steps = [&] {
        return (jukebox.index() - first + std::ssize(view::soundtrack())) % std::ssize(view::soundtrack());
    };
    const core::Rect box = game.box_of("Jukebox");
    game.tap(Key::right_bracket);
    game.tap(Key::right);
    game.click({box.right - 14, box.centre().y});
    CHECK(steps() == 3);
    game.tap(Key::left_bracket);
    CHECK(steps() == 2);
    CHECK(jukebox.held());
    CHECK(game.layout().shows(jukebox.track().title));
    game.click(box.centre());
    CHECK_FALSE(jukebox.held());
    CHECK(steps() == 0);
}

TEST_CASE("pause opens the manual with H or ?, and shows a card for the item in focus", "[menus]") {
    Game game({"--scene", "pause_full"});
    for (const Key key : {Key::h, Key::slash}) {
        game.tap(key);
        CHECK(game.screen() == "manual");
        game.tap(Key::escape);
        CHECK(game.screen() == "pause");
    }
    game.point_at(game.box_of("item/hollow_points").centre());
    game.frames();
    CHECK(game.layout().shows("Hollow Points"));
    CHECK(game.layout().shows("+25% damage"));
}

TEST_CASE("a draft ignores its first 0.4 s, then takes the card, a reroll or Auto-Draft", "[menus]") {
    test::Bench bench("draft");
    sim::World& staged = *bench.staged();
    staged.players[0].rerolls = 1;
    staged.players[0].perks.clear();
    const auto world = [&]() -> const sim::World& { return bench.context().run->world(); };
    for (const int card : {0, 1, 2}) {
        bench.open();
        bench.tap(std::array{Key::digit_1, Key::digit_2, Key::digit_3}[card]);
        REQUIRE(world().players[0].perks.size() == 1);
        CHECK(world().players[0].perks.front().perk == staged.players[0].draft.offers[card].perk);
    }

    // Space is the Random Cut, even with the focus on Reroll.
    bench.open();
    bench.tap(Key::down);
    REQUIRE(bench.focus() == "Reroll");
    bench.tap(Key::space);
    CHECK(world().players[0].perks.size() == 1);
    CHECK(world().players[0].rerolls == 1);

    bench.open();
    bench.tap(Key::r);
    CHECK(world().players[0].rerolls == 0);
    CHECK(world().phase == sim::Phase::draft);

    bench.open();
    bench.tap(Key::t);
    CHECK(std::exchange(bench.context().settings.autoperk, false));

    Game& game = bench.game();
    staged.phase_time = 0;
    game.context().run =
        std::make_unique<app::RunSession>(game.context(), staged, storage::RunFlags{}, app::RunKind::staged);
    game.frames(15);
    game.tap(Key::digit_1);
    CHECK(world().players[0].perks.empty());
    game.frames(10);
    game.tap(Key::digit_1);
    CHECK(world().players[0].perks.size() == 1);
}

TEST_CASE("the approach card holds for a second whatever is pressed, and ends by itself", "[menus]") {
    Game game({"--scene", "boss_approach"});
    game.frames(3, 0.25);
    game.tap(Key::enter);
    CHECK(game.screen() == "boss_approach");
    CHECK(game.layout().shows("Fresh meat approaches"));
    CHECK(game.wait_until([&] { return game.screen() == "play"; }, 2));
}

TEST_CASE("victory offers Overtime or the receipt", "[menus]") {
    Game game({"--scene", "victory"});
    game.tap(Key::enter);
    REQUIRE(game.screen() == "victory");
    game.frames(5, 0.25);
    const bool overtime = GENERATE(true, false);
    press(game, overtime ? "Work Overtime" : "Clock out");
    game.frames(2);
    CHECK(game.world().phase == (overtime ? sim::Phase::playing : sim::Phase::retired));
    CHECK(game.screen() == (overtime ? "play" : "game_over"));
}
