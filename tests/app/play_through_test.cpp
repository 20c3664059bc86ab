#include "app/harness.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/bot/bot.hpp"
#include "meatslicer/storage/saves.hpp"
#include "support/catch.hpp"

#include <set>

using namespace meatslicer;
using platform::Key;
using platform::PadButton;
using test::Game;

namespace {

/// Works the real devices as the bot would work the simulation. It only ever reads the world.
class Hands {
public:
    Hands(Game& game, bool on_pad) : game_(game), on_pad_(on_pad) {}

    platform::Control confirm() const { return on_pad_ ? platform::Control(PadButton::a) : Key::enter; }
    platform::Control pause() const { return on_pad_ ? platform::Control(PadButton::start) : Key::escape; }

    /// One frame of play; a `fighting` of false walks on but never fires or dodges once the doors shut.
    void play(bool fighting) {
        seen.insert(game_.screen());
        if (game_.screen() == "draft") {
            game_.tap(on_pad_ ? confirm() : Key::digit_2);
            return;
        }
        sim::Input wish = bot_.play(game_.world(), game_.context().run->content());
        if (!fighting && !game_.world().room().cleared) {
            wish = {};
        }
        on_pad_ ? work_pad(wish) : test::work_keyboard(game_, wish);
        game_.frames();
    }

    bool play_until(bool fighting, const std::function<bool()>& done) {
        for (int frame = 0; frame < 15 * 60 * 60 && !done() && game_.screen() != "game_over"; ++frame) {
            play(fighting);
        }
        return done();
    }

    /// Pauses, and works the menus out to the title.
    void leave_run() {
        constexpr int steps_to_main_menu = 5;
        on_pad_ ? work_pad({}) : test::work_keyboard(game_, {});
        game_.tap(pause());
        for (int step = 0; step < steps_to_main_menu; ++step) {
            game_.tap(on_pad_ ? platform::Control(PadButton::down) : Key::down);
        }
        game_.tap(confirm());
        game_.tap(confirm());
    }

    std::set<std::string> seen;

private:
    void work_pad(const sim::Input& wish) {
        game_.tilt(view::Stick::left, core::Vec2{1.0 * wish.move_x, 1.0 * wish.move_y} / sim::full_tilt);
        game_.tilt(view::Stick::right, core::normalized(core::Vec2{1.0 * wish.aim_x, 1.0 * wish.aim_y} -
                                                        game_.world().players[0].position));
        game_.set_held(PadButton::right_trigger, wish.fire);
        game_.set_held(PadButton::left_trigger, wish.dash);
        game_.set_held(PadButton::right_shoulder, wish.swap);
        game_.set_held(PadButton::left_shoulder, wish.use);
    }

    Game& game_;
    bool on_pad_;
    bot::Bot bot_{bot::Skill::expert};
};

} // namespace

TEST_CASE("by input alone: clear floor 1, draft, kill the boss, descend, leave, continue, die, restart") {
    Game game({"--seed", "1"});
    Hands hands(game, GENERATE(false, true));
    REQUIRE(game.screen() == "title");
    game.tap(hands.confirm());
    REQUIRE(game.screen() == "play");

    REQUIRE(hands.play_until(true, [&] { return game.world().floor == 2; }));
    CHECK(hands.seen == std::set<std::string>{"play", "draft", "boss_approach"});
    CHECK(game.world().log.bosses_killed == 1);
    CHECK_FALSE(game.world().players[0].perks.empty());

    const std::int64_t score_on_leaving = game.world().score;
    hands.leave_run();
    REQUIRE(game.screen() == "title");
    game.tap(hands.confirm());
    REQUIRE(game.screen() == "pause");
    CHECK(game.world().floor == 2);
    CHECK(game.world().score == score_on_leaving);
    game.tap(hands.pause());

    REQUIRE(hands.play_until(false, [&] { return game.screen() == "game_over"; }));
    const std::int64_t score = game.world().score;
    CHECK(game.context().run->is_new_best());
    CHECK(game.context().settings.best == score);
    CHECK(game.context().records.of("descent").best_score == score);

    game.wait(3);
    game.tap(hands.confirm());
    REQUIRE(game.screen() == "play");
    CHECK(game.world().floor == 1);
    CHECK(game.world().score == 0);
    CHECK(game.world().players[0].hp == 6);
}

TEST_CASE("an idle title starts a demo, and Enter in it starts a real run") {
    Game game({"--seed", "mine"});
    REQUIRE(game.wait_until([&] { return game.screen() == "attract"; }, 40));
    CHECK(game.wait_until([&] { return game.world().log.kills > 0; }, 30));
    game.tap(Key::enter);
    REQUIRE(game.screen() == "play");
    CHECK(game.world().setup.seed == "mine");
    CHECK(game.context().run->kind() == app::RunKind::played);
}

TEST_CASE("with --autoplay the bot plays through the real screens") {
    Game game({"--autoplay", "--seed", "1"});
    CHECK(game.wait_until([&] { return game.world().log.bosses_killed > 0; }, 900));
    CHECK(game.context().run->flags().practice);
}

TEST_CASE("a run that is never saved does not pile up copies of the world") {
    Game game({"--scene", "tour"});
    // Each copy that waits to be compressed holds on to the tables.
    const auto holders_after = [&](double seconds) {
        game.context().run->skip(static_cast<int>(seconds * sim::ticks_per_second));
        game.context().writes.flush();
        return game.context().content.use_count();
    };
    const auto at_first = holders_after(1);
    CHECK(holders_after(60) <= at_first + 1);
}
