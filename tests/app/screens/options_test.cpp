// The options and rebinding.
#include "app/screens/bench.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/scenes.hpp"
#include "support/catch.hpp"

#include <map>
#include <type_traits>
#include <utility>

using namespace meatslicer;
using platform::Key;
using platform::PadButton;
using test::Game;
using test::press;

namespace {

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
