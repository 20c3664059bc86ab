// Each press does the one thing that the player meant.
#include "app/runs.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/sim/queries.hpp"
#include "support/catch.hpp"

#include <SDL.h>

using namespace meatslicer;
using app::Action;
using app::Slot;
using platform::Control;
using platform::Key;
using platform::MouseButton;
using platform::PadButton;
using test::Game;
using test::Run;

TEST_CASE("fire that is held when a fight starts, fires") {
    Run run;
    run.meet_boss();
    run.wait(1.1);
    run.hold(MouseButton::left);
    run.frames(2);
    REQUIRE(run.screen() == "play");
    run.wait(0.6);
    CHECK(run.player().arms.pulls > 0);
}

TEST_CASE("a key that a menu uses does nothing else there") {
    Run run;
    run.context().bindings.bind(Action::mute, Slot::primary, Key::x);
    run.context().bindings.bind(Action::auto_draft, Slot::primary, Key::c);
    run.tap(Key::x);
    CHECK(run.context().settings.muted);
    run.tap(Key::escape);
    run.tap(Key::c);
    run.tap(Key::x);
    CHECK(run.context().settings.muted);
    CHECK_FALSE(run.context().settings.autoperk);
}

TEST_CASE("a binding that meets a fixed key is shown as a clash") {
    Game game({"--scene", "rebinding"});
    game.context().bindings.bind(Action::dash, Slot::primary, Key::f11);
    game.frames(2);
    CHECK(game.layout().shows("F11 is bound to both Dash and Fullscreen"));
}

TEST_CASE("the keypad works wherever its twins do") {
    const auto keypad = [](SDL_Scancode code) { return static_cast<Key>(code); };
    Run run;
    run.open_draft();
    run.wait(0.6);
    const sim::PerkRef first = run.world().players[0].draft.offers.at(0).perk;
    run.tap(keypad(SDL_SCANCODE_KP_1));
    REQUIRE(run.player().perks.size() == 1);
    CHECK(run.player().perks[0].perk == first);

    run.tap(Key::escape);
    run.tap(keypad(SDL_SCANCODE_KP_PLUS));
    CHECK(run.context().settings.sfx_volume == 0.5);
    run.tap(Key::escape);

    // With Num Lock off it has arrows, and a binding of its own comes first.
    run.context().bindings.bind(Action::move_down, Slot::primary, keypad(SDL_SCANCODE_KP_8));
    const core::Vec2 start = run.player().position;
    run.hold(keypad(SDL_SCANCODE_KP_4));
    run.hold(keypad(SDL_SCANCODE_KP_8));
    run.wait(0.5);
    CHECK(run.player().position.x < start.x);
    CHECK(run.player().position.y > start.y);
}

TEST_CASE("the wheel, a key with no name, a paddle and a touchpad can be bound, and stay bound", "[long]") {
    const test::ScratchDir folder;
    const std::vector<std::string> flags{"--user-dir", folder.path().string()};
    const auto [slot, control] = GENERATE(
        table<std::string, std::optional<Control>>({{"Key", std::nullopt},
                                                    {"Key", static_cast<Key>(SDL_SCANCODE_NONUSBACKSLASH)},
                                                    {"Key", static_cast<MouseButton>(9)},
                                                    {"Pad", static_cast<PadButton>(SDL_CONTROLLER_BUTTON_PADDLE1)},
                                                    {"Pad", static_cast<PadButton>(SDL_CONTROLLER_BUTTON_TOUCHPAD)}}));
    const auto work = [&control = control](Game& game) {
        control ? game.tap(*control) : game.scroll(1);
        game.frames(2);
    };
    {
        Game game(flags);
        game.app().open(app::find_scene(*game.context().content, "rebinding"));
        game.frames(2);
        game.click_on("Swap or reload: " + slot);
        work(game);
        CHECK(game.layout().faults().empty());
    }
    Run run(flags);
    run.edit([&](sim::World& world) { sim::give_weapon(world.players[0], run.content(), {1}); });
    work(run);
    CHECK_FALSE(run.player().arms.special_in_hand);
}

TEST_CASE("ammo for a special that ran dry shows the swap prompt, until it is drawn") {
    Run run;
    run.edit([&](sim::World& world) {
        sim::give_weapon(world.players[0], run.content(), {1});
        world.players[0].arms.ammo = 1;
    });
    run.tap(MouseButton::left);
    run.wait(0.5);
    REQUIRE_FALSE(run.player().arms.special_in_hand);
    CHECK_FALSE(run.layout().shows("Swap to"));
    run.edit([](sim::World& world) {
        sim::add_pickup(world, {.kind = sim::PickupKind::ammo, .position = world.players[0].position});
    });
    run.wait(0.5);
    CHECK(run.layout().shows("Swap to Ribcage Repeater"));
    run.tap(Key::r);
    CHECK_FALSE(run.layout().shows("Swap to"));
}

TEST_CASE("after Tab on the mode screen, Right picks a butcher and Enter starts") {
    Game game({"--scene", "mode_descent"});
    game.tap(Key::tab);
    game.tap(Key::right);
    game.tap(Key::enter);
    REQUIRE(game.screen() == "play");
    CHECK(sim::mode_of(game.world(), *game.context().content).id == "contract");
    CHECK(game.world().setup.butcher.index == 1);
}

TEST_CASE("a double click on Reset all resets nothing") {
    Game game({"--scene", "rebinding"});
    game.context().bindings.bind(Action::dash, Slot::primary, Key::g);
    const core::Vec2 button = game.box_of("Reset all").centre();
    game.click(button);
    game.click(button);
    game.wait(1);
    game.tap(Key::enter);
    CHECK(game.context().bindings.control(Action::dash, Slot::primary) == Key::g);
}
