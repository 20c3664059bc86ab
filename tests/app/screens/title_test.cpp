// The title, and the ways from it into a run.
#include "app/screens/bench.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/sim/queries.hpp"
#include "support/catch.hpp"

using namespace meatslicer;
using platform::Key;
using platform::MouseButton;
using platform::PadButton;
using test::Game;
using test::press;

namespace {

void start_and_pause(Game& game) {
    game.tap(Key::enter);
    game.frames(3);
    game.tap(Key::p);
    REQUIRE(game.screen() == "pause");
}

} // namespace

TEST_CASE("Enter, Space, a click and the pad each start Descent from the title", "[menus]") {
    for (const platform::Control way :
         std::to_array<platform::Control>({Key::enter, Key::space, MouseButton::left, PadButton::a})) {
        Game game;
        game.point_at({700, 300});
        game.frames();
        game.tap(way);
        REQUIRE(game.screen() == "play");
        CHECK(sim::mode_of(game.world(), *game.context().content).id == "descent");
        CHECK_FALSE(game.context().run->flags().chosen_seed);
    }
}

TEST_CASE("the title's dial stops at ten and goes into the run, and H switches HD", "[menus]") {
    Game game;
    for (int turn = 0; turn < 12; ++turn) {
        game.tap(Key::right);
    }
    CHECK(game.layout().shows("+10"));
    game.tap(Key::left);
    game.tap(Key::h);
    CHECK(game.context().settings.hd_remaster);
    game.tap(Key::h);
    CHECK_FALSE(game.context().settings.hd_remaster);
    game.tap(Key::enter);
    CHECK(game.world().setup.dial == 9);
}

TEST_CASE("Q and X ask twice within three seconds", "[menus]") {
    Game game;
    start_and_pause(game);
    game.tap(Key::q);
    CHECK(game.layout().shows("Again to confirm"));
    game.frames(13, 0.25);
    CHECK_FALSE(game.layout().shows("Again to confirm"));
    game.tap(Key::q);
    game.tap(Key::x);
    game.tap(Key::q);
    REQUIRE(game.screen() == "pause");
    game.frames(11, 0.25);
    game.tap(Key::q);
    REQUIRE(game.screen() == "title");
    game.tap(Key::x);
    CHECK_FALSE(game.has_quit());
    game.tap(Key::x);
    CHECK(game.has_quit());
}

TEST_CASE("a suspended run is offered, and a new one abandons it only after asking", "[menus]") {
    Game game;
    start_and_pause(game);
    const std::string seed = game.world().setup.seed;
    game.tap(Key::q);
    game.tap(Key::q);
    press(game, "Initiate Descent");
    REQUIRE(game.screen() == "abandon");
    SECTION("kept") {
        game.tap(Key::escape);
        press(game, "Continue");
        CHECK(game.screen() == "pause");
        CHECK(game.world().setup.seed == seed);
        CHECK(game.context().records.runs.empty());
    }
    SECTION("abandoned, and then in the ledger with its replay") {
        game.wait(1);
        press(game, "Abandon it and start");
        CHECK(game.world().setup.seed != seed);
        game.tap(Key::p);
        game.tap(Key::q);
        game.tap(Key::q);
        press(game, "Records");
        CHECK(game.layout().shows("Abandoned"));
        press(game, "Row 1");
        CHECK(game.context().next_run.seed == seed);
        press(game, "Records");
        press(game, "Replays");
        for (const platform::Control way :
             std::to_array<platform::Control>({MouseButton::left, Key::enter, PadButton::a})) {
            game.point_at(game.box_of("Row 1").centre());
            game.tap(way);
            CHECK(game.screen() == "replay");
            game.tap(Key::escape);
        }
    }
}

TEST_CASE("a seed can be typed, mended, copied and pasted, and marks the run", "[menus]") {
    Game game;
    press(game, "Seed");
    game.type("pâté é");
    game.tap(Key::backspace);
    press(game, "Q");
    press(game, "Copy");
    CHECK(platform::clipboard_text() == "pâté Q");

    platform::set_clipboard_text(std::string(500, 'x'));
    press(game, "Paste");
    CHECK(game.context().next_run.seed == "pâté Q"); // Too long, and a part of it would be another seed.
    game.context().notices = {};
    platform::set_clipboard_text("  Prime Rib\r\n");
    game.hold(Key::left_control);
    game.tap(Key::v);
    game.release(Key::left_control);
    press(game, "Done");
    press(game, "Initiate Descent");
    CHECK(game.world().setup.seed == "Prime Rib");
    CHECK(game.context().run->flags().chosen_seed);
}

TEST_CASE("a butcher's card starts that mode with that butcher", "[menus]") {
    Game game;
    press(game, "Contract");
    press(game, "The Renderer");
    REQUIRE(game.screen() == "play");
    const sim::Content& content = *game.context().content;
    CHECK(sim::mode_of(game.world(), content).id == "contract");
    CHECK(content[game.world().setup.butcher].id == "the_renderer");
    CHECK(game.context().settings.last_butcher == "the_renderer");
}
