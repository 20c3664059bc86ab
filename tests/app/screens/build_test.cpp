// The build, as the pause screen, the receipt and the records show it.
#include "app/runs.hpp"
#include "app/screens/bench.hpp"
#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/staging.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

using namespace meatslicer;
using platform::Key;
using platform::PadButton;
using test::Bench;

namespace {

std::vector<core::Rect> pictures_of(const view::LayoutLog& log, std::string_view name) {
    std::vector<core::Rect> found;
    for (const view::LayoutLog::Picture& picture : log.pictures) {
        if (picture.sprite.starts_with(name)) {
            found.push_back(picture.extent);
        }
    }
    return found;
}

std::string faults_of(const view::LayoutLog& log) {
    return fmt::format("{}", fmt::join(log.faults(), "\n"));
}

} // namespace

TEST_CASE("pause shows the butcher and a usual build at twice the icons' size", "[menus]") {
    Bench bench("pause");
    bench.open();
    CHECK(pictures_of(bench.layout(), "butcher/the_butcher").at(0).height() > 140);
    for (const char* kind : {"weapon/", "active/", "item/", "perk/"}) {
        INFO(kind);
        const core::Rect icon = pictures_of(bench.layout(), kind).at(0);
        CHECK(std::max(icon.width(), icon.height()) >= 60);
    }
}

TEST_CASE("keys and a pad step into the build, read a card and step out", "[menus]") {
    Bench bench("pause");
    const sim::Content& content = *bench.context().content;
    sim::World& world = *bench.staged();
    world.holdings = {{.owner = 0, .item = content.find<sim::ItemRow>("scalpel")},
                      {.owner = 0, .item = content.find<sim::ItemRow>("hollow_points"), .times = 2}};
    sim::derive_stats(world, content);
    using Controls = std::array<platform::Control, 2>;
    for (const auto& [jump, right] :
         {Controls{Key::tab, Key::right}, Controls{PadButton::left_shoulder, PadButton::right}}) {
        bench.open();
        bench.tap(jump);
        CHECK(bench.layout().shows("+25% shot speed"));
        bench.tap(right);
        CHECK(bench.layout().shows("tier II of VI"));
        CHECK(bench.layout().shows("+56% damage"));
        bench.tap(jump);
        CHECK(bench.focus() == "Resume");
    }
}

TEST_CASE("every stat of the largest build fits the full sheet, and no mode's tuning is on it", "[menus]") {
    Bench bench("pause");
    const sim::Content& content = *bench.context().content;
    bench.staged() = sim::start_run(content, {.mode = content.find<sim::ModeRow>("contract"), .start_floor = 9});
    test::max_out(*bench.staged(), content);
    bench.open();
    CHECK_FALSE(bench.layout().shows("Chance to stun"));
    bench.tap(Key::v);
    CHECK(bench.layout().shows("Chance to stun"));
    CHECK(faults_of(bench.layout()) == "");
    for (const char* tuning : {"Boss", "Enemy", "Elites", "drops"}) {
        CHECK_FALSE(bench.layout().shows(tuning));
    }
}

TEST_CASE("a run's bosses and floors are marked on its receipt, and its build is in the records", "[menus]") {
    test::Run run({"--seed", "1"});
    const sim::Content& content = run.content();
    app::RunSession& session = *run.context().run;
    // Two floors of 20 s, with a boss met 15 s into each.
    for (const int floor : {1, 2}) {
        session.edit([&](sim::World& world, sim::Events& events) {
            world.setup.god = true;
            sim::warp_to_floor(world, content, floor, events);
            sim::add_item(world, content, world.players[0], content.find<sim::ItemRow>("scalpel"));
        });
        session.skip(15 * 60);
        session.edit([&](sim::World& world, sim::Events&) { sim::add_boss(world, content, {0}); });
        session.skip(5 * 60);
    }
    session.edit([](sim::World& world, sim::Events&) { world.phase = sim::Phase::retired; });
    session.take_boss_approach();
    REQUIRE(run.wait_until([&] { return run.screen() == "game_over"; }));
    run.wait(2);
    const std::vector<core::Rect> skulls = pictures_of(run.layout(), "ui/skull");
    REQUIRE(skulls.size() == 2);
    std::vector<double> floors;
    for (const view::LayoutLog::Text& text : run.layout().texts) {
        const double below = text.extent.top - skulls[0].bottom;
        if (below > 0 && below < 60 && (text.text == "1" || text.text == "2")) {
            floors.push_back(text.extent.centre().x);
        }
    }
    REQUIRE(floors.size() == 2);
    const double floor_width = floors[1] - floors[0];
    CHECK(skulls[0].centre().x == Approx(floors[0] + floor_width / 4).margin(8));
    CHECK(skulls[1].centre().x == Approx(floors[1] + floor_width / 4).margin(8));

    Bench ledger("records");
    ledger.context().records.runs = {session.summary()};
    ledger.open();
    CHECK(pictures_of(ledger.layout(), "butcher/the_butcher").size() == 1);
    CHECK(pictures_of(ledger.layout(), "item/scalpel").size() == 2);
    CHECK(ledger.layout().shows("II"));
}
