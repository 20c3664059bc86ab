// Getting about the manual, and out of any menu.
#include "app/screens/bench.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/scenes.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace meatslicer;
using platform::Key;
using platform::MouseButton;
using platform::PadButton;
using test::Game;
using test::press;

TEST_CASE("the manual turns by key, shoulder, wheel and tab, and a mode adds its own pages", "[menus]") {
    Game game({"--scene", "manual"});
    const auto is_on = [&](std::string_view page) {
        game.frames();
        return game.layout().shows("Field Manual · " + std::string(page));
    };
    game.tap(Key::left);
    CHECK(is_on("13 of 13"));
    game.tap(PadButton::right_shoulder);
    game.scroll(-1);
    CHECK(is_on("2 of 13"));
    game.click(std::ranges::find(game.layout().texts, "Bosses", &view::LayoutLog::Text::text)->extent.centre());
    CHECK(is_on("11 of 13"));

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
