#include "app/runs.hpp"
#include "app/virtual_pad.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/sim/queries.hpp"
#include "support/catch.hpp"

#include <SDL.h>

#include <set>

using namespace meatslicer;
using app::Action;
using app::Slot;
using core::Vec2;
using platform::Key;
using platform::MouseButton;
using platform::PadButton;
using test::Run;
using test::VirtualPad;
using view::Stick;

namespace {

constexpr double walking_speed = 178;

void push_window_event(SDL_WindowEventID id) {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(id)}};
    SDL_PushEvent(&event);
}

/// How far the player goes in half a second.
Vec2 travel(Run& run) {
    const Vec2 start = run.player().position;
    run.frames(30);
    return run.player().position - start;
}

} // namespace

TEST_CASE("WASD, the arrows and the d-pad all walk at 178 px/s") {
    Run run;
    const std::vector<std::pair<platform::Control, Vec2>> ways{
        {Key::w, {0, -1}},        {Key::s, {0, 1}},         {Key::a, {-1, 0}},    {Key::d, {1, 0}},
        {Key::up, {0, -1}},       {Key::down, {0, 1}},      {Key::left, {-1, 0}}, {Key::right, {1, 0}},
        {PadButton::up, {0, -1}}, {PadButton::down, {0, 1}}};
    for (const auto& [control, way] : ways) {
        run.hold(control);
        CHECK(core::distance(travel(run), way * (walking_speed / 2)) < 0.01);
        run.release(control);
    }
    run.hold(Key::w);
    run.hold(Key::d);
    CHECK(core::length(travel(run)) == Approx(walking_speed / 2));
}

TEST_CASE("the shot goes where the pointer is, whatever the letterbox") {
    Run run({"--window", GENERATE("960x640", "1000x1000", "2560x720", "640x480")});
    run.point_at({700, 150});
    run.tap(MouseButton::left);
    CHECK(core::distance(run.player().aim_point, {700, 150}) < 2);
    REQUIRE(run.world().shots.size() == 1);
    CHECK(core::angle_of(run.world().shots[0].velocity) ==
          Approx(core::angle_of(Vec2{700, 150} - run.player().position)).margin(0.01));
}

TEST_CASE("any frame rate gives the same ticks and the same hash", "[long]") {
    std::set<std::uint64_t> hashes;
    for (const int rate : {30, 60, 144, 1000}) {
        Run run;
        const std::int64_t start = run.world().tick;
        run.hold(Key::a);
        run.hold(MouseButton::left);
        run.frames(rate / 2, 1.0 / rate);
        CHECK(run.world().tick - start == 30);
        hashes.insert(sim::hash_world(run.world()));
    }
    CHECK(hashes.size() == 1);
}

TEST_CASE("a tap that begins and ends between two ticks counts once") {
    Run run;
    const Vec2 start = run.player().position;
    for (const platform::Control control :
         std::initializer_list<platform::Control>{MouseButton::left, Key::a, Key::left_shift}) {
        run.hold(control);
        run.release(control);
    }
    run.frames(3, 0.001);
    CHECK(run.player().arms.pulls == 0);
    run.wait(1.5);
    CHECK(run.player().arms.pulls == 1);
    CHECK(start.x - run.player().position.x == Approx(48).margin(4));
}

TEST_CASE("a five-second stall catches up a few ticks, not 300") {
    Run run;
    const std::int64_t before = run.world().tick;
    run.frames(1, 5);
    run.frames();
    CHECK(run.world().tick - before == 7);
}

TEST_CASE("losing focus pauses, and nothing stays held") {
    Run run;
    run.hold(Key::d);
    run.hold(MouseButton::left);
    run.frames(5);
    push_window_event(GENERATE(SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED));
    run.frames(2);
    REQUIRE(run.screen() == "pause");
    run.tap(Key::escape);
    REQUIRE(run.screen() == "play");
    CHECK(travel(run) == Vec2{});
    CHECK_FALSE(run.player().arms.firing);
}

TEST_CASE("focus lost during the boss's card does not leave the fight unattended") {
    Run run;
    run.meet_boss();
    REQUIRE(run.screen() == "boss_approach");
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    run.wait(4);
    CHECK(run.screen() == "pause");
}

TEST_CASE("fire held as a draft opens picks no card, and resumes afterwards") {
    Run run;
    run.point_at({480, 330});
    run.hold(MouseButton::left);
    run.frames(3);
    run.open_draft();
    REQUIRE(run.screen() == "draft");
    run.tap(Key::digit_1);
    run.wait(1);
    CHECK(run.player().perks.empty());

    run.tap(Key::digit_1);
    REQUIRE(run.wait_until([&] { return run.screen() == "play"; }));
    CHECK(run.player().perks.size() == 1);
    const std::int64_t pulls = run.player().arms.pulls;
    run.wait(1.5);
    CHECK(run.player().arms.pulls > pulls);
}

TEST_CASE("the press that closes a menu does nothing in the fight") {
    Run run;
    run.edit([&](sim::World& world) {
        sim::give_active(world.players[0], run.content(), run.content().find<sim::ActiveRow>("bone_nova"));
    });
    const int charges = run.player().arms.active_charges;
    run.context().bindings.bind(Action::fire, Slot::alternate, Key::space);
    run.open_draft();
    run.wait(1);
    run.hold(Key::space);
    REQUIRE(run.wait_until([&] { return run.screen() == "play"; }));
    run.frames(6);
    CHECK(run.player().arms.pulls == 0);
    run.wait(2); // Fire that is still held by now is meant.
    CHECK(run.player().arms.active_charges == charges);
    CHECK(run.player().arms.pulls > 0);

    run.release(Key::space);
    run.tap(Key::space);
    run.frames(3);
    CHECK(run.player().arms.active_charges == 0);
}

TEST_CASE("a pad plays with two sticks") {
    Run run;
    run.tilt(Stick::left, {-1, 0});
    CHECK(travel(run).x == Approx(-walking_speed / 2));
    run.tilt(Stick::left, {0.55, 0});
    CHECK(travel(run).x == Approx(walking_speed / 4).margin(10));
    run.tilt(Stick::left, {});
    run.tilt(Stick::right, {0, -1});
    run.tap(PadButton::right_trigger);
    run.tilt(Stick::right, {});
    run.frames(5);
    CHECK(run.player().arms.pulls == 1);
    CHECK(run.player().aim.y == Approx(-1).margin(0.001));
    run.tap(PadButton::start);
    CHECK(run.screen() == "pause");
}

TEST_CASE("a drifting pad does nothing; unplugging pauses; plugged in again it works") {
    Run run;
    {
        VirtualPad pad;
        run.frames(2);
        for (const Sint16 drift : {Sint16{6000}, Sint16{-6000}}) {
            for (const auto axis : {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_AXIS_RIGHTX}) {
                pad.set(axis, drift);
            }
            CHECK(travel(run) == Vec2{});
            CHECK_FALSE(run.context().ui.on_pad());
        }
        pad.set(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
        CHECK(travel(run).x > 50);
    }
    run.frames(2);
    REQUIRE(run.screen() == "pause");

    VirtualPad pad;
    run.frames(2);
    pad.hold(PadButton::start);
    run.frames(2);
    REQUIRE(run.screen() == "play");
    CHECK(travel(run) == Vec2{});
    pad.set(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    CHECK(travel(run).x < -30);
}

TEST_CASE("the pad in hand rumbles lightly at a shot and hard at a hit, as far as the option allows") {
    Run run;
    VirtualPad pad;
    run.frames(2);
    const auto rumble_at_a_hit = [&] {
        pad.strongest_rumble = 0;
        run.edit([](sim::World& world) {
            world.players[0].timers = {};
            world.hostile_shots.push_back(
                {.position = world.players[0].position, .previous = world.players[0].position});
        });
        run.frames(2);
        return pad.strongest_rumble;
    };
    CHECK(rumble_at_a_hit() == 0);

    pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    run.frames(5);
    const int at_a_shot = pad.strongest_rumble;
    CHECK(at_a_shot > 0);
    CHECK(rumble_at_a_hit() > 3 * at_a_shot);
    run.context().settings.rumble = 0;
    CHECK(rumble_at_a_hit() == 0);
}

TEST_CASE("a Bluetooth PlayStation pad is put into its rumbling mode only for a player who wants rumble") {
    const bool wants_rumble = GENERATE(false, true);
    Run run;
    VirtualPad pad;
    run.context().settings.rumble = wants_rumble ? 1 : 0;
    run.frames(2);
    pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    run.frames(5);
    for (const char* hint : {SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE}) {
        CHECK((SDL_GetHintBoolean(hint, SDL_FALSE) == SDL_TRUE) == wants_rumble);
    }
}

TEST_CASE("the screensaver is held off in a run and just after a press, and allowed in a pause that is left alone") {
    Run run;
    run.wait(35);
    CHECK_FALSE(SDL_IsScreenSaverEnabled());
    run.tap(Key::escape);
    REQUIRE(run.screen() == "pause");
    run.wait(20);
    CHECK_FALSE(SDL_IsScreenSaverEnabled());
    run.wait(15);
    CHECK(SDL_IsScreenSaverEnabled());
}

TEST_CASE("a rebound pad button and a wider dead zone take effect at once") {
    Run run;
    run.context().bindings.bind(Action::fire, Slot::pad, PadButton::x);
    run.context().settings.move_dead_zone = 0.5;
    run.tap(PadButton::right_trigger);
    CHECK(run.player().arms.pulls == 0);
    run.tap(PadButton::x);
    CHECK(run.player().arms.pulls == 1);
    run.tilt(Stick::left, {0.45, 0});
    CHECK(travel(run) == Vec2{});
}

TEST_CASE("aim assist draws a near miss onto the enemy, and leaves a wide one") {
    Run run;
    run.context().settings.aim_assist = true;
    run.add_dummy(run.player().position + Vec2{200, 0});
    const auto aim_with_stick_at = [&](double angle) {
        run.tilt(Stick::right, core::heading(angle));
        run.frames(2);
        return core::angle_of(run.player().aim);
    };
    CHECK(aim_with_stick_at(0.16) == Approx(0).margin(0.03));
    CHECK(aim_with_stick_at(0.8) == Approx(0.8).margin(0.01));
}

TEST_CASE("auto-aim and auto-fire fight unaided with every weapon, and hold fire in an empty room") {
    Run run;
    run.context().settings.auto_aim = true;
    run.context().settings.auto_fire = true;
    run.wait(1);
    CHECK(run.player().arms.pulls == 0);
    const Vec2 stand = run.player().position;
    run.add_dummy(stand + Vec2{-50, 50});
    for (const sim::WeaponRow& weapon : run.content().weapons) {
        INFO(weapon.id);
        run.edit([&](sim::World& world) {
            world.players[0].position = stand; // Some kick.
            sim::give_weapon(world.players[0], run.content(), run.content().ref_to(weapon));
        });
        CHECK(run.wait_until(
            [&] {
                return std::ranges::any_of(run.world().log.by_weapon, [&](const sim::WeaponTally& row) {
                    return row.weapon == run.content().ref_to(weapon) && row.tally.damage > 0;
                });
            },
            4));
    }
}

TEST_CASE("half speed halves the ticks, and any assist marks the run for good") {
    Run run;
    CHECK_FALSE(run.context().run->flags().assisted);
    run.context().settings.game_speed = 0.5;
    const std::int64_t before = run.world().tick;
    run.frames(60);
    CHECK(run.world().tick - before == 30);
    run.context().settings.game_speed = 1;
    run.frames(5);
    CHECK(run.context().run->flags().assisted);
    CHECK_FALSE(run.context().run->flags().practice);
}

TEST_CASE("bindings are kept by name, report clashes and reset") {
    storage::Settings settings;
    app::Bindings(settings).bind(Action::dash, Slot::primary, MouseButton::right);
    CHECK(settings.keys.at("dash") == std::vector<std::string>{"mouse:right", "key:Right Shift"});
    settings.keys["use"] = {"KEY:r"};
    settings.keys["search"] = {"key:no such key", "pad:a"};
    settings.pad["fire"] = {""};

    app::Bindings bindings(settings);
    CHECK(bindings.control(Action::dash, Slot::primary) == platform::Control(MouseButton::right));
    CHECK(bindings.clashes(Action::use, Slot::primary) == std::vector{app::title_of(Action::swap)});
    CHECK(bindings.control(Action::search, Slot::primary) == platform::Control(Key::f));
    CHECK_FALSE(bindings.control(Action::search, Slot::alternate));
    CHECK_FALSE(bindings.control(Action::fire, Slot::pad));

    bindings.reset();
    CHECK(settings == storage::Settings{});
    for (const Action action : core::all_of<Action>()) {
        for (const Slot slot : core::all_of<Slot>()) {
            CHECK(bindings.clashes(action, slot).empty());
        }
    }
}

TEST_CASE("with everything bound to Enter, Escape still pauses and Enter still works menus") {
    test::Game game;
    for (const Action action : core::all_of<Action>()) {
        game.context().bindings.bind(action, Slot::primary, Key::enter);
        game.context().bindings.bind(action, Slot::alternate, Key::enter);
    }
    game.tap(Key::enter);
    REQUIRE(game.screen() == "play");
    CHECK_FALSE(game.context().settings.muted);
    game.tap(Key::escape);
    REQUIRE(game.screen() == "pause");
    game.tap(Key::escape);
    CHECK(game.screen() == "play");
}

TEST_CASE("T, M, N, F11 and Alt+Enter") {
    Run run;
    const storage::Settings& settings = run.context().settings;
    run.tap(Key::t);
    run.open_draft();
    CHECK(run.screen() == "play");
    CHECK(run.player().perks.size() == 1);

    const int track = run.context().sound.jukebox().index();
    run.tap(Key::n);
    CHECK(run.context().sound.jukebox().index() != track);
    run.tap(Key::escape);
    run.tap(Key::m);
    CHECK(run.context().sound.muted());

    run.tap(Key::f11);
    CHECK(settings.fullscreen);
    run.hold(Key::left_alt);
    run.tap(Key::enter);
    CHECK_FALSE(settings.fullscreen);
    CHECK(run.screen() == "pause");
}
