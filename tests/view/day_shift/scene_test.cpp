#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/things.hpp"
#include "support/catch.hpp"
#include "view/modes/day_shift/scene/price_tags.hpp"
#include "view/modes/day_shift/scene/swing.hpp"
#include "view/world/arena.hpp"
#include "view/world/things/smashing.hpp"

using namespace meatslicer;
using namespace meatslicer::arena_test;
namespace rules = sim::day_shift;
using core::Rect;

namespace {

/// Nothing moves but what a test is about.
constexpr view::ArenaOptions calm{.shake = 0, .flashes = 0, .damage_numbers = false};

/// A site with nothing loose on it.
struct Site : Arena {
    Site() : Arena(sim::start_run(tables(), {.seed = "VIEW", .mode = tables().find<sim::ModeRow>("clear_out")})) {
        world.room().bodies.list.clear();
        state().vacuum = {};
        state().pivots.clear();
        view.enter(world, tables());
    }

    sim::DayShiftState& state() { return rules::state_of(world); }
    Vec2 butcher() const { return world.players.front().position; }
    int put(std::string_view id, Vec2 offset) {
        return world.room().bodies.add(sim::body_of(tables(), tables().find<sim::ThingRow>(id), butcher() + offset));
    }
    /// One swing to the east. Returns all that it asked of the clock.
    view::Emphasis swing(rules::Tool tool) {
        state().worker.tool = tool;
        view::Emphasis most;
        for (int tick = 0; tick == 0 || state().worker.swing; ++tick) {
            sim::Input input{.fire = tick == 0};
            input.set_aim(butcher() + Vec2{60, 0});
            sim::step(world, tables(), {input}, events);
            const view::Emphasis asked = view.update(world, tables(), events);
            most = {std::max(most.hit_stop, asked.hit_stop), most.slow_motion || asked.slow_motion};
        }
        return most;
    }
    /// How many pixels differ, in a box about a place near the butcher.
    int changes(const Image& before, const Image& after, Vec2 offset, Vec2 half) const {
        const Rect box = Rect::around(butcher() + offset - world.camera.position, half);
        int count = 0;
        for (int y = static_cast<int>(box.top); y < box.bottom; ++y) {
            for (int x = static_cast<int>(box.left); x < box.right; ++x) {
                count += differs(before.at(x, y), after.at(x, y)) ? 1 : 0;
            }
        }
        return count;
    }
};

} // namespace

TEST_CASE("A wreck lies where its debris is, also in a continued run, until the vacuum has it", "[site]") {
    constexpr Vec2 place{0, -110};
    constexpr Vec2 around{44, 22};
    Site site;
    const Image clean = site.frame(calm);
    site.world.room().bodies.find(site.put("desk", place))->hp = 0;
    site.play(1);
    REQUIRE(site.state().wreckage.debris.size() == 1);
    if (GENERATE(false, true)) {
        site.view.enter(site.world, tables());
    } else {
        site.play(150);
    }
    CHECK(site.changes(clean, site.frame(calm), place, around) > 200);

    site.state().wreckage.debris.clear();
    site.play(30);
    CHECK(site.changes(clean, site.frame(calm), place, around) == 0);
    CHECK(site.view.counts().stains == 0);
    CHECK(site.sprites.missing().empty());
}

TEST_CASE("The butcher and a small thing show through what is tall", "[site]") {
    constexpr Vec2 mug{120, 0};
    Site site;
    site.put("vending_machine", {0, 41});
    site.put("vending_machine", mug + Vec2{0, 27});
    const Image before = site.frame(calm);
    site.put("mug", mug);
    site.world.players.front().position.x += 8;
    const Image after = site.frame(calm);
    CHECK(site.changes(before, after, mug - Vec2{8, 4}, {10, 10}) > 30);
    CHECK(site.changes(before, after, {-8, 4}, {20, 10}) > 60);
}

TEST_CASE("A heavier blow holds the picture for longer, and only the printer's death slows it", "[site]") {
    Site site;
    CHECK(site.swing(rules::Tool::sledgehammer).hit_stop == 0);
    const auto blow = [&](rules::Tool tool, std::string_view id) {
        site.world.room().bodies.list.clear();
        site.world.room().bodies.find(site.put(id, {70, 0}))->hp = 1;
        return site.swing(tool);
    };
    const view::Emphasis light = blow(rules::Tool::bat, "bin");
    const view::Emphasis heavy = blow(rules::Tool::sledgehammer, "desk");
    CHECK(light.hit_stop > 0);
    CHECK(heavy.hit_stop > 2 * light.hit_stop);
    CHECK_FALSE(heavy.slow_motion);
    CHECK(blow(rules::Tool::sledgehammer, "printer").slow_motion);
}

TEST_CASE("Each tool points along the aim as its blow lands, and passes from one side to the other", "[site]") {
    for (const rules::ToolRules& tool : tables().rules.day_shift.tools.values) {
        for (const double sense : {-1.0, 1.0}) {
            const view::day_shift::SwingPath path{tool, sense};
            CHECK(path.at(tool.lands_at).angle == 0);
            CHECK(path.at(tool.lands_at).stretch == 1);
            CHECK(path.at(1).angle * sense > tool.arc);
            CHECK(path.at(tool.lands_at / 2).angle * sense <= 0);
            CHECK(view::day_shift::SwingPath{tool, sense, {}, true}.at(1).angle * sense < 0);
        }
    }
}

TEST_CASE("Prices that are near each other make one total, but a bill never cancels a gain", "[site]") {
    view::day_shift::PriceTags tags;
    tags.add({{100, 100}, 180});
    tags.add({{130, 100}, 25, 0.5});
    tags.add({{130, 100}, -600});
    tags.add({{600, 100}, 4});
    tags.add({{900, 100}, 0});
    REQUIRE(tags.tags().size() == 3);
    CHECK(tags.tags().front().pounds == 205);
    CHECK(tags.tags().front().litres == 0.5);
}

TEST_CASE("No piece of a thing comes to rest beyond a wall", "[site]") {
    const platform::Sprites sprites{test::source_dir() / "assets"};
    const view::ThingArt art(sprites, tables());
    sim::Room room;
    room.bounds = {0, 0, 600, 600};
    room.props = {{sim::PropKind::block, {200, 0, 216, 600}}};
    for (const sim::ThingRow& row : tables().things) {
        const Vec2 against_the_wall{200 - row.size.x / 2, row.size.y / 2};
        const view::Smasher smasher{tables(), room, art};
        for (const view::Piece& piece : smasher.remains_of({1, tables().ref_to(row), against_the_wall, {1, 0}})) {
            INFO(row.id);
            CHECK(piece.rest.stain.position.x <= 200);
            CHECK(piece.rest.stain.position.y >= 0);
        }
    }
}

TEST_CASE("In the arena a thing with no sprites is a box of its true size, and its puddle is not ice", "[site]") {
    constexpr Vec2 at{300, 300};
    sim::Content content = tables();
    content.things.push_back({.id = "plinth", .material = sim::Material::paper, .size = {120, 40}, .litres = 4});
    const sim::ThingRef plinth = content.ref_to(content.things.back());
    Arena arena(sim::start_run(tables(), {.seed = "VIEW"}));
    const auto frame = [&] {
        arena.view.enter(arena.world, content);
        arena.view.draw(arena.canvas.begin_frame(), arena.world, content, 1, calm);
        return arena.canvas.capture();
    };
    arena.frame();
    const Image bare = frame();
    arena.world.room().bodies.add(sim::body_of(content, plinth, at));
    const Image boxed = frame();
    CHECK(differs(colour_at(bare, at + Vec2{55, 15}), colour_at(boxed, at + Vec2{55, 15})));
    CHECK_FALSE(differs(colour_at(bare, at + Vec2{66, -30}), colour_at(boxed, at + Vec2{66, -30})));

    arena.world.room().bodies.list.clear();
    arena.world.room().slicks.push_back({.area = Rect::around(at, {44, 44}), .spilt = plinth});
    const Image spilt = frame();
    CHECK(differs(colour_at(bare, at), colour_at(spilt, at)));
    CHECK_FALSE(differs(colour_at(bare, at + Vec2{42, 42}), colour_at(spilt, at + Vec2{42, 42})));
}
