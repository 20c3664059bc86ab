#include "app/screens/bench.hpp"
#include "support/catch.hpp"

using namespace meatslicer;
using platform::Control;

TEST_CASE("no menu listens for a control that it leaves free for Mute", "[menus]") {
    test::Bench bench("title");
    app::Context& context = bench.context();
    std::vector<Control> free;
    const auto consider = [&](Control control, app::Slot slot) {
        context.bindings.bind(app::Action::mute, slot, control);
        if (context.bindings.menu_prompt(app::Action::mute, control.device) &&
            context.bindings.clashes(app::Action::mute, slot).empty()) {
            free.push_back(control);
        }
    };
    for (int code = 4; code <= static_cast<int>(platform::Key::right_command); ++code) {
        consider(static_cast<platform::Key>(code), app::Slot::primary);
    }
    for (int code = 0; code <= static_cast<int>(platform::PadButton::touchpad); ++code) {
        consider(static_cast<platform::PadButton>(code), app::Slot::pad);
    }
    context.bindings.reset();
    REQUIRE(free.size() > 100);

    for (const app::MenuScene& scene : app::menu_scenes()) {
        INFO(scene.name);
        if (scene.name == "boss_approach") { // It leaves by itself.
            continue;
        }
        bench.stage(scene.name);
        bench.open();
        const storage::Settings settings = context.settings;
        const std::string focus = bench.focus();
        for (const Control control : free) {
            bench.game().hold(control);
            bench.game().release(control);
        }
        bench.frame(0);
        CHECK_FALSE(bench.has_left());
        CHECK(bench.sounds().empty());
        CHECK(bench.focus() == focus);
        CHECK(context.settings == settings);
    }
}
