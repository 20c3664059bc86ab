// The draft, the endings, the receipt, the ledger and the replay of a shared run.
#include "app/screens/bench.hpp"
#include "app/sofa.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/words/stat_lines.hpp"

using namespace meatslicer;
using platform::Key;
using platform::PadButton;
using platform::PadStyle;
using test::Sofa;
using test::VirtualPad;

namespace {

/// Longer than a screen ignores presses that were meant for the one before.
constexpr double a_moment = 1.1;

/// A scene in which the keyboard is the first player, and each of the others has a pad.
struct SharedScene : Sofa {
    explicit SharedScene(const std::string& scene) : Sofa({"--scene", scene}) {
        context().seats.take(0, platform::keyboard_and_mouse);
        for (int index = 1; index < std::ssize(world().players); ++index) {
            pads[index] = &plug(index == 2 ? PadStyle::playstation : PadStyle::xbox);
            context().seats.take(index, pads[index]->id());
        }
        wait(a_moment);
    }

    sim::PerkRef newest_perk(int index) {
        const std::vector<sim::Holding>& all = world().holdings;
        return std::find_if(all.rbegin(), all.rend(),
                            [&](const sim::Holding& one) { return one.owner == index && one.perk; })
            ->perk;
    }

    std::vector<int> drafts_taken() {
        std::vector<int> taken;
        for (const sim::Player& each : world().players) {
            taken.push_back(each.draft.taken);
        }
        return taken;
    }

    std::array<VirtualPad*, sim::max_players> pads{};
};

} // namespace

TEST_CASE("each player works their own hand of the draft, and play waits for the last", "[menus][party]") {
    SharedScene game("draft_4");
    game.edit([](sim::World& world) { world.players[3].hp = 0; });
    const std::vector<sim::Player> before = game.world().players;
    const auto offered = [&](int player, int card) { return before[player].draft.offers[card].perk; };

    game.tap(*game.pads[1], PadButton::right);
    game.tap(*game.pads[2], PadButton::y);
    CHECK((game.player(2).rerolls == 1 && game.player(1).rerolls == 2 && game.player(0).rerolls == 2));
    game.click_on("Player 3: Card 1");
    CHECK(game.drafts_taken() == std::vector{0, 0, 0, 0});

    // Two in the same frame.
    game.hold(Key::digit_1);
    game.tap(*game.pads[1], PadButton::a);
    game.release(Key::digit_1);
    CHECK(game.drafts_taken() == std::vector{1, 1, 0, 0});
    CHECK((game.newest_perk(0) == offered(0, 0) && game.newest_perk(1) == offered(1, 2)));
    for (const std::string& words :
         std::vector<std::string>{"Taken", "Waiting for", "Ghost", game.content()[offered(1, 2)].name}) {
        CHECK(game.shows(words));
    }

    game.tap(Key::digit_2);
    game.tap(*game.pads[2], PadButton::x);
    CHECK(game.drafts_taken() == std::vector{1, 1, 1, 0});
    game.tap(*game.pads[3], PadButton::start);
    CHECK(game.screen() != "draft");
    game.wait(a_moment);
    game.tap(*game.pads[3], PadButton::start);
    REQUIRE(game.screen() == "draft");
    game.tap(*game.pads[3], PadButton::a);
    CHECK(game.newest_perk(3) == offered(3, 1));
    CHECK(game.screen() == "play");
}

TEST_CASE("a draft deals again to one who is owed more, and passes over those owed none or away", "[menus][party]") {
    SharedScene game("draft_4");
    game.edit([](sim::World& world) {
        world.players[1].draft.owed = 3;
        world.players[2].draft = {};
    });
    game.context().run->leave(0);
    game.frames();
    CHECK((game.shows("3 to pick") && game.shows("No pick owed") && !game.shows("The Butcher")));
    game.tap(*game.pads[3], PadButton::a);
    for (int pick = 1; pick <= 3; ++pick) {
        REQUIRE(game.screen() == "draft");
        game.wait(a_moment);
        game.tap(*game.pads[1], PadButton::a);
        CHECK(game.drafts_taken() == std::vector{0, pick, 0, 1});
    }
    CHECK(game.screen() == "play");
}

TEST_CASE("the last one left drafts their own cards, though they were not the first player", "[menus][party]") {
    SharedScene game("draft_2");
    game.context().run->leave(0);
    game.tap(*game.pads[1], PadButton::a);
    game.edit([](sim::World& world) { world.players[1].draft.owed = 1; });
    game.wait(a_moment);
    REQUIRE(game.shows("Auto-Draft"));
    const sim::PerkRef third = game.player(1).draft.offers.at(2).perk;
    game.tap(Key::digit_3);
    CHECK(game.drafts_taken() == std::vector{0, 2});
    CHECK(game.newest_perk(1) == third);
}

TEST_CASE("each butcher's ending is told in turn, and anyone may ask for Overtime", "[menus][party]") {
    SharedScene game("victory_3");
    for (const int butcher : {0, 1, 2, 0}) {
        CHECK(game.shows(game.content().butchers[butcher].ending.front()));
        game.tap(*game.pads[1], PadButton::right_shoulder);
    }
    game.context().run->leave(0);
    game.tap(*game.pads[2], PadButton::right);
    game.tap(*game.pads[2], PadButton::a);
    CHECK(game.world().phase == sim::Phase::playing);
}

TEST_CASE("with no endings to tell, the certificate has everyone's portrait", "[menus][party]") {
    test::Bench bench("victory_4");
    sim::Content content = *bench.context().content;
    for (sim::ButcherRow& butcher : content.butchers) {
        butcher.ending.clear();
    }
    bench.context().content = std::make_shared<const sim::Content>(content);
    bench.stage("victory_4");
    bench.open();
    CHECK(bench.layout().faults().empty());
    CHECK(bench.layout().pictures.size() == 4);
}

TEST_CASE("the receipt has a slip for everyone who took part", "[menus][party]") {
    test::Bench bench("game_over_3");
    std::vector<sim::Player>& players = bench.staged()->players;
    players[0].away = true;
    players[1].contribution = {.kills = 411, .damage = 5222, .damage_taken = 633, .falls = 744, .friends_raised = 855};
    players[2].level = 96;
    bench.open();
    for (const char* words : {"party of 3", "The Butcher", "Left early", "The Knacker", "411", "5,222", "633", "744",
                              "855", "The Renderer", "Level 96"}) {
        INFO(words);
        CHECK(bench.layout().shows(words));
    }
    for (const sim::Player& player : players) {
        const std::string icon = "item/" + (*bench.context().content)[player.items.back().item].id;
        CHECK(std::ranges::any_of(bench.layout().pictures,
                                  [&](const auto& picture) { return picture.sprite.starts_with(icon); }));
    }
}

TEST_CASE("the ledger shows each size of party, once there has been one", "[menus][party]") {
    test::Bench bench("records");
    storage::RunSummary run{.id = "lone", .mode = "contract", .butcher = "the_trimmer", .seed = "ALONE", .score = 111};
    storage::enter_run(bench.context().records, run);
    bench.open();
    CHECK_FALSE(bench.layout().shows("Players"));

    run = {.id = "pair", .mode = "contract", .butcher = "the_butcher", .seed = "PAIR", .score = 222};
    run.partners = {{.butcher = "the_knacker", .level = 7}};
    storage::enter_run(bench.context().records, run);
    bench.open();
    const auto scores_after = [&](platform::Control control) {
        bench.tap(control);
        bench.frame();
        return std::pair{bench.layout().shows("111"), bench.layout().shows("222")};
    };
    CHECK(scores_after(Key::f8) == std::pair{true, true});
    CHECK((bench.layout().shows("The Knacker") && bench.layout().shows("Level 7")));
    CHECK(scores_after(Key::p) == std::pair{true, false});
    bench.tap(Key::page_up); // Past the sites, to the totals.
    CHECK(scores_after(Key::page_up) == std::pair{true, false});
    CHECK(scores_after(PadButton::y) == std::pair{false, true});
    bench.tap(Key::page_down);
    CHECK(scores_after(Key::page_down) == std::pair{false, true});
    bench.tap(Key::enter);
    CHECK(bench.context().next_run.seed == "PAIR");
}

TEST_CASE("what scales the fights for a party is no part of anyone's build", "[menus][party]") {
    test::Game game;
    const sim::Content& content = *game.context().content;
    const auto sheet_of = [&](const sim::RunSetup& setup) {
        const sim::World world = sim::start_run(content, setup);
        std::string sheet;
        for (const words::StatLine& line : words::stat_lines(world, content, world.players[0])) {
            sheet += line.name + " " + line.figure + "\n";
        }
        return sheet;
    };
    CHECK(sheet_of({.seed = "1", .partners = {{0}, {0}, {0}}}) == sheet_of({.seed = "1"}));
}

TEST_CASE("a replay steps to where a friend joined and left, and back before it", "[menus][party]") {
    Sofa game({"--seed", "1"});
    game.tap(Key::enter);
    const VirtualPad& pad = game.plug();
    app::RunSession& run = *game.context().run;
    run.skip(120);
    const std::array arrivals{app::Arrival{1, {1}, pad.id()}};
    run.join(arrivals);
    run.skip(120);
    run.leave(1);
    run.skip(120);
    game.app().open({"replay", [](app::Context& context) {
                         std::vector<app::ScreenPtr> screens;
                         screens.push_back(app::watch_last_seconds(context).screen);
                         return screens;
                     }});
    game.tap(Key::space);
    const auto present_after = [&](Key key) {
        game.tap(key);
        CHECK(game.shows("Descent replay for 2"));
        return std::ranges::count(game.app().world()->players, false, &sim::Player::away);
    };
    CHECK(present_after(Key::page_down) == 2);
    CHECK(present_after(Key::page_down) == 1);
    CHECK(present_after(Key::page_up) == 2);
    CHECK(present_after(Key::comma) == 1);
    CHECK(game.app().world()->players.size() == 1);
}
