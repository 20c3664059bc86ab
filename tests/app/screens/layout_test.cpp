#include "app/screens/bench.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "meatslicer/words/preview.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fmt/ranges.h>
#include <set>

using namespace meatslicer;
using platform::Key;
using platform::PadButton;
using test::Bench;

namespace {

void check_layout(Bench& bench) {
    CHECK(bench.layout().texts.size() >= 3);
    CHECK(fmt::format("{}", fmt::join(bench.layout().faults(), "\n")) == "");
}

/// Prompts differ in width between devices, so each screen is checked with both.
void check_with_both_devices(Bench& bench) {
    for (const platform::Control idle : {platform::Control{PadButton::left_stick}, platform::Control{Key::f8}}) {
        bench.tap(idle);
        check_layout(bench);
    }
}

/// Turns through the manual's first `pages`, and returns every line of them.
std::set<std::string> read_manual(Bench& bench, int pages) {
    std::set<std::string> lines;
    for (int page = 1; page <= pages; ++page) {
        INFO("page " << page);
        CHECK(bench.layout().shows(fmt::format("Field Manual · {} of {}", page, pages)));
        check_with_both_devices(bench);
        for (const view::LayoutLog::Text& text : bench.layout().texts) {
            lines.insert(text.text);
        }
        bench.tap(Key::right);
    }
    return lines;
}

} // namespace

TEST_CASE("no text overflows or overlaps on any screen, with the largest build and the longest records", "[menus]") {
    Bench bench("title");
    for (const app::MenuScene& scene : app::menu_scenes()) {
        if (scene.backdrop == app::Backdrop::full_build) {
            continue; // Pause gets a larger build below, and the next test turns through the manual.
        }
        INFO(scene.name);
        bench.stage(scene.name);
        bench.open();
        check_with_both_devices(bench);

        test::fill_records(bench.context());
        bench.context().next_run.seed = std::string(120, 'W');
        if (bench.staged()) {
            test::max_out(*bench.staged(), *bench.context().content);
        }
        bench.open();
        check_with_both_devices(bench);
        for (const view::LayoutLog::Widget& control : std::vector(bench.layout().widgets)) {
            INFO("focus on " << control.id);
            bench.point_at(control.box.centre());
            check_layout(bench);
        }
        CHECK(bench.context().ui.sprites().missing().empty());
    }
}

TEST_CASE("the manual has thirteen pages, lists every row of the tables and ticks what is held", "[menus]") {
    Bench bench("manual_1");
    const sim::Content& content = *bench.context().content;
    test::max_out(*bench.staged(), content);
    bench.open();
    const std::set<std::string> lines = read_manual(bench, 13);
    const auto check_listed = [&lines](const auto& rows, std::size_t count) {
        CHECK(static_cast<std::size_t>(
                  std::ranges::count_if(rows, [&](const auto& row) { return lines.contains(row.name); })) == count);
    };
    check_listed(content.items, 82);
    check_listed(content.perks, 22);
    check_listed(content.weapons, 16);
    check_listed(content.actives, 10);
    check_listed(content.enemies, 11);
    check_listed(content.bosses, 9);
    CHECK(lines.contains("✓ VIII of VIII"));
    CHECK(lines.contains("Floor 1, 520 HP or more"));

    bench.staged().reset();
    bench.open();
    CHECK(std::ranges::none_of(read_manual(bench, 13), [](const std::string& line) { return line.starts_with("✓"); }));
}

TEST_CASE("Contract's manual adds the extra items and perks, and every page of it fits", "[menus]") {
    Bench bench("manual_contract");
    bench.open();
    std::set<std::string> lines;
    while (!std::ranges::any_of(bench.layout().texts,
                                [](const auto& text) { return text.text.starts_with("Field Manual · 1 of"); })) {
        check_layout(bench);
        for (const view::LayoutLog::Text& text : bench.layout().texts) {
            lines.insert(text.text);
        }
        bench.tap(Key::right);
    }
    const auto check_extras = [&lines](const auto& rows) {
        for (const auto& row : rows) {
            INFO(row.id);
            CHECK((!row.extra || lines.contains(row.name)));
        }
    };
    check_extras(bench.context().content->items);
    check_extras(bench.context().content->perks);
}

TEST_CASE("every perk fits its draft card at every strength", "[menus][long]") {
    Bench bench(GENERATE(as<std::string>(), "draft", "draft_contract", "draft_3", "draft_4"));
    const sim::Content& content = *bench.context().content;
    sim::World& world = *bench.staged();
    REQUIRE(world.players[0].draft.offers.size() == 3);
    const int strengths = static_cast<int>(sim::mode_of(world, content).perk_strengths.size());
    bench.open();
    for (const sim::PerkRow& perk : content.perks) {
        for (int card = 0; card < 3; ++card) {
            world.players[0].draft.offers[card] = {content.ref_to(perk), card < strengths ? card : 0};
        }
        bench.open();
        INFO(perk.id);
        CHECK(bench.layout().shows(perk.name));
        for (const sim::PerkOffer offer : world.players[0].draft.offers) {
            for (const words::Change& change : words::preview(world, content, world.players[0], offer)) {
                CHECK(bench.layout().shows(change.before + " →"));
                CHECK(bench.layout().shows(view::as_words(change.name)));
            }
        }
        CHECK(bench.layout().shows("→"));
        check_layout(bench);
    }
}

TEST_CASE("every boss fits its approach card and the receipt", "[menus][long]") {
    const std::string scene = GENERATE(as<std::string>(), "boss_approach", "game_over");
    Bench bench(scene);
    const sim::Content& content = *bench.context().content;
    sim::World& world = *bench.staged();
    for (const sim::BossRow& boss : content.bosses) {
        INFO(scene << " " << boss.id);
        if (scene == "boss_approach") {
            world.boss->boss = content.ref_to(boss);
        }
        world.log.last_attacker = {.how = sim::HarmKind::knives, .boss = content.ref_to(boss)};
        bench.open();
        CHECK(bench.layout().shows(boss.name.substr(0, boss.name.find(' '))));
        check_layout(bench);
    }
}

TEST_CASE("a draft never covers the player", "[menus]") {
    Bench bench("draft");
    for (const double y : {70.0, 200.0, 320.0, 321.0, 450.0, 570.0}) {
        bench.staged()->players[0].position = {480, y};
        bench.open();
        INFO("player at height " << y);
        check_layout(bench);
        for (const view::LayoutLog::Widget& control : bench.layout().widgets) {
            CHECK_FALSE(control.box.overlaps(core::Rect::around({480, y}, {12, 12})));
        }
    }
}

TEST_CASE("every weapon and active fits the pause screen", "[menus]") {
    Bench bench("pause");
    const sim::Content& content = *bench.context().content;
    for (int index = 0; index < std::ssize(content.weapons); ++index) {
        const sim::ActiveRef active{index % static_cast<int>(content.actives.size())};
        sim::give_weapon(bench.staged()->players[0], content, {index});
        sim::give_active(bench.staged()->players[0], content, active);
        bench.open();
        CHECK(bench.layout().shows(content.weapons[index].name));
        CHECK(bench.layout().shows(content[active].name));
        for (const std::string& id : {"weapon/" + content.weapons[index].id, "active/" + content[active].id}) {
            bench.point_at(bench.game().box_of(id).centre());
            check_layout(bench);
        }
    }
}

TEST_CASE("every twist fits the Daily Cut's order", "[menus]") {
    Bench bench("mode_daily_cut");
    const sim::Content stock = *bench.context().content;
    for (const sim::TwistRow& twist : stock.twists) {
        sim::Content content = stock;
        content.twists = {twist};
        bench.context().content = std::make_shared<const sim::Content>(std::move(content));
        bench.open();
        CHECK(bench.layout().shows(twist.name));
        check_layout(bench);
    }
}

TEST_CASE("a mod's sixth butcher can be reached and started", "[menus]") {
    Bench bench("mode_contract");
    sim::Content content = *bench.context().content;
    content.butchers.push_back(content.butchers.front());
    content.butchers.back().id = "the_intern";
    content.butchers.back().name = "The Intern";
    bench.context().content = std::make_shared<const sim::Content>(std::move(content));
    bench.open();
    for (const char* control : {"More butchers", "The Intern"}) {
        check_layout(bench);
        bench.point_at(bench.game().box_of(control).centre());
        bench.tap(Key::enter);
        bench.frame();
    }
    REQUIRE(bench.context().run != nullptr);
    CHECK(bench.context().run->summary().butcher == "the_intern");
}
