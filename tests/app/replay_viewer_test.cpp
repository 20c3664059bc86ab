#include "app/runs.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/storage/recording.hpp"
#include "support/catch.hpp"

#include <SDL.h>

#include <fstream>

using namespace meatslicer;
using platform::Key;
using platform::PadButton;
using test::Game;
using test::Run;

namespace {

constexpr int length = 30 * 60;
constexpr int second_floor_at = 12 * 60;

/// Half a minute, with a change of floor in it.
struct Replay {
    Replay() {
        Run run({"--seed", "1", "--record", file});
        run.context().run->skip(second_floor_at - static_cast<int>(run.world().tick));
        run.context().run->edit(
            [&](sim::World& world, sim::Events& events) { sim::warp_to_floor(world, run.content(), 2, events); });
        run.context().run->skip(length - second_floor_at);
    }

    test::ScratchDir folder;
    std::string file = (folder.path() / "run.msreplay").string();
};

std::int64_t tick_of(Game& game) {
    return game.app().world()->tick;
}

void drop(Game& game, const std::string& file) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
    game.app().window().inject(event);
}

} // namespace

TEST_CASE_METHOD(Replay, "every control of the viewer works by keyboard, pad and mouse", "[long]") {
    Game game({file});
    REQUIRE(game.screen() == "replay");
    const auto device =
        GENERATE(platform::DeviceKind::keyboard, platform::DeviceKind::pad, platform::DeviceKind::mouse);
    const auto work = [&](std::string_view label, Key key, PadButton button) {
        if (device == platform::DeviceKind::mouse) {
            game.click_on(label);
        } else {
            game.tap(device == platform::DeviceKind::pad ? platform::Control(button) : key);
        }
    };
    const auto ticks_in_a_second = [&] {
        const std::int64_t before = tick_of(game);
        game.wait(1);
        return tick_of(game) - before;
    };

    CHECK(ticks_in_a_second() == 60);
    for (int press = 0; press < 3; ++press) {
        work("Slower", Key::down, PadButton::down);
    }
    CHECK(ticks_in_a_second() == 15);
    for (int press = 0; press < 6; ++press) {
        work("Faster", Key::up, PadButton::up);
    }
    CHECK(ticks_in_a_second() == 480);
    work("Pause", Key::space, PadButton::a);
    CHECK(ticks_in_a_second() == 0);
    CHECK(game.layout().faults().empty());

    work("Previous", Key::page_up, PadButton::left_shoulder);
    REQUIRE(tick_of(game) == 0);
    work("+5 s", Key::right, PadButton::right);
    work("+5 s", Key::right, PadButton::right);
    work("-5 s", Key::left, PadButton::left);
    CHECK(tick_of(game) == 300);
    work("Step", Key::period, PadButton::right_trigger);
    CHECK(tick_of(game) == 301);
    work("Step back", Key::comma, PadButton::left_trigger);
    CHECK(tick_of(game) == 300);
    work("Next", Key::page_down, PadButton::right_shoulder);
    CHECK(game.app().world()->floor == 2);

    work("Last 10 s", Key::end, PadButton::y);
    CHECK(static_cast<double>(tick_of(game)) == Approx(length - 600).margin(8));
    game.wait(2);
    CHECK(tick_of(game) == length);
    work("Back", Key::escape, PadButton::b);
    CHECK(game.screen() == "title");
}

TEST_CASE_METHOD(Replay, "the timeline seeks under a drag") {
    Game game({"--demo", file});
    const core::Rect bar = game.box_of("timeline");
    game.point_at(bar.centre());
    game.hold(platform::MouseButton::left);
    game.frames(5);
    CHECK(tick_of(game) == length / 2);
    game.point_at({0, 0});
    game.frames();
    CHECK(tick_of(game) == 0);
}

TEST_CASE_METHOD(Replay, "a replay dropped on a fight plays, and leaves the fight paused") {
    Run run;
    const std::uint64_t hash = sim::hash_world(run.world());
    for (int drops = 0; drops < 2; ++drops) {
        drop(run, file);
        run.wait(0.5);
        REQUIRE(run.screen() == "replay");
    }
    run.tap(Key::escape);
    CHECK(run.screen() == "pause");
    CHECK(sim::hash_world(run.world()) == hash);
}

TEST_CASE("a dropped file that is no replay gets a notice") {
    const test::ScratchDir folder;
    std::ofstream(folder.path() / "shopping.txt") << "mince";
    Game game;
    drop(game, (folder.path() / "shopping.txt").string());
    game.frames(20);
    CHECK(game.screen() == "title");
    CHECK(game.layout().shows("shopping.txt"));
}
