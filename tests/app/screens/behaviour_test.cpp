// What particular controls do, through the whole program.
#include "app/screens/bench.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <type_traits>
#include <utility>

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

std::map<std::string, double> numbers_in(const storage::Settings& settings) {
    std::map<std::string, double> numbers;
    core::for_each_field(settings, [&]<class Value>(std::string_view name, const Value& value) {
        if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
            numbers[std::string(name)] = static_cast<double>(value);
        }
    });
    return numbers;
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

TEST_CASE("the receipt reports the run, and leads to the same seed, a fresh one or the menu", "[menus]") {
    test::Bench bench("game_over");
    bench.staged()->log.attacks = 200;
    bench.staged()->log.attacks_landed = 146;
    bench.open();
    const std::string seed = bench.staged()->setup.seed;
    for (const std::string& words :
         std::vector<std::string>{"Butchered", "Killed by", "73%", "Bone Popper", "Seed " + seed, "RANK"}) {
        INFO(words);
        CHECK(bench.layout().shows(words));
    }
    for (const Key key : {Key::e, Key::r, Key::enter, Key::escape}) {
        bench.open();
        bench.context().writes.flush();
        std::filesystem::remove(bench.context().user.root() / "run.mssave");
        bench.context().suspended.clear();
        bench.tap(key);
        CHECK(bench.has_left());
        REQUIRE((bench.context().run == nullptr) == (key == Key::escape));
        if (key != Key::escape) {
            CHECK(bench.context().run->world().phase == sim::Phase::playing);
            CHECK((bench.context().run->world().setup.seed == seed) == (key == Key::e));
        }
    }
}

TEST_CASE("a long bill is paged until every weapon has been shown", "[menus]") {
    test::Bench bench("game_over");
    const sim::Content& content = *bench.context().content;
    test::max_out(*bench.staged(), content);
    bench.open();
    std::vector<sim::WeaponRow> unseen = content.weapons;
    const auto ways = std::to_array<platform::Control>({Key::tab, PadButton::right_shoulder, MouseButton::left});
    bench.point_at(bench.game().box_of("More of the bill").centre());
    for (std::size_t turn = 0; turn < content.weapons.size() && !unseen.empty(); ++turn) {
        std::erase_if(unseen, [&](const sim::WeaponRow& weapon) { return bench.layout().shows(weapon.name); });
        CHECK(bench.layout().faults().empty());
        bench.tap(ways[turn % ways.size()]);
        bench.frame();
    }
    CHECK(unseen.empty());
}

TEST_CASE("a best score is stamped on the receipt, and the ledger marks a chosen seed and an assist", "[menus]") {
    Game game;
    app::Context& context = game.context();
    sim::World doomed = sim::stage(*context.content, {.player = {.hp = 1}, .enemies = {{.x = 490, .y = 320}}});
    for (const auto& [score, is_best] : {std::pair{5000, true}, std::pair{4000, false}}) {
        doomed.score = score;
        game.app().open(app::find_scene(*context.content, "play"));
        context.run =
            std::make_unique<app::RunSession>(context, doomed, storage::RunFlags{.assisted = true, .chosen_seed = true},
                                              app::RunKind::played, context.saves.claim("descent"));
        REQUIRE(game.wait_until([&] { return game.screen() == "game_over" && !context.run->is_locked(); }));
        game.wait(3);
        CHECK(game.layout().shows("New best cut") == is_best);
        CHECK(game.layout().faults().empty());
    }
    game.tap(Key::escape);
    CHECK(game.layout().shows("Best cut 5,000 (assisted)"));
    press(game, "Records");
    game.tap(Key::down);
    CHECK(game.layout().shows("Assisted, chosen seed"));
}

TEST_CASE("each option changes its own setting and no other", "[menus]") {
    using Rows = std::vector<std::pair<std::string, std::string>>;
    const std::vector<std::pair<std::string, Rows>> tabs{
        {"options",
         {{"Fullscreen", "fullscreen"},
          {"HD Remaster", "hd_remaster"},
          {"Whole-number scaling", "whole_number_scaling"},
          {"Vsync", "vsync"},
          {"Frame cap", "frame_cap"},
          {"HUD style", "hud_style"},
          {"HUD opacity", "hud_alpha"}}},
        {"options_sound", {{"Effects", "sfx_volume"}, {"Music", "music_volume"}, {"Mute", "muted"}}},
        {"options_comfort",
         {{"Screen shake", "shake"},
          {"Flashes", "flashes"},
          {"Gore", "gore"},
          {"Damage numbers", "damage_numbers"},
          {"Your effects' opacity", "own_effects_alpha"},
          {"Colour-blind palette", "colour_blind"}}},
        {"options_assists",
         {{"Auto-fire", "auto_fire"},
          {"Auto-aim", "auto_aim"},
          {"Game speed", "game_speed"},
          {"Auto-Draft", "autoperk"}}},
        {"options_pad",
         {{"Move dead zone", "move_dead_zone"},
          {"Aim dead zone", "aim_dead_zone"},
          {"Aim assist", "aim_assist"},
          {"Rumble", "rumble"}}}};
    test::Bench bench("options");
    for (const auto& [scene, rows] : tabs) {
        bench.stage(scene);
        bench.open();
        for (const auto& [label, key] : rows) {
            REQUIRE(bench.focus() == label);
            const std::map<std::string, double> before = numbers_in(bench.context().settings);
            bench.tap(Key::left);
            for (const auto& [name, value] : numbers_in(bench.context().settings)) {
                INFO(label << " and " << name);
                CHECK((value != before.at(name)) == (name == key));
            }
            bench.tap(Key::down);
        }
    }
}

TEST_CASE("the pad's options show a drifting stick until its dead zone covers the drift", "[menus]") {
    Game game({"--scene", "options_pad"});
    game.tilt(view::Stick::right, {0.3, 0});
    game.frames(2);
    CHECK(game.layout().shows("Tilted"));
    game.tap(PadButton::down);
    for (int notch = 0; notch < 6; ++notch) {
        game.tap(PadButton::right);
    }
    CHECK(game.context().settings.aim_dead_zone == 0.31);
    CHECK_FALSE(game.layout().shows("Tilted"));
}

TEST_CASE("the manual turns by key, shoulder, wheel and tab, and a mode adds its own pages", "[menus]") {
    Game game({"--scene", "manual"});
    const auto is_on = [&](std::string_view page) {
        game.frames();
        return game.layout().shows("Field Manual · " + std::string(page));
    };
    game.tap(Key::left);
    CHECK(is_on("12 of 12"));
    game.tap(PadButton::right_shoulder);
    game.scroll(-1);
    CHECK(is_on("2 of 12"));
    game.click(std::ranges::find(game.layout().texts, "Bosses", &view::LayoutLog::Text::text)->extent.centre());
    CHECK(is_on("11 of 12"));

    game.tap(Key::escape);
    press(game, "Contract");
    game.tap(Key::h);
    game.frames();
    CHECK(game.layout().shows("The Counter"));

    // Its many pages are bound in chapters, which one click opens.
    const auto click_tab = [&](std::string_view name) {
        const auto& texts = game.layout().texts;
        const auto tab =
            std::ranges::find_if(texts, [&](const auto& text) { return text.text == name && text.extent.top > 600; });
        REQUIRE(tab != texts.end());
        game.click(tab->extent.centre());
        game.frames();
    };
    click_tab("Recipes");
    click_tab("Sets");
    click_tab("Zones");
    CHECK(game.layout().shows("Stockyard"));
    click_tab("Basics");
    click_tab("Bosses");
    CHECK(game.layout().shows("Bone Saw"));
}

TEST_CASE("after any mashing of the three devices a menu is sound, and Escape leads out of it", "[menus]") {
    Game game;
    const auto controls = std::to_array<platform::Control>(
        {Key::up, Key::down, Key::down, Key::left, Key::right, Key::enter, Key::escape, Key::tab, Key::backspace,
         PadButton::down, PadButton::right, PadButton::a, PadButton::b, PadButton::x, PadButton::right_shoulder,
         MouseButton::left, MouseButton::left, MouseButton::right});
    core::Random random{6};
    for (const char* scene : {"seed", "rebinding", "records", "mode_contract", "pause", "draft", "game_over"}) {
        game.app().open(app::find_scene(*game.context().content, scene));
        for (int press = 0; press < 60; ++press) {
            game.context().notices = {};
            const double x = random.between(-20, 980);
            game.point_at({x, random.between(-20, 660)});
            const platform::Control control = controls[random.below(controls.size())];
            game.hold(control);
            game.release(control);
            game.frames(1, 0.1);
            INFO(scene << ", press " << press << ", now on " << game.screen());
            const auto focused = std::ranges::count(game.layout().widgets, true, &view::LayoutLog::Widget::focused);
            CHECK(focused <= 1);
            CHECK((!game.context().notices.empty() || game.layout().faults().empty()));
        }
        const auto is_out = [&] {
            return game.screen() == "title" || game.screen() == "play" || game.screen() == "pause";
        };
        for (int attempt = 0; attempt < 40 && !is_out(); ++attempt) {
            game.wait(0.1);
            game.tap(Key::escape);
        }
        CHECK(is_out());
    }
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

TEST_CASE("with everything bound to Enter the clash is shown, and the menu and Reset still work", "[menus]") {
    Game game({"--scene", "rebinding"});
    const app::Bindings& bindings = game.context().bindings;
    for (const app::Action action : core::all_of<app::Action>()) {
        if (app::chooses_gun(action)) {
            continue;
        }
        game.tap(Key::enter);
        game.tap(Key::enter);
        CHECK(bindings.control(action, app::Slot::primary) == platform::Control{Key::enter});
        game.tap(Key::down);
    }
    CHECK(game.layout().shows("Clash"));
    CHECK(game.layout().faults().empty());
    CHECK_FALSE(game.context().settings.muted);
    game.tap(Key::right);
    game.tap(Key::enter);
    game.wait(0.6);
    REQUIRE(game.screen() == "reset_controls");
    game.tap(Key::down);
    game.tap(Key::enter);
    game.frames();
    CHECK(bindings.control(app::Action::move_up, app::Slot::primary) == platform::Control{Key::w});
    CHECK_FALSE(game.layout().shows("Clash"));
}

TEST_CASE("a slot takes only its own device, gives up on Escape or silence, and can be cleared", "[menus]") {
    Game game({"--scene", "rebinding"});
    const auto bound = [&] { return game.context().bindings.control(app::Action::dash, app::Slot::pad); };
    press(game, "Dash: Pad");
    game.tap(Key::j);
    press(game, "Dash: Pad");
    game.tap(Key::escape);
    press(game, "Dash: Pad");
    game.frames(21, 0.25);
    game.tap(PadButton::y);
    CHECK(bound() == platform::Control{PadButton::left_trigger});
    game.tap(PadButton::a);
    game.tap(PadButton::b);
    CHECK(bound() == platform::Control{PadButton::b});
    CHECK(game.screen() == "rebinding");
    game.tap(PadButton::x);
    CHECK_FALSE(bound().has_value());
}
