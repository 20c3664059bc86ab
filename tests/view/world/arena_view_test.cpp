#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/view/effects/particles.hpp"
#include "meatslicer/view/world/arena_view.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <algorithm>

using namespace meatslicer;
using core::Vec2;
using platform::Image;

namespace {

const sim::Content& tables() {
    static const sim::Content content = storage::load_content(test::source_dir() / "data");
    return content;
}

/// A world that is really stepped, and really drawn in memory.
struct Arena {
    explicit Arena(sim::World start) { enter(std::move(start)); }

    void enter(sim::World start) {
        world = std::move(start);
        view.enter(world, tables());
    }
    void play(int ticks, const sim::Input& input = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            sim::step(world, tables(), input, events);
            view.update(world, tables(), events);
        }
    }
    void warp(int room) {
        events.clear();
        sim::warp_to_room(world, tables(), room, events);
        view.update(world, tables(), events);
    }
    Image frame(const view::ArenaOptions& options = {}, const view::PaintedControls& controls = {}) {
        canvas.finish_loading();
        view.draw(canvas.begin_frame(), world, tables(), 1, options, controls);
        return canvas.capture();
    }

    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites};
    view::ArenaView view{sprites};
    sim::World world;
    sim::Events events;
};

sim::World fight(sim::WeaponRef weapon, double enemy_hp) {
    sim::Scenario scenario{.player = {.weapon = weapon, .infinite_ammo = true, .god = true}};
    for (const double x : {570, 620, 670}) {
        scenario.enemies.push_back({.x = x, .hp = enemy_hp, .pinned = true});
    }
    return sim::stage(tables(), scenario);
}

sim::World short_fight() {
    return fight(tables().find<sim::WeaponRow>("ribcage_repeater"), 10);
}

constexpr sim::Input firing{.aim_x = 640, .fire = true};

double grey(const Image& image, Vec2 at) {
    const platform::Color colour = image.at(static_cast<int>(at.x), static_cast<int>(at.y));
    return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
}

// Catch would print every pixel of a failed comparison.
bool same(const Image& a, const Image& b) {
    return a == b;
}

} // namespace

TEST_CASE("Entering a world gives the same frames, whatever was shown before") {
    Arena fresh(short_fight());
    fresh.play(30, firing);
    Arena used(sim::stage_benchmark(tables(), sim::Benchmark::horde));
    used.play(20, firing);
    used.frame();
    used.enter(short_fight());
    used.play(30, firing);
    CHECK(same(fresh.frame(), used.frame()));
}

TEST_CASE("Stains and corpses come back after the device loses them") {
    Arena arena(short_fight());
    for (int burst = 0; burst < 3; ++burst) {
        arena.play(40, firing);
        arena.frame();
    }
    REQUIRE(arena.world.enemies.empty());
    REQUIRE(arena.view.counts().stains > 6);
    const Image before = arena.frame();
    arena.canvas.recover(true);
    CHECK(same(before, arena.frame()));
    CHECK_FALSE(same(before, arena.frame({.gore = 0})));
    CHECK(same(before, arena.frame()));
}

TEST_CASE("A room keeps its stains until the floor is left") {
    Arena arena(sim::start_run(tables(), {.seed = "1", .god = true}));
    arena.view.soak(arena.world, 10);
    const int stains = arena.view.counts().stains;
    REQUIRE(stains > 10);
    arena.warp(1);
    CHECK(arena.view.counts().stains == 0);
    arena.frame();
    arena.warp(0);
    CHECK(arena.view.counts().stains == stains);
    sim::warp_to_floor(arena.world, tables(), 2, arena.events);
    arena.view.update(arena.world, tables(), arena.events);
    CHECK(arena.view.counts().stains == 0);
}

TEST_CASE("Only the first room teaches the controls, in the device in hand") {
    Arena arena(sim::start_run(tables(), {.seed = "1"}));
    const view::PaintedControls keys{.fire = platform::MouseButton::left};
    const view::PaintedControls pad{.pad = platform::PadStyle::xbox, .fire = platform::PadButton::right_trigger};
    CHECK_FALSE(same(arena.frame({}, keys), arena.frame({}, pad)));
    sim::warp_to_floor(arena.world, tables(), 2, arena.events);
    arena.enter(arena.world);
    CHECK(same(arena.frame({}, keys), arena.frame({}, pad)));
}

TEST_CASE("Every weapon, theme and prop has its art") {
    Arena arena(short_fight());
    for (const sim::WeaponRow& weapon : tables().weapons) {
        arena.enter(fight(tables().ref_to(weapon), 1e6));
        arena.play(40, firing);
        arena.play(3);
    }
    for (const sim::Theme theme : core::all_of<sim::Theme>()) {
        sim::World world = short_fight();
        world.room().theme = theme;
        world.room().bounds = tables().rules.shapes[sim::RoomShape::chamber].bounds;
        for (const sim::PropKind kind : core::all_of<sim::PropKind>()) {
            world.room().props.push_back({kind, core::Rect::sized(220 + 80 * static_cast<int>(kind), 150, 70, 9)});
        }
        arena.enter(world);
        arena.frame();
    }
    CHECK(arena.sprites.missing() == std::set<std::string>{});
}

TEST_CASE("In greyscale a hostile shot is a light core in a dark ring, over the busiest fight") {
    Arena arena(sim::stage_benchmark(tables(), sim::Benchmark::maxed));
    arena.view.soak(arena.world, 150);
    arena.play(150, firing);
    for (int place = 0; place < 20; ++place) {
        const Vec2 at{100.0 + place * 40, 280.0 + place % 3 * 40};
        arena.world.hostile_shots.push_back({.position = at, .previous = at});
    }
    const Image image = arena.frame({.shake = 0, .colour_blind = GENERATE(false, true)});
    for (const sim::HostileShot& shot : arena.world.hostile_shots) {
        CHECK(grey(image, shot.position) > 240);
        CHECK(grey(image, shot.position + Vec2{0, 8}) < 60);
    }
    const view::ArenaCounts counts = arena.view.counts();
    CHECK(counts.shots_drawn > 50);
    CHECK(counts.shots_drawn < static_cast<int>(arena.world.shots.size() + arena.world.shards.size()) / 2);
    CHECK(counts.particles <= static_cast<int>(view::Particles::capacity));
}
