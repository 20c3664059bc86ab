// What must be seen in a fight, and what must not.
#include "meatslicer/sim/warnings.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/fonts.hpp"
#include "support/catch.hpp"
#include "view/world/arena.hpp"

using namespace meatslicer;
using namespace meatslicer::arena_test;
using core::Rect;

namespace {

constexpr view::ArenaOptions still{.shake = 0, .flashes = 0};

sim::EnemyRef enemy(std::string_view id) {
    return tables().find<sim::EnemyRow>(id);
}

sim::AffixRef affix_of_kind(sim::AffixKind kind) {
    return tables().ref_to(*std::ranges::find(tables().affixes, kind, &sim::AffixRow::kind));
}

double changed_share(const Image& one, const Image& other, const Rect& area) {
    double changed = 0;
    for (int y = static_cast<int>(area.top); y < area.bottom; ++y) {
        for (int x = static_cast<int>(area.left); x < area.right; ++x) {
            changed += differs(one.at(x, y), other.at(x, y)) ? 1 : 0;
        }
    }
    return changed / (area.width() * area.height());
}

/// The share of a figure's own pixels that reach the screen.
double share_seen(Arena& arena, const view::Actors& actors, const Image& fight, const view::Standing& figure) {
    const auto alone_on = [&](platform::Color ground) {
        platform::Painter& painter = arena.canvas.begin_frame();
        painter.fill(figure.picture.inset(-2), ground);
        actors.draw(painter, arena.world, tables(), 1, figure);
        return arena.canvas.capture();
    };
    const Image alone = alone_on(platform::black);
    const Image on_blue = alone_on(platform::rgb(0x0000ff));
    double solid = 0;
    double kept = 0;
    for (int y = static_cast<int>(figure.picture.top); y < figure.picture.bottom; ++y) {
        for (int x = static_cast<int>(figure.picture.left); x < figure.picture.right; ++x) {
            if (alone.at(x, y) == on_blue.at(x, y)) {
                solid += 1;
                kept += differs(alone.at(x, y), fight.at(x, y)) ? 0 : 1;
            }
        }
    }
    return kept / solid;
}

/// The share of a line's length on which there is something bright at its very middle.
double core_share(const Image& image, Vec2 from, Vec2 along) {
    constexpr int length = 140;
    double bright = 0;
    for (int step = 0; step < length; ++step) {
        bright += grey(image, from + along * step) > 100 ? 1 : 0;
    }
    return bright / length;
}

} // namespace

TEST_CASE("No build's fire hides an enemy", "[sight]") {
    const char* weapon = GENERATE("bfg", "rocket", "the_cauterizer", "spinal_tap");
    const int every = GENERATE(1, 3);
    CAPTURE(weapon, every);
    sim::Scenario scenario{
        .player = {.x = 300, .weapon = tables().find<sim::WeaponRow>(weapon), .infinite_ammo = true, .god = true}};
    for (const sim::ItemRow& row : tables().items) {
        if (!row.extra && row.band != sim::Band::legendary && tables().ref_to(row).index % every == 0) {
            scenario.player.items.push_back({tables().ref_to(row), row.cap});
        }
    }
    for (const Vec2 at : {Vec2{430, 320}, Vec2{540, 260}, Vec2{560, 390}}) {
        scenario.enemies.push_back({enemy("splitter"), at.x, at.y, false, 1e15, true});
    }
    Arena arena(sim::stage(tables(), scenario));
    view::Actors actors(arena.sprites);
    std::vector<double> shares;
    for (int tick = 1; tick <= 120; ++tick) {
        sim::Input input{.fire = tick % 60 != 0};
        input.set_aim({600, 320});
        arena.play(1, input);
        actors.update(arena.world, tables(), arena.events);
        if (tick > 60 && tick % 12 == 0) {
            const Image fight = arena.frame(still);
            std::vector<view::Standing> figures;
            actors.list_standing(arena.world, tables(), 1, figures);
            for (const view::Standing& figure : std::span(figures).first(3)) {
                shares.push_back(share_seen(arena, actors, fight, figure));
            }
        }
    }
    REQUIRE(arena.world.enemies.front().hp < 1e15);
    std::ranges::sort(shares);
    CHECK(shares.front() > 0.65);
    CHECK(shares[shares.size() / 2] > 0.85);
}

TEST_CASE("A wall of the player's shots hides no warning", "[sight]") {
    Arena arena(sim::stage(tables(), {.player = {.x = 200}, .enemies = {{enemy("knocker"), 700, 320}}}));
    for (int tick = 0; tick < 600 && arena.world.enemies[0].stance != sim::Stance::winding_up; ++tick) {
        arena.play(1);
    }
    arena.play(static_cast<int>(arena.world.enemies[0].stance_time / sim::dt) - 2);
    const auto hostile_pixels = [&] {
        view::ArenaOptions azure = still;
        azure.colour_blind = true;
        arena.enter(arena.world);
        return changed_share(arena.frame(still), arena.frame(azure), {300, 250, 560, 390});
    };
    const double bare = hostile_pixels();
    REQUIRE(bare > 0.01);
    for (int index = 0; index < 70; ++index) {
        sim::Shot shot;
        shot.position = shot.previous = {290.0 + index * 4, 300.0 + index % 3 * 20};
        shot.radius = 16;
        shot.source = {.weapon = tables().find<sim::WeaponRow>("bfg"), .owner = 0};
        arena.world.shots.push_back(shot);
    }
    CHECK(hostile_pixels() > 0.95 * bare);
}

TEST_CASE("A damage number keeps off an elite's names and bar, and is still shown", "[sight]") {
    const double y = GENERATE(100, 150, 320);
    Arena arena(sim::stage(tables(), {.player = {.x = 100},
                                      .enemies = {{.x = 500,
                                                   .y = y,
                                                   .affix = affix_of_kind(sim::AffixKind::burst),
                                                   .second_affix = affix_of_kind(sim::AffixKind::trail)}}}));
    const sim::Enemy& elite = arena.world.enemies[0];
    arena.show({.kind = sim::EventKind::damaged, .position = elite.position, .amount = 8888, .subject = elite.id}, 8);
    view::ArenaOptions wordless = still;
    wordless.damage_numbers = false;
    const Image with = arena.frame(still);
    const Image without = arena.frame(wordless);
    const std::vector<Rect> labels =
        view::Actors(arena.sprites)
            .draw_names(arena.canvas.begin_frame(), view::Fonts(arena.sprites), arena.world, tables(), 1);
    REQUIRE(labels.size() == 3);
    for (const Rect& label : labels) {
        CHECK(changed_share(with, without, label) == 0);
    }
    CHECK(with != without);
}

TEST_CASE("A line that hurts has an unbroken core, and its warning never does", "[sight]") {
    SECTION("an enemy's") {
        const char* id = GENERATE("clocker", "knocker", "cold_cut");
        CAPTURE(id);
        Arena arena(sim::stage(tables(), {.player = {.x = 300, .god = true}, .enemies = {{enemy(id), 590, 320}}}));
        const auto is_due = [&] {
            return arena.world.enemies[0].stance == sim::Stance::winding_up &&
                   arena.world.enemies[0].stance_time < 0.04;
        };
        for (int tick = 0; tick < 900 && !is_due(); ++tick) {
            arena.play(1);
        }
        REQUIRE(is_due());
        const sim::Warning line = sim::warnings_of(arena.world, tables(), arena.world.enemies[0])[0];
        const double share = core_share(arena.frame(still), line.from + line.along * 40, line.along);
        CHECK(share > 0.2);
        CHECK(share < 0.65);
    }
    SECTION("a boss's") {
        Arena arena(sim::stage(tables(), {}));
        const auto share = [&](double warning) {
            arena.world.hazards = {{.attacker = {sim::HarmKind::beam},
                                    .position = {150, 200},
                                    .previous = {150, 200},
                                    .radius = 13,
                                    .warning = warning,
                                    .full_warning = 1,
                                    .life = 5,
                                    .length = 420}};
            return core_share(arena.frame(still), {220, 200}, {1, 0});
        };
        CHECK(share(0.02) < 0.65);
        CHECK(share(0) == 1);
    }
}

TEST_CASE("Nothing but its own tells gives away a hidden enemy", "[sight]") {
    const bool is_off_screen = GENERATE(false, true);
    const Vec2 crate = is_off_screen ? Vec2{1150, 320} : Vec2{700, 320};
    sim::World world = sim::stage(tables(), {.player = {.x = 440},
                                             .enemies = {{.x = is_off_screen ? 880.0 : 600.0,
                                                          .y = 330,
                                                          .pinned = true,
                                                          .affix = affix_of_kind(sim::AffixKind::ward)}}});
    world.room().bounds.right = 1872;
    world.room().bodies.add({.position = crate, .previous = crate, .half = {20, 20}, .hp = 22});
    Arena arena(world);
    const auto settled = [&](const sim::World& shown) {
        arena.enter(shown);
        return arena.frame(still);
    };
    const Image empty = settled(world);
    sim::Enemy& mimic = *sim::add_enemy(world, tables(), enemy("cold_cut"), {800, 100}, true);
    mimic.position = mimic.previous = crate;
    mimic.stance = sim::Stance::gone;
    mimic.skewers.count = 3;
    const Image haunted = settled(world);
    const Rect lid = Rect::around(crate - Vec2{0, 6}, {20, 14});
    int leaks = 0;
    for (int y = 0; y < empty.height; ++y) {
        for (int x = 0; x < empty.width; ++x) {
            leaks += !lid.contains({1.0 * x, 1.0 * y}) && differs(empty.at(x, y), haunted.at(x, y)) ? 1 : 0;
        }
    }
    CHECK(leaks == 0);
}

TEST_CASE("A burning burrower sheds no flames or light on the floor over it", "[sight]") {
    Arena arena(sim::stage(tables(), {.enemies = {{enemy("drain_worm"), 700, 320}}}));
    sim::Enemy& worm = arena.world.enemies[0];
    worm.burn.time = 5;
    const bool is_under = GENERATE(false, true);
    worm.stance = is_under ? sim::Stance::gone : sim::Stance::moving;
    for (int tick = 0; tick < 60; ++tick) {
        arena.view.update(arena.world, tables(), {});
    }
    const int burning = arena.view.counts().particles;
    worm.burn.time = 0;
    arena.enter(arena.world);
    for (int tick = 0; tick < 60; ++tick) {
        arena.view.update(arena.world, tables(), {});
    }
    CHECK((burning == arena.view.counts().particles) == is_under);
}

TEST_CASE("Every enemy of a massacre is seen to fall", "[sight]") {
    Arena arena(sim::stage(tables(), {}));
    view::Actors actors(arena.sprites);
    const auto place = [](int index) { return Vec2{100.0 + index % 10 * 80, 100.0 + std::floor(index / 10.0) * 80}; };
    for (int index = 0; index < 60; ++index) {
        sim::Event death{.kind = sim::EventKind::enemy_died, .position = place(index), .radius = 18};
        death.enemy = enemy("shambler");
        arena.events.add(death);
    }
    actors.update(arena.world, tables(), arena.events);
    arena.canvas.begin_frame();
    const Image bare = arena.canvas.capture();
    actors.draw_dying(arena.canvas.begin_frame(), arena.world, tables(), 1);
    const Image falling = arena.canvas.capture();
    for (int index = 0; index < 60; ++index) {
        CHECK(changed_share(bare, falling, Rect::around(place(index), {8, 8})) > 0.5);
    }
}
