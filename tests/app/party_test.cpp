// Several people at one game, through pads that SDL believes in and the keyboard.
#include "app/sofa.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/staging.hpp"

using namespace meatslicer;
using platform::Key;
using platform::MouseButton;
using platform::PadButton;
using test::a_moment;
using test::Sofa;
using test::VirtualPad;
using view::Stick;
using Players = std::vector<int>;

namespace {

void enter_a_fight(Sofa& sofa) {
    sofa.context().run->edit([&](sim::World& world, sim::Events& events) {
        const auto room = std::ranges::find(world.rooms, sim::RoomType::combat, &sim::Room::type);
        sim::warp_to_room(world, sofa.content(), static_cast<int>(room - world.rooms.begin()), events);
    });
    sofa.frames();
    REQUIRE_FALSE(sofa.world().room().cleared);
}

void shoot_at(Sofa& sofa, int player) {
    sofa.edit([&](sim::World& world) {
        sim::Player& victim = world.players[player];
        victim.timers = {};
        world.hostile_shots.push_back({.position = victim.position, .previous = victim.position});
    });
    sofa.wait(0.1);
}

void open_draft(Sofa& sofa) {
    sofa.edit([&](sim::World& world) {
        for (sim::Player& player : world.players) {
            while (player.draft.owed == 0) {
                sim::give_xp(world, sofa.content(), player, 1);
            }
        }
    });
    REQUIRE(sofa.wait_until([&] { return sofa.screen() == "draft"; }));
    sofa.wait(a_moment);
}

} // namespace

TEST_CASE("two pads of one make that come back in the other order are asked for, not guessed", "[party]") {
    Sofa sofa;
    VirtualPad& second = sofa.plug();
    VirtualPad& third = sofa.plug();
    VirtualPad& spare = sofa.plug();
    sofa.start_with({&second, &third});
    open_draft(sofa);
    sofa.unplug(second);
    REQUIRE(sofa.screen() == "party");
    sofa.unplug(third);

    VirtualPad& third_again = sofa.plug();
    VirtualPad& second_again = sofa.plug();
    CHECK(sofa.shows("press A on the pad for player 2"));
    sofa.wait(a_moment);
    sofa.tap(second_again, PadButton::a);
    // The other can now be only one player's.
    sofa.tap(third_again, PadButton::start);
    REQUIRE(sofa.screen() == "draft");
    CHECK(sofa.player(1).perks.empty());
    sofa.tap(second_again, PadButton::a);
    sofa.tap(third_again, PadButton::a);
    sofa.tap(Key::enter);
    CHECK(sofa.moved_by(second_again) == Players{1});
    CHECK(sofa.moved_by(third_again, {0, -1}) == Players{2});
    CHECK(sofa.moved_by(spare).empty());
}

TEST_CASE("serial numbers tell two pads of one make apart, unless they are the same", "[party]") {
    const bool are_copies = GENERATE(false, true);
    const platform::PadIdentity first{"make", "1"};
    const platform::PadIdentity second{"make", are_copies ? "1" : "2"};
    platform::Devices devices{.each = {{}, {.id = 0, .identity = first}, {.id = 1, .identity = second}}};
    app::Seats seats(devices);
    seats.take(0, 0);
    seats.take(1, 1);
    seats.follow_plugs();
    devices.each = {{}, {.id = 2, .identity = second}};
    seats.follow_plugs();
    CHECK(seats.awaits_device(0));
    CHECK(seats.awaits_device(1) == are_copies);
}

TEST_CASE("each player has their own dead zones, rumble and Auto-Draft, which are kept", "[party]") {
    const test::ScratchDir folder;
    {
        Sofa sofa({"--user-dir", folder.path().string()});
        VirtualPad& second = sofa.plug();
        VirtualPad& third = sofa.plug();
        sofa.start_with({&second, &third});

        sofa.tap(third, PadButton::back);
        shoot_at(sofa, 1);
        CHECK(second.strongest_rumble > 0);
        CHECK(third.strongest_rumble == 0);

        sofa.tap(second, PadButton::start);
        CHECK(sofa.layout().shows("Showing player 2"));
        sofa.tap(Key::e);
        CHECK(sofa.layout().shows("Showing player 3"));
        sofa.context().notices = {};
        sofa.click_on("Party");
        sofa.focus(second, 1, "Move dead zone");
        sofa.tap(second, PadButton::right, 18);
        sofa.focus(second, 1, "Rumble");
        sofa.tap(second, PadButton::left, 10);
        CHECK(sofa.shows("40%"));
        sofa.tap(Key::escape);
        sofa.tap(Key::escape);
        CHECK(sofa.moved_by(second, {0.35, 0}).empty());
        CHECK(sofa.moved_by(third, {0.35, 0}) == Players{2});

        // SDL passes on no rumble that is the same as the last, as the slider's would be.
        sofa.tap(second, PadButton::right_trigger);
        second.strongest_rumble = 0;
        sofa.edit([](sim::World& world) { world.players[1].hp = world.players[2].hp = 1; });
        shoot_at(sofa, 1);
        shoot_at(sofa, 2);
        CHECK(second.strongest_rumble == 0xffff / 2);
        CHECK(third.strongest_rumble == 0xffff);
    }
    storage::UserDir user(folder.path());
    CHECK(storage::load_settings(user) ==
          storage::Settings{.player_2 = {.move_dead_zone = 0.4, .rumble = 0.5}, .player_3 = {.autoperk = true}});
}

TEST_CASE("one who leaves may come back, and the last one left plays with any device", "[party]") {
    Sofa sofa;
    VirtualPad& pad = sofa.plug();
    VirtualPad& other = sofa.plug();
    sofa.start_with({&pad});
    sofa.tap(Key::escape);
    sofa.click_on("Party");
    sofa.click_on("Player 1: Leave the party");
    sofa.click_on("Player 1: Leave the party");
    CHECK(sofa.shows("Has left"));
    sofa.tap(Key::escape);
    sofa.tap(Key::escape);
    REQUIRE(sofa.player(0).away);
    CHECK(sofa.moved_by(other) == Players{1});

    sofa.tap(Key::enter);
    CHECK(sofa.shows("Comes back"));
    sofa.tap(Key::enter);
    sofa.tap(pad, PadButton::a);
    REQUIRE(sofa.screen() == "play");
    CHECK(sim::party_size(sofa.world()) == 2);
    CHECK(sofa.moved_by(pad) == Players{1});
    CHECK(sofa.moved_by(other).empty());
}

TEST_CASE("one who plays alone and picks up a pad never becomes a second player", "[party]") {
    Sofa sofa;
    VirtualPad& pad = sofa.plug();
    sofa.tap(Key::enter);

    SECTION("after playing with it, Start pauses") {
        pad.tilt(Stick::left, {0, 1});
        sofa.wait(a_moment);
        sofa.tap(pad, PadButton::start);
        CHECK(sofa.screen() == "pause");
    }
    SECTION("at once, Start and Start again play on, and Start and B pause") {
        sofa.tap(pad, PadButton::start, 2);
        CHECK(sofa.screen() == "play");
        sofa.tap(pad, PadButton::start);
        sofa.tap(pad, PadButton::b);
        CHECK(sofa.screen() == "pause");
    }
    SECTION("no presses on that pad alone let it in") {
        for (const PadButton button : {PadButton::start, PadButton::a, PadButton::a, PadButton::start, PadButton::a}) {
            sofa.tap(pad, button);
        }
        sofa.tap(Key::escape);
        CHECK(sofa.screen() == "play");
    }
    SECTION("in a fight it only pauses") {
        enter_a_fight(sofa);
        sofa.context().notices = {};
        sofa.tap(pad, PadButton::start);
        CHECK(sofa.screen() == "pause");
        sofa.wait(a_moment);
        CHECK(sofa.shows("room to clear"));
    }
    CHECK_FALSE(sofa.world().is_shared());
}

TEST_CASE("friends who come late join together, with no help from the keyboard that began the run", "[party]") {
    Sofa sofa;
    VirtualPad& first = sofa.plug();
    VirtualPad& second = sofa.plug();
    VirtualPad& third = sofa.plug();
    sofa.tap(Key::enter);
    open_draft(sofa);
    sofa.tap(Key::digit_1);
    for (VirtualPad* pad : {&second, &third}) {
        sofa.tap(*pad, PadButton::start);
        sofa.tap(*pad, PadButton::a);
    }
    CHECK(sofa.shows("Let them in"));
    sofa.tap(first, PadButton::a, 2);
    REQUIRE(sofa.wait_until([&] { return sofa.screen() == "draft"; }));
    sofa.wait(a_moment);
    sofa.tap(second, PadButton::a);
    sofa.tap(third, PadButton::a);
    CHECK(sofa.player(2).perks.size() == 1);
    CHECK(sofa.moved_by(first) == Players{0});
}

TEST_CASE("a click that took a card fires nothing when a friend's pick ends the draft", "[party]") {
    Sofa sofa;
    VirtualPad& pad = sofa.plug();
    sofa.start_with({&pad});
    open_draft(sofa);
    sofa.point_at(sofa.box_of("Player 1: Card 1").centre());
    sofa.hold(MouseButton::left);
    sofa.frames();
    sofa.tap(pad, PadButton::a);
    REQUIRE(sofa.screen() == "play");
    sofa.frames(7);
    CHECK(sofa.player(0).arms.pulls == 0);
}

TEST_CASE("a guest may back out of the mode screen, and sits out the Daily Cut", "[party]") {
    Sofa sofa;
    VirtualPad& host = sofa.plug();
    VirtualPad& guest = sofa.plug();
    sofa.tap(host, PadButton::start);
    REQUIRE(sofa.screen() == "modes");
    sofa.tap(Key::enter);
    sofa.tap(guest, PadButton::start);
    sofa.tap(Key::escape);
    REQUIRE(sofa.screen() == "modes");
    sofa.tap(host, PadButton::right_shoulder, 2);
    CHECK(sofa.shows("Daily Cut is for one: friends sit it out"));

    // In Descent both pick a look.
    sofa.tap(host, PadButton::left_shoulder, 2);
    sofa.tap(host, PadButton::right);
    sofa.tap(host, PadButton::a);
    REQUIRE(sofa.screen() == "play");
    CHECK(sofa.butchers() == Players{1, 2});

    // The next run has the same party in the same seats.
    sofa.edit([](sim::World& world) { world.players[0].hp = world.players[1].hp = 1; });
    shoot_at(sofa, 0);
    shoot_at(sofa, 1);
    REQUIRE(sofa.wait_until([&] { return sofa.screen() == "game_over"; }));
    sofa.wait(2);
    sofa.tap(Key::r);
    REQUIRE(sofa.screen() == "play");
    CHECK(sofa.butchers() == Players{1, 2});
    CHECK(sofa.moved_by(guest) == Players{1});
}

TEST_CASE("--players asks for the devices that are missing, or with --autoplay brings bots", "[party]") {
    {
        Sofa sofa({"--players", "2"});
        VirtualPad& pad = sofa.plug();
        sofa.tap(Key::enter);
        REQUIRE(sofa.screen() == "party");
        sofa.wait(a_moment);
        sofa.tap(pad, PadButton::a, 2);
        CHECK(sofa.moved_by(pad) == Players{1});
    }
    {
        Sofa sofa({"--players", "4", "--autoplay"});
        open_draft(sofa);
        REQUIRE(sofa.wait_until([&] { return sofa.screen() == "play"; }));
        CHECK(sofa.player(3).perks.size() == 1);
    }
    CHECK_THROWS_WITH(Sofa({"--players", "2", "--mode", "daily_cut"}), "--players: Daily Cut is for one player");
    CHECK_THROWS_AS(Sofa({"--players", "5"}), app::BadFlag);
}
