// The Inspector's controls, through the real program.
#include "app/runs.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/storage/verify.hpp"
#include "support/catch.hpp"

using namespace meatslicer;
using app::Action;
using app::Slot;
using platform::Key;
using platform::MouseButton;
using platform::PadButton;

namespace {

/// Deep enough to have all seven.
struct Inspection : test::Run {
    Inspection() : Run({"--mode", "contract", "--butcher", "the_inspector", "--floor", "8", "--seed", "1"}) {}

    const std::string& in_hand() { return content()[sim::weapon_in_hand(player(), content())].id; }
};

} // namespace

TEST_CASE("the number keys, the wheel and a pad choose a gun, R reloads, and it all replays", "[guns]") {
    Inspection run;
    REQUIRE(run.screen() == "play");
    for (const auto& [key, id] : {std::pair{Key::digit_2, "shotgun"},
                                  {Key::digit_3, "chaingun"},
                                  {Key::digit_4, "chainsaw"},
                                  {Key::digit_5, "bfg"},
                                  {Key::digit_6, "incinerator"},
                                  {Key::digit_7, "rocket"},
                                  {Key::digit_1, "pistol"}}) {
        run.tap(key);
        CHECK(run.in_hand() == id);
        CHECK(run.layout().faults() == std::vector<std::string>{});
    }
    run.scroll(1);
    run.frames(2);
    CHECK(run.in_hand() == "rocket");
    run.scroll(-1);
    run.frames(2);
    CHECK(run.in_hand() == "pistol");
    run.tap(PadButton::y);
    run.tap(PadButton::y);
    run.tap(PadButton::x);
    CHECK(run.in_hand() == "shotgun");

    run.hold(MouseButton::left);
    run.wait(1.5);
    run.release(MouseButton::left);
    CHECK(run.player().arms.bandolier.held().loaded == 3);
    run.tap(Key::r);
    run.wait(1.1);
    CHECK(run.player().arms.bandolier.held().loaded == 4);
    CHECK(run.layout().shows("/ 7"));

    const std::optional<storage::Recording> recording = run.context().run->recording();
    REQUIRE(recording);
    const storage::Verdict verdict =
        storage::verify(storage::parse_replay(storage::replay_bytes(recording.value()), "test", run.content()));
    CHECK_FALSE(verdict.mismatch);
    CHECK(verdict.world.players[0].arms.bandolier.in_hand == 1);
}

TEST_CASE("the key that takes a draft's card draws no gun", "[guns]") {
    Inspection run;
    run.edit([&](sim::World& world) { sim::give_xp(world, run.content(), world.players[0], 12); });
    REQUIRE(run.wait_until([&] { return run.screen() == "draft"; }));
    run.wait(1);
    run.tap(Key::digit_2);
    REQUIRE(run.wait_until([&] { return run.screen() == "play"; }));
    run.wait(0.5);
    CHECK(run.in_hand() == "pistol");
}

TEST_CASE("auto-fire presses anew for a gun that needs it", "[guns]") {
    Inspection run;
    run.context().settings.auto_fire = true;
    run.tap(Key::digit_2);
    run.add_dummy(run.player().position + core::Vec2{150, 0});
    run.wait(1.5);
    CHECK(run.player().arms.bandolier.held().loaded == 1);
}

TEST_CASE("the crosshair is red and a saltire only while a shot would land", "[guns]") {
    Inspection run;
    const core::Vec2 at = run.player().position + core::Vec2{300, 0};
    run.point_at(at);
    const auto is_red_on_the_diagonal = [&] {
        run.frames(2);
        const auto pixel = run.picture().at(static_cast<int>(at.x) + 7, static_cast<int>(at.y) + 7);
        return pixel.red > 180 && pixel.green < 80;
    };
    CHECK_FALSE(is_red_on_the_diagonal());
    run.add_dummy(run.player().position + core::Vec2{150, 0});
    CHECK(is_red_on_the_diagonal());
}

TEST_CASE("a stored binding keeps its control from the guns, which can be rebound", "[guns]") {
    storage::Settings settings{.keys = {{"use", {"key:1"}}, {"gun_2", {"key:Q"}}}, .pad = {{"dash", {"pad:y"}}}};
    const app::Bindings bindings(settings);
    CHECK(bindings.control(Action::use, Slot::primary) == platform::Control(Key::digit_1));
    CHECK_FALSE(bindings.control(Action::gun_1, Slot::primary));
    CHECK_FALSE(bindings.control(Action::next_gun, Slot::pad));
    CHECK(bindings.control(Action::gun_2, Slot::primary) == platform::Control(Key::q));
    CHECK(bindings.control(Action::gun_3, Slot::primary) == platform::Control(Key::digit_3));

    test::Game game({"--scene", "rebinding"});
    game.wait(0.5);
    game.click_on("More controls");
    game.click_on("Gun or tool 5: Key");
    game.tap(Key::g);
    CHECK(game.context().bindings.control(Action::gun_5, Slot::primary) == platform::Control(Key::g));
    CHECK(game.layout().faults().empty());
}
