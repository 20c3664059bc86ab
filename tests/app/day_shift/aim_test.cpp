#include "app/harness.hpp"
#include "app/run/aim.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/things.hpp"
#include "meatslicer/storage/content.hpp"
#include "support/catch.hpp"

using namespace meatslicer;
namespace rules = sim::day_shift;
using core::Vec2;

namespace {

const sim::Content& tables() {
    static const sim::Content content = storage::load_content(test::source_dir() / "data");
    return content;
}

/// A site with nothing loose on it, and the butcher aiming east.
struct Site {
    explicit Site(std::string_view mode)
        : world(sim::start_run(tables(), {.seed = "AIM", .mode = tables().find<sim::ModeRow>(mode)})) {
        world.room().bodies.list.clear();
        world.room().props.clear();
        player().aim_point = player().position + Vec2{60, 0};
    }

    sim::Player& player() { return world.players.front(); }
    sim::DayShiftState& state() { return rules::state_of(world); }
    int put(std::string_view id, Vec2 offset) {
        const sim::ThingRef thing = tables().find<sim::ThingRow>(id);
        return world.room().bodies.add(sim::body_of(tables(), thing, player().position + offset));
    }
    bool fires() { return app::auto_fire_pulls(world, tables(), player()); }
    std::optional<Vec2> aim() {
        const std::optional<Vec2> point = app::auto_aim_point(world, tables(), player());
        return point ? std::optional(*point - player().position) : std::nullopt;
    }

    sim::World world;
};

} // namespace

TEST_CASE("In a shift nothing aims or swings for you until you snap, and never at a station", "[site_aim]") {
    Site site("day_shift");
    site.put("bin", {50, 0});
    CHECK_FALSE(site.fires());
    CHECK_FALSE(site.aim());
    site.state().office.incidents.push_back({.began = 1});
    CHECK(site.fires());
    CHECK(site.aim() == Vec2{50, 0});
    site.state().worker.sitting.emplace();
    CHECK_FALSE(site.fires());
}

TEST_CASE("Auto-fire spares the vacuum, what the tool cannot harm, and what is carried", "[site_aim]") {
    Site site("against_the_clock");
    site.state().worker.tool = rules::Tool::hands;
    site.put("locker", {45, 0});
    CHECK_FALSE(site.fires());
    CHECK_FALSE(site.aim());
    site.state().worker.tool = rules::Tool::crowbar;
    CHECK(site.fires());
    site.state().worker.carried = site.world.room().bodies.list.front();
    CHECK_FALSE(site.fires());
    site.state().worker.carried.reset();
    site.state().vacuum.body = site.put("robot_vacuum", {36, 10});
    CHECK_FALSE(site.fires());
}

TEST_CASE("The aim is drawn to the nearest thing on this side of a wall, and in an audit only to folders",
          "[site_aim]") {
    Site site("clear_out");
    const Vec2 at = site.player().position;
    site.put("bin", {0, 60});
    site.put("bin", {100, 0});
    CHECK(site.aim() == Vec2{0, 60});
    site.world.room().props.push_back({sim::PropKind::block, core::Rect::around(at + Vec2{0, 36}, {80, 8})});
    CHECK(site.aim() == Vec2{100, 0});
    const Vec2 assisted = app::assisted_aim_point(site.world, tables(), site.player(), at + Vec2{84, -14});
    CHECK(std::abs(assisted.y - at.y) < 4);
    CHECK(app::fixed_stick_reach(site.world, tables()) == 84);

    Site audit("audit");
    audit.put("bin", {40, 0});
    audit.put("folder", {-70, 0});
    REQUIRE(audit.aim());
    CHECK(audit.aim()->x < 0);
}

TEST_CASE("A blow that lands stops the clock for a moment, unless shake is off", "[site_aim]") {
    constexpr int frames = 60;
    test::Game game;
    const auto ticks_with = [&](double shake) {
        game.context().settings.shake = shake;
        game.app().open(app::find_scene(*game.context().content, "one_desk"));
        game.frames();
        const std::int64_t before = game.world().tick;
        game.frames(frames);
        CHECK(rules::state_of(game.world()).wreckage.broken > 0);
        return game.world().tick - before;
    };
    CHECK(ticks_with(0) == frames);
    const std::int64_t ticks = ticks_with(1);
    CHECK(ticks < frames);
    CHECK(ticks > frames * 3 / 4);
}

TEST_CASE("A stick aims at the tool's reach, and at rest the butcher faces the way he walks", "[site_aim]") {
    constexpr double bats_reach = 84;
    test::Game game({"--scene", "site_head_office"});
    game.context().settings.aim_assist = false;
    const auto aim = [&] { return game.world().players.front().aim_point - game.world().players.front().position; };
    game.tilt(view::Stick::left, {1, 0});
    game.tilt(view::Stick::right, {0, 0.5});
    game.frames(5);
    CHECK(core::within(aim(), {0, bats_reach}, 6));
    game.tilt(view::Stick::right, {});
    game.frames(40);
    CHECK(core::within(aim(), {bats_reach, 0}, 6));
}
