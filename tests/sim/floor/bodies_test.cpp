#include "meatslicer/sim/benchmarks.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/validity.hpp"
#include "support/great_hall.hpp"

#include <set>

namespace meatslicer::test {
namespace {

using core::Rect;
using core::Vec2;
using sim::Body;
using sim::BodyKind;
using sim::EventKind;
using sim::Material;

constexpr Vec2 aside{100, 550};

const sim::MaterialRules& rules_of(Material material) {
    return stock().rules.bodies.materials[material];
}

Body drum(Vec2 at, Vec2 velocity = {}, Material material = Material::steel) {
    return {
        .kind = BodyKind::barrel, .material = material, .position = at, .velocity = velocity, .mass = 10, .hp = 1e6};
}

Fight with(std::initializer_list<Body> bodies, const FightSetup& setup = {.at = aside}) {
    Fight fight(setup);
    fight.world.players[0].stats[sim::Stat::crit_chance] = 0;
    for (const Body& body : bodies) {
        fight.world.room().bodies.add(body);
    }
    return fight;
}

/// By the order in which they were added.
const Body& body_of(const Fight& fight, int place) {
    const std::vector<Body>& list = fight.world.room().bodies.list;
    const auto found = std::ranges::find(list, place + 1, &Body::id);
    REQUIRE(found != list.end());
    return *found;
}

bool all_asleep(const Fight& fight) {
    return std::ranges::all_of(fight.world.room().bodies.list, &Body::asleep);
}

} // namespace

TEST_CASE("A body slides as far as friction allows, further on a slick, and then sleeps", "[bodies]") {
    const double grip = GENERATE(1.0, 0.25);
    constexpr double speed = 300;
    Fight fight = with({drum({200, 200}, {speed, 0})});
    fight.world.room().slicks = {{fight.world.room().bounds, grip}};
    fight.run(4);
    const double expected = speed * speed / (2 * rules_of(Material::steel).friction * grip);
    CHECK(body_of(fight, 0).position.x - 200 == Approx(expected).margin(speed * sim::dt));
    CHECK(all_asleep(fight));
}

TEST_CASE("A collision keeps momentum, loses speed by the bounce, and wakes the sleeper", "[bodies]") {
    Body heavy = drum({400, 200});
    heavy.kind = GENERATE(BodyKind::barrel, BodyKind::crate);
    heavy.mass = 30;
    heavy.asleep = true;
    Fight fight = with({drum({300, 200}, {200, 0}), heavy});
    fight.world.room().slicks = {{fight.world.room().bounds, 0}};
    fight.run(1);
    const double light_speed = body_of(fight, 0).velocity.x;
    const double heavy_speed = body_of(fight, 1).velocity.x;
    CHECK(10 * light_speed + 30 * heavy_speed == Approx(10 * 200));
    CHECK(heavy_speed - light_speed == Approx(200 * rules_of(Material::steel).bounce));
}

TEST_CASE("A body breaks when it hits, or is hit, above its brittle speed", "[bodies]") {
    const double share = GENERATE(0.9, 1.1);
    const bool is_struck = GENERATE(false, true);
    const Vec2 velocity{rules_of(Material::glass).brittle_speed * share, 0};
    Fight fight = is_struck ? with({drum({400, 200}, {}, Material::glass), drum({350, 200}, velocity)})
                            : with({drum({880, 200}, velocity, Material::glass)});
    fight.world.room().slicks = {{fight.world.room().bounds, 0}};
    fight.run(1);
    CHECK(fight.count(EventKind::body_broke) == (share > 1 ? 1 : 0));
    CHECK(std::ranges::count(fight.world.room().bodies.list, Material::glass, &Body::material) == (share > 1 ? 0 : 1));
}

TEST_CASE("Each kind of weapon wears a body down, and it shields what is behind it from shots", "[bodies]") {
    const std::string_view weapon =
        GENERATE("bone_popper", "cleaver_cadence", "red_right_hand", "the_tenderizer", "flesh_masher", "spinal_tap");
    CAPTURE(weapon);
    Fight fight = with({{.position = middle + Vec2{60, 0}, .half = {20, 40}, .hp = 1e6}},
                       {.weapon = weapon, .enemies = {dummy(260)}});
    fight.input.set_aim(middle + Vec2{60, 0});
    fight.input.fire = true;
    fight.run(2);
    fight.input.fire = false;
    fight.run(1);
    CHECK(body_of(fight, 0).hp <= 1e6 - stock()[ref<sim::WeaponRow>(weapon)].damage);
    CHECK(body_of(fight, 0).position == middle + Vec2{60, 0});
    CHECK((fight.damage_to() > 0) == (weapon == "spinal_tap"));
}

TEST_CASE("A player pushes a loose body, and is stopped by a fixed one", "[bodies]") {
    Body crate{.position = middle + Vec2{60, 0}, .mass = GENERATE(0.0, 20.0), .hp = 1e6};
    Fight fight = with({crate}, {});
    fight.input.set_move({1, 0});
    fight.run(1);
    const Body& pushed = body_of(fight, 0);
    CHECK((pushed.position.x > crate.position.x + 80) == (crate.mass > 0));
    CHECK(sim::gap_to(pushed.outline(), fight.world.players[0].position) >= stock().rules.player.radius - 1e-6);
}

TEST_CASE("A belt carries a body at its own speed", "[bodies]") {
    Fight fight = with({drum({200, 200})});
    fight.world.room().props = {{sim::PropKind::belt, {150, 150, 800, 250}, {90, 0}}};
    fight.run(1);
    CHECK(body_of(fight, 0).velocity == Vec2{90, 0});
}

TEST_CASE("A shot sends a Contract's barrel sliding, and its blast is the shooter's", "[bodies]") {
    sim::World world = pair_in_great_hall(aside, {1200, 900});
    const Vec2 start{1400, 900};
    const std::array pieces{sim::LayoutPiece{sim::PieceKind::barrel, Rect::around(start, {17, 17})}};
    sim::furnish(world.room(), pieces, sim::contract::machines(stock()));
    add_shambler(world, start + Vec2{40, 70}).pinned = true;
    world.enemies[0].target = 0;
    Fight fight(world);
    fight.partner_input.set_aim(start);
    fight.partner_input.fire = true;
    CHECK(fight.run_until(EventKind::barrel_lit).player == 1);
    CHECK(fight.run_until(EventKind::hostile_blast).position.x > start.x + 10);
    CHECK(fight.events(EventKind::enemy_died).at(0).player == 1);
    CHECK(fight.world.room().bodies.list.empty());
}

TEST_CASE("A slick cuts a walker's acceleration, and leaves its top speed", "[bodies]") {
    const auto speeds_after = [](double grip, double seconds) {
        sim::World world = pair_in_great_hall({100, 200}, {1800, 1200});
        world.room().slicks = {{great_hall, grip}};
        add_shambler(world, {1000, 1200}).weave = 0;
        Fight fight(world);
        fight.input.set_move({1, 0});
        fight.run(seconds);
        return Vec2{length(fight.world.players[0].velocity), length(fight.enemy().position - fight.enemy().previous)};
    };
    CHECK(speeds_after(0.3, 0.05).x < speeds_after(1, 0.05).x / 2);
    CHECK(speeds_after(0.3, 0.05).y < speeds_after(1, 0.05).y / 2);
    CHECK(speeds_after(0.3, 3).x == Approx(speeds_after(1, 3).x).epsilon(0.01));
    CHECK(speeds_after(0.3, 3).y == Approx(speeds_after(1, 3).y).epsilon(0.03));
}

TEST_CASE("Bodies thrown at any speed stay in the room, on their side of a thin wall, and come to rest", "[bodies]") {
    const int seed = GENERATE(range(0, 10));
    core::Random random = core::Random::derive(seed, "bodies");
    Fight fight({.at = {850, 550}});
    sim::Room& room = fight.world.room();
    const Rect wall{600, room.bounds.top, 616, room.bounds.bottom};
    room.props = {{sim::PropKind::block, wall}, {sim::PropKind::pillar, Rect::around({300, 300}, {20, 20})}};
    for (int index = 0; index < 60; ++index) {
        const int row = index / 6;
        Body body = drum({90.0 + 85 * (index % 6), 80.0 + 52 * row});
        const double half = random.between(6, 20);
        body.kind = random.chance(0.5) ? BodyKind::barrel : BodyKind::crate;
        body.half = {half, half};
        body.mass = random.between(0.2, 60);
        body.velocity = core::heading(random.between(0, core::tau));
        body.velocity *= index % 10 == 0 ? 1e5 : random.between(0, 700);
        room.bodies.add(body);
    }
    for (int tick = 0; tick < 10 * sim::ticks_per_second; ++tick) {
        fight.step();
        REQUIRE(!sim::find_fault(fight.world, stock()));
    }
    CHECK(room.bodies.list.size() > 20);
    CHECK(room.bodies.list.back().position.x < wall.left);
    CHECK(all_asleep(fight));
}

TEST_CASE("The index finds the same bodies as a search of them all, while 500 keep moving", "[bodies]") {
    Fight fight(sim::stage_benchmark(stock(), sim::Benchmark::rain));
    core::Random random = core::Random::derive(1, "boxes");
    const sim::Bodies& bodies = fight.world.room().bodies;
    for (int tick = 0; tick < 120; ++tick) {
        fight.step();
        const double x = random.between(0, 960);
        const Rect box = Rect::around({x, random.between(0, 640)}, {1.0 + tick, 40});
        std::set<int> found;
        bodies.near(box, [&](int index) { found.insert(bodies.list[index].id); });
        std::set<int> all;
        for (const Body& body : bodies.list) {
            if (body.outline().area.overlaps(box)) {
                all.insert(body.id);
            }
        }
        REQUIRE(found == all);
    }
    CHECK(std::ranges::count_if(bodies.list, [](const Body& body) { return body.position != body.previous; }) == 500);
}

} // namespace meatslicer::test
