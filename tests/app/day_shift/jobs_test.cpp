// The screens around a job, worked in the real program.
#include "app/runs.hpp"
#include "app/screens/bench.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "meatslicer/storage/verify.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

using namespace meatslicer;
using platform::Control;
using platform::Key;
using platform::PadButton;
using sim::day_shift::state_of;
using test::Bench;
using test::Game;

namespace {

std::string place_of(Game& game) {
    const storage::RunSummary run = game.context().run->summary();
    return run.mode + " at " + run.job.value().site;
}

void tap_all(Game& game, std::initializer_list<Control> controls) {
    std::ranges::for_each(controls, [&](Control control) { game.tap(control); });
}

std::string faults_of(const view::LayoutLog& layout) {
    return fmt::format("{}", fmt::join(layout.faults(), "\n"));
}

std::string all_text(const view::LayoutLog& layout) {
    std::string text;
    for (const view::LayoutLog::Text& line : layout.texts) {
        text += line.text + "\n";
    }
    std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return text;
}

/// Tables with short jobs. A modded run sets no best, so they are put in place by hand.
void shorten_jobs(Game& game, double seconds) {
    sim::Content content = *game.context().content;
    content.rules.day_shift.clock = content.rules.day_shift.shift.length = seconds;
    game.context().content = std::make_shared<const sim::Content>(std::move(content));
}

/// Walks at the nearest thing, swinging, until something breaks.
bool break_something(Game& game) {
    game.hold(platform::MouseButton::left);
    const bool broke = game.wait_until([&] {
        const sim::World& world = game.world();
        const core::Vec2 here = world.players[0].position;
        const auto nearest = std::ranges::min_element(world.room().bodies.list, {}, [&](const sim::Body& body) {
            return core::distance(body.position, here) + (body.material == sim::Material::steel ? 1000 : 0);
        });
        sim::Input wish;
        wish.fire = true;
        wish.set_move(core::normalized(nearest->position - here));
        wish.set_aim(nearest->position);
        test::work_keyboard(game, wish);
        return state_of(world).wreckage.broken > 0;
    });
    test::work_keyboard(game, {});
    game.release(platform::MouseButton::left);
    return broke;
}

void wait_for_paper(Game& game) {
    REQUIRE(game.wait_until([&] { return game.screen() == "game_over"; }, 20));
    game.wait(1.3);
}

} // namespace

TEST_CASE("a job is chosen, played, left, continued and finished, and its record and replay are kept", "[jobs]") {
    Game game({"--seed", "1"});
    shorten_jobs(game, 6);
    game.click_on("Day Shift");
    REQUIRE(game.screen() == "jobs");
    game.click_on("Against the Clock");
    game.click_on("The Farm Shop");
    REQUIRE(game.screen() == "play");
    CHECK(place_of(game) == "against_the_clock at farm_shop");
    REQUIRE(break_something(game));

    tap_all(game, {Key::p, Key::q, Key::q});
    REQUIRE(game.screen() == "title");
    CHECK(game.layout().shows("Against the Clock is waiting"));
    CHECK(game.layout().shows("The Farm Shop"));
    game.tap(Key::c);
    REQUIRE(game.screen() == "pause");
    CHECK(state_of(game.world()).wreckage.broken > 0);
    game.tap(Key::escape);

    wait_for_paper(game);
    const std::int64_t score = game.world().score;
    REQUIRE(score > 0);
    CHECK(game.layout().shows("Assessment of loss"));
    CHECK(game.layout().shows("New best"));
    game.tap(Key::v);
    REQUIRE(game.screen() == "replay");
    CHECK(game.layout().shows("Against the Clock, The Farm Shop"));
    tap_all(game, {Key::escape, Key::escape});

    REQUIRE(game.screen() == "title");
    const storage::Records stored = storage::load_records(game.context().user);
    CHECK(stored.of_job("against_the_clock", "farm_shop").best_score == score);
    CHECK(stored.of_job("against_the_clock", "head_office").runs == 0);
    const std::vector<storage::KeptReplay> replays = storage::list_replays(game.context().user);
    REQUIRE(replays.size() == 1);
    CHECK(replays[0].best);
    CHECK_FALSE(storage::verify(storage::read_replay(replays[0].file, *game.context().content)).mismatch);

    game.click_on("Records");
    CHECK(game.layout().shows(view::pounds(score)));
    CHECK(game.layout().shows("Written off"));
    game.tap(Key::escape);
    game.click_on("Day Shift");
    CHECK(game.layout().shows("Best " + view::pounds(score)));
    game.tap(Key::enter);
    CHECK(place_of(game) == "against_the_clock at farm_shop");
    game.wait(0.5);
    CHECK(game.layout().shows("Best " + view::pounds(score)));
}

TEST_CASE("a pad chooses a job and a site, steps through the tools, and is never asked to join", "[jobs]") {
    Game game({"--floor", "5", "--players", "2"}); // They are for the other modes.
    tap_all(game, {PadButton::down, PadButton::down, PadButton::down, PadButton::down, PadButton::a});
    REQUIRE(game.screen() == "jobs");
    CHECK(all_text(game.layout()).find("join") == std::string::npos);
    tap_all(game, {PadButton::down, PadButton::right_shoulder, PadButton::down, PadButton::a});
    REQUIRE(game.screen() == "play");
    CHECK(place_of(game) == "audit at incubator");
    CHECK((game.world().floor == 1 && game.world().players.size() == 1));

    using sim::day_shift::Tool;
    const auto tool_after = [&](Control control) {
        game.tap(control);
        return state_of(game.world()).worker.tool;
    };
    CHECK(tool_after(PadButton::y) == Tool::crowbar);
    CHECK(tool_after(PadButton::right_shoulder) == Tool::bat);
    CHECK(tool_after(PadButton::x) == Tool::cutter);
    game.tap(PadButton::start);
    CHECK(game.layout().shows("Audit · The Incubator"));
    CHECK_FALSE(game.layout().shows("Party"));
}

TEST_CASE("a shift with no work ends in dismissal at once, and Again keeps the job and the site", "[jobs]") {
    Game game({"--mode", "Day Shift", "--site", "Sub-level 4", "--dial", "7"});
    shorten_jobs(game, 0.5);
    game.tap(Key::enter);
    CHECK(game.world().setup.dial == 0);
    REQUIRE(game.wait_until([&] { return game.world().over(); }));
    game.frames(2);
    REQUIRE(game.screen() == "game_over");
    game.tap(Key::enter);
    REQUIRE(game.screen() == "game_over"); // The paper is still printing.
    game.wait(1.3);
    CHECK(game.layout().shows("Dismissed"));
    CHECK(game.context().records.totals.deaths == 0);
    CHECK(game.context().records.job_totals.jobs == 1);

    game.tap(Key::r);
    CHECK(place_of(game) == "day_shift at sub_level_4");
    wait_for_paper(game);
    tap_all(game, {Key::e, Key::up, Key::enter});
    CHECK(place_of(game) == "day_shift at incubator");
    CHECK(game.screen() == "play");
}

TEST_CASE("starting again from the pause asks twice, and walks out with no best", "[jobs]") {
    test::Run run({"--mode", "against_the_clock", "--site", "farm_shop", "--seed", "1"});
    REQUIRE(break_something(run));
    tap_all(run, {Key::p, Key::r});
    REQUIRE(run.screen() == "pause");
    run.tap(Key::r);
    REQUIRE(run.screen() == "play");
    CHECK(place_of(run) == "against_the_clock at farm_shop");
    CHECK(state_of(run.world()).wreckage.broken == 0);
    tap_all(run, {Key::p, Key::q, Key::q});
    CHECK(run.context().suspended.size() == 1);
    CHECK(run.context().records.of_job("against_the_clock", "farm_shop").best_score == 0);
    run.click_on("Records");
    CHECK(run.layout().shows("Walked out"));
}

TEST_CASE("a mod's sites and jobs can be reached and started, and their records read", "[jobs]") {
    Bench bench("jobs");
    sim::Content content = *bench.context().content;
    for (int extra = 1; extra <= 3; ++extra) {
        sim::SiteRow site = content.sites[0];
        site.id = fmt::format("annexe_{}", extra);
        site.name = fmt::format("Annexe {}", extra);
        content.sites.push_back(site);
        sim::ModeRow mode = content[content.find<sim::ModeRow>("audit")];
        mode.id = fmt::format("raid_{}", extra);
        mode.name = fmt::format("Raid {}", extra);
        content.modes.push_back(mode);
    }
    bench.context().content = std::make_shared<const sim::Content>(std::move(content));
    bench.open();
    bench.tap(Key::page_up);
    for (const char* control : {"More sites", "Annexe 2"}) {
        bench.frame();
        CHECK(faults_of(bench.layout()).empty());
        bench.point_at(bench.game().box_of(control).centre());
        bench.tap(Key::enter);
    }
    REQUIRE(bench.context().run != nullptr);
    CHECK(place_of(bench.game()) == "raid_3 at annexe_2");

    bench.stage("records_sites");
    bench.open();
    for (int page = 1; page < 4; ++page) {
        bench.game().scroll(-1);
        bench.frame();
        CHECK(faults_of(bench.layout()).empty());
    }
    CHECK((bench.layout().shows("Annexe 3") && bench.layout().shows("Raid 3")));
}

TEST_CASE("a long bill shows every thing, a part at a time", "[jobs]") {
    Bench bench("payslip");
    const sim::Content& content = *bench.context().content;
    test::max_out(*bench.staged(), content);
    bench.open();
    std::set<std::string> lines;
    do {
        CHECK(faults_of(bench.layout()).empty());
        for (const view::LayoutLog::Text& text : bench.layout().texts) {
            lines.insert(text.text);
        }
        bench.tap(Key::tab);
        bench.frame();
    } while (!bench.layout().shows("DAMAGES (1/"));
    for (const sim::ThingRow& thing : content.things) {
        CHECK(lines.contains(thing.name));
    }
    CHECK(lines.contains("You owe"));
}

TEST_CASE("the vacuum is no loss to the insurer, and comes off the claim with all that it ate", "[jobs][long]") {
    Bench bench("loss_assessment");
    const sim::Content& content = *bench.context().content;
    const sim::ThingRef vacuum = content.rules.day_shift.vacuum.thing;
    const sim::ThingRef printer = content.find<sim::ThingRow>("printer");
    sim::DayShiftState& state = state_of(*bench.staged());
    state.wreckage.bill = {{printer, 2}, {vacuum, 1}};
    state.wreckage.eaten = 70;
    state.vacuum.mood = sim::day_shift::VacuumMood::dead;
    bench.open();
    const int losses = 2 * content[printer].price;
    for (const int amount : {losses, -70, -content[vacuum].price, losses - 70 - content[vacuum].price}) {
        CHECK(bench.layout().shows(view::pounds(amount)));
    }
}

TEST_CASE("nothing around a job speaks of fighting, or of the shredder", "[jobs][long]") {
    Bench bench("jobs");
    for (const char* scene : {"jobs", "pause_audit", "payslip_fired", "audit_finding", "clearance_certificate",
                              "loss_assessment", "manual_jobs", "manual_job_controls", "manual_tools",
                              "manual_premises", "manual_stations", "manual_rage", "manual_sites"}) {
        bench.stage(scene);
        bench.open();
        const std::string text = all_text(bench.layout());
        for (const char* word : {"shredder", "killed", "butchered", "floor 1", "\nlevel", "build\n", "perk", "draft"}) {
            INFO(scene << " says " << word);
            CHECK(text.find(word) == std::string::npos);
        }
    }
}
