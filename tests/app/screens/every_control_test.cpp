#include "app/screens/bench.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <functional>
#include <map>

using namespace meatslicer;
using platform::Control;
using platform::Key;
using platform::PadButton;
using test::Bench;

namespace {

struct Buttons {
    std::array<Control, 4> directions;
    Control confirm;
};

const Buttons keyboard{{Key::down, Key::up, Key::right, Key::left}, Key::enter};
const Buttons pad{{PadButton::down, PadButton::up, PadButton::right, PadButton::left}, PadButton::a};

using Route = std::vector<Control>;

/// Finds, by pressing directions, a route from the first focus to every control that can be reached.
std::map<std::string, Route> explore(Bench& bench, const Buttons& buttons, const std::function<void()>& reopen) {
    reopen();
    std::map<std::string, Route> routes{{bench.focus(), {}}};
    const std::size_t controls = bench.layout().widgets.size();
    for (std::deque<std::string> waiting{bench.focus()}; !waiting.empty() && routes.size() < controls;
         waiting.pop_front()) {
        const Route route = routes[waiting.front()];
        for (std::size_t direction = 0; direction < buttons.directions.size(); ++direction) {
            if (bench.focus() != waiting.front()) {
                reopen();
                std::ranges::for_each(route, [&](Control step) { bench.tap(step); });
            }
            bench.tap(buttons.directions[direction]);
            if (bench.focus().empty()) {
                bench.frame(); // The screen kept that press for itself, as the title does for its dial.
            }
            if (!routes.contains(bench.focus())) {
                (routes[bench.focus()] = route).push_back(buttons.directions[direction]);
                waiting.push_back(bench.focus());
            }
            bench.tap(buttons.directions[direction ^ 1]);
        }
    }
    return routes;
}

/// All that a control could change, leaving out the clocks that change by themselves.
std::string outcome(Bench& bench) {
    std::string seen = bench.context().next_run.seed + (bench.context().notices.empty() ? "" : "!");
    for (const view::LayoutLog::Text& text : bench.layout().texts) {
        const bool is_clock =
            text.text.find_first_not_of("0123456789:") == std::string::npos && text.text.find(':') != std::string::npos;
        seen += is_clock || text.text.starts_with('[') ? "" : text.text + "|";
    }
    return seen;
}

/// Presses the focused control, then tries its other gestures, until something comes of one.
bool works(Bench& bench, const std::vector<std::function<void()>>& gestures) {
    const std::string before = outcome(bench);
    const storage::Settings settings = bench.context().settings;
    return std::ranges::any_of(gestures, [&](const std::function<void()>& gesture) {
        gesture();
        const bool refused = std::ranges::count(bench.sounds(), view::MenuSound::deny) > 0;
        const bool moved_off = std::ranges::count(bench.sounds(), view::MenuSound::move) > 0;
        bench.frame();
        return !moved_off &&
               (bench.has_left() || refused || settings != bench.context().settings || outcome(bench) != before);
    });
}

/// A slot of the build has done its work by showing its card, and the tab that is open has none to do.
bool needs_no_press(const std::string& scene, const std::string& id) {
    const std::map<std::string, std::string> open_tabs{
        {"options", "Display"},         {"options_sound", "Sound"},      {"options_comfort", "Comfort"},
        {"options_assists", "Assists"}, {"options_pad", "Pad"},          {"records", "Past runs"},
        {"records_replays", "Replays"}, {"records_totals", "Totals"},    {"mode_descent", "Descent"},
        {"mode_contract", "Contract"},  {"mode_daily_cut", "Daily Cut"}, {"mode_boss_gauntlet", "Boss Gauntlet"},
        {"mode_party", "Descent"},      {"records_sites", "Day Shift"},  {"jobs", "Day Shift"}};
    return id.find('/') != std::string::npos || (open_tabs.contains(scene) && open_tabs.at(scene) == id);
}

/// Every scene but the approach card, which has no controls, and those that repeat another's, as a party's do.
std::vector<std::string> scenes_with_controls() {
    std::vector<std::string> names;
    for (const app::MenuScene& scene : app::menu_scenes()) {
        const bool repeats = scene.name.starts_with("manual_") || scene.name == "pause_full" ||
                             scene.name == "draft_contract" ||
                             (scene.stage && scene.name != "pause_shift" && scene.name != "payslip");
        if (!repeats && scene.players == 1 && scene.name != "boss_approach") {
            names.push_back(scene.name);
        }
    }
    return names;
}

void work_every_control(Bench& bench, const std::string& scene) {
    if (bench.staged()) {
        bench.staged()->players[0].rerolls = 2;
    }
    const auto reopen = [&] {
        bench.context().settings = {};
        bench.context().bindings.reset();
        bench.context().next_run.seed = "MEAT";
        test::fill_records(bench.context());
        bench.open();
    };
    reopen();
    const std::vector<view::LayoutLog::Widget> controls = bench.layout().widgets;
    REQUIRE_FALSE(controls.empty());

    for (const Buttons* buttons : {&keyboard, &pad}) {
        const std::map<std::string, Route> routes = explore(bench, *buttons, reopen);
        for (const view::LayoutLog::Widget& control : controls) {
            INFO(scene << ": " << control.id << " by " << (buttons == &pad ? "pad" : "keyboard"));
            REQUIRE(routes.contains(control.id));
            reopen();
            platform::set_clipboard_text("PASTED");
            std::ranges::for_each(routes.at(control.id), [&](Control step) { bench.tap(step); });
            CHECK(bench.focus() == control.id);
            CHECK((needs_no_press(scene, control.id) ||
                   works(bench, {[&] { bench.tap(buttons->confirm); }, [&] { bench.tap(buttons->directions[3]); }})));
        }
    }
    for (const view::LayoutLog::Widget& control : controls) {
        INFO(scene << ": " << control.id << " by mouse");
        reopen();
        platform::set_clipboard_text("PASTED");
        bench.point_at(control.box.centre() + core::Vec2{1, 0});
        CHECK(bench.focus() == control.id);
        const auto click_at = [&](double across) {
            bench.game().point_at({core::lerp(control.box.left, control.box.right, across), control.box.centre().y});
            bench.tap(platform::MouseButton::left);
        };
        CHECK((needs_no_press(scene, control.id) || works(bench, {[&] { click_at(0.5); }, [&] { click_at(0.6); }})));
    }
}

} // namespace

TEST_CASE("every control on every screen can be reached and worked by keyboard, pad and mouse", "[menus][long]") {
    Bench bench("title");
    for (const std::string& scene : scenes_with_controls()) {
        bench.stage(scene);
        work_every_control(bench, scene);
    }
}
