#include "meatslicer/sim/benchmarks.hpp"
#include "meatslicer/view/effects/particles.hpp"
#include "support/catch.hpp"
#include "view/world/arena.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

using namespace meatslicer;
using namespace meatslicer::arena_test;

namespace {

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

/// Every fourth pixel each way, from the darkest to the lightest.
std::vector<double> greys_in(const Image& image, const core::Rect& area) {
    std::vector<double> greys;
    for (int row = 0; row * 4 < area.height(); ++row) {
        for (int column = 0; column * 4 < area.width(); ++column) {
            greys.push_back(grey(image, {area.left + column * 4, area.top + row * 4}));
        }
    }
    std::ranges::sort(greys);
    return greys;
}

double median(const std::vector<double>& sorted) {
    return sorted[sorted.size() / 2];
}

/// Of every other pixel each way, about the butcher and his target.
int pixels_that_differ(const Image& a, const Image& b) {
    int count = 0;
    for (int y = 220; y < 420; y += 2) {
        for (int x = 380; x < 680; x += 2) {
            if (differs(a.at(x, y), b.at(x, y))) {
                ++count;
            }
        }
    }
    return count;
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

TEST_CASE("Searching is taught only where there are secrets") {
    const bool contract = GENERATE(false, true);
    Arena arena(sim::start_run(tables(),
                               {.seed = "1", .mode = tables().find<sim::ModeRow>(contract ? "contract" : "descent")}));
    const view::PaintedControls fire{.fire = platform::MouseButton::left};
    view::PaintedControls with_search = fire;
    with_search.search = platform::MouseButton::right;
    CHECK(same(arena.frame({}, fire), arena.frame({}, with_search)) == !contract);
}

TEST_CASE("Every weapon, theme, kind of room and prop has its art") {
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
    for (const sim::RoomType type : core::all_of<sim::RoomType>()) {
        sim::World world = sim::start_run(tables(), {.seed = "1"});
        world.room().type = type;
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

TEST_CASE("Every floor is dark, blood makes it darker, and the butcher outshines both") {
    const sim::RoomShape shape = GENERATE(sim::RoomShape::full_hall, sim::RoomShape::tall_hall);
    Arena arena(short_fight());
    for (const sim::Theme theme : core::all_of<sim::Theme>()) {
        CAPTURE(core::name_of(theme), core::name_of(shape));
        sim::World world = sim::stage(tables(), {});
        world.room().bounds = tables().rules.shapes[shape].bounds;
        world.room().theme = theme;
        arena.enter(world);
        core::Rect floor = world.room().bounds.inset(40);
        floor.bottom = world.players[0].position.y - 50;
        const double clean = median(greys_in(arena.frame(), floor));
        CHECK(clean < 255 / 3.0);
        arena.view.soak(arena.world, 120);
        const Image soaked = arena.frame();
        const std::vector<double> greys = greys_in(soaked, floor);
        CHECK(median(greys) < clean);
        // About a third of a figure is ink.
        const std::vector<double> butcher = greys_in(soaked, core::Rect::around(world.players[0].position, {14, 14}));
        CHECK(butcher[butcher.size() * 2 / 3] > greys[greys.size() * 99 / 100] + 50);
    }
}

TEST_CASE("Each proc, status and active has a look of its own") {
    using sim::DamageKind;
    using sim::EventKind;
    Arena arena(sim::stage(tables(), {}));
    std::vector<std::pair<std::string, Image>> looks;
    const auto add = [&](std::string_view name, sim::Event event) {
        event.position = {580, 320};
        event.target = {540, 240};
        event.radius = 80;
        arena.enter(arena.world);
        arena.show(event, 6);
        looks.emplace_back(name, arena.frame({.shake = 0, .flashes = 0}));
    };
    add("nothing", {.kind = EventKind::draft_rerolled});
    for (const DamageKind kind :
         {DamageKind::bone_nova, DamageKind::offal_bomb, DamageKind::retaliation, DamageKind::thresher,
          DamageKind::kill_blast, DamageKind::mortar, DamageKind::kill_burst, DamageKind::grinder_aura}) {
        add(core::name_of(kind), {.kind = EventKind::blast, .damage_kind = kind});
    }
    for (const EventKind kind : {EventKind::arc, EventKind::shards_burst, EventKind::ignited, EventKind::chilled,
                                 EventKind::stunned, EventKind::rooted, EventKind::pulled, EventKind::guarded,
                                 EventKind::healed, EventKind::blocked, EventKind::revived, EventKind::borrowed}) {
        add(core::name_of(kind), {.kind = kind});
    }
    for (const sim::ActiveRow& active : tables().actives) {
        add(active.id, {.kind = EventKind::active_used, .active = tables().ref_to(active)});
    }
    for (std::size_t first = 0; first < looks.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            CAPTURE(looks[first].first, looks[second].first);
            CHECK(pixels_that_differ(looks[first].second, looks[second].second) > 25);
        }
    }
}

TEST_CASE("A dozen levels gained at once do not burn out the floor") {
    Arena arena(sim::stage(tables(), {}));
    for (int level = 0; level < 12; ++level) {
        arena.show({.kind = sim::EventKind::level_up}, 1);
    }
    const core::Rect beside = core::Rect::around(arena.world.players[0].position - Vec2{50, 0}, {10, 20});
    CHECK(median(greys_in(arena.frame(), beside)) < 200);
}
