#include "meatslicer/sim/validity.hpp"
#include "support/great_hall.hpp"

namespace meatslicer::test {
namespace {

using core::Vec2;
using sim::EventKind;
using sim::Stat;

constexpr Vec2 west{300, 300};
constexpr Vec2 east{1000, 700};

void add_dummy(sim::World& world, Vec2 at, double hp = 1e6) {
    sim::Enemy& enemy = add_shambler(world, at);
    enemy.hp = enemy.max_hp = hp;
    enemy.pinned = true;
}

void shoot_east(Fight& fight) {
    fight.input.fire = fight.partner_input.fire = true;
    fight.input.set_aim(fight.world.players[0].position + Vec2{100, 0});
    fight.partner_input.set_aim(fight.world.players[1].position + Vec2{100, 0});
}

} // namespace

TEST_CASE("Each player's shots carry their own stats and procs", "[players]") {
    sim::World world = pair_in_great_hall(west, east);
    world.players[0].stats[Stat::damage] = 3;
    world.players[1].stats[Stat::ignite_chance] = 1;
    add_dummy(world, west + Vec2{150, 0});
    add_dummy(world, east + Vec2{150, 0});
    Fight fight(world);
    shoot_east(fight);
    fight.run(1);

    const double sidearm = stock()[stock().rules.player.sidearm].damage;
    std::array<int, 2> hits{};
    for (const TimedEvent& hit : fight.events(EventKind::hit)) {
        ++hits.at(hit.player);
        CHECK(hit.subject == fight.enemy(hit.player).id);
        CHECK(hit.amount == (hit.player == 0 ? 3 * sidearm : sidearm));
    }
    CHECK((hits[0] > 0 && hits[1] > 0));
    CHECK(fight.enemy(0).burn.time == 0);
    CHECK(fight.enemy(1).burn.source.owner == 1);
}

TEST_CASE("A kill feeds the killer's procs, even by a burn far from them", "[players]") {
    sim::World world = pair_in_great_hall(west, east);
    for (sim::Player& player : world.players) {
        player.stats[Stat::lifesteal_chance] = 1;
        player.hp = 2;
    }
    add_dummy(world, west + Vec2{100, 100}, 1);
    world.enemies[0].burn = {5, 100, world.players[1].source(sim::DamageKind::burn)};
    Fight fight(world);
    CHECK(fight.run_until(EventKind::enemy_died).player == 1);
    CHECK(fight.world.players[0].hp == 2);
    CHECK(fight.world.players[1].hp == 3);
}

TEST_CASE("Nobody hurts a friend", "[players]") {
    sim::World world = pair_in_great_hall(west, west + Vec2{120, 0});
    sim::give_weapon(world.players[0], stock(), ref<sim::WeaponRow>(GENERATE("ribcage_repeater", "flesh_masher")));
    Fight fight(world);
    fight.input.fire = true;
    fight.input.set_aim(world.players[1].position);
    fight.run(3);
    CHECK(fight.count(EventKind::fired) > 1);
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("A barrel or a fire hurts the player who set it off, and not their friend", "[players]") {
    sim::World world = pair_in_great_hall(west, west + Vec2{0, 50});
    if (GENERATE(true, false)) {
        world.room().bodies.add({.position = west + Vec2{60, 25},
                                 .hp = 0,
                                 .explosive = {.radius = 120, .harm = 1},
                                 .fuse = 0.1,
                                 .owner = 0});
    } else {
        for (const double down : {-50, -25, 0, 25, 50}) {
            world.grease.patches.push_back({.position = west + Vec2{0, down}, .age = 1});
        }
        world.pools.push_back({.source = world.players[0].source(sim::DamageKind::dash_fire),
                               .position = west - Vec2{0, 50},
                               .radius = 10,
                               .life = 1});
    }
    Fight fight(world);
    fight.run(2);
    CHECK(fight.world.players[0].hp < 6);
    CHECK(fight.world.players[1].hp == 6);
}

TEST_CASE("Enemies go for the nearer player, turn when that one falls, and the run ends with the last", "[players]") {
    sim::World world = pair_in_great_hall(west, east);
    world.players[0].hp = 1;
    add_shambler(world, west + Vec2{80, 0}).speed = 600;
    add_shambler(world, east + Vec2{300, 0}).speed = 0;
    Fight fight(world);
    CHECK((fight.enemy(0).target == 0 && fight.enemy(1).target == 1));

    CHECK(fight.run_until(EventKind::fell).player == 0);
    fight.run(1);
    CHECK(fight.world.phase == sim::Phase::playing);
    CHECK(fight.enemy(0).target == 1);
    CHECK(!sim::find_fault(fight.world, stock()));

    CHECK(fight.run_until(EventKind::died).player == 1);
    CHECK(fight.world.phase == sim::Phase::dead);
}

TEST_CASE("A heart goes to the player who needs it, though the other is nearer", "[players]") {
    sim::World world = pair_in_great_hall(west, west + Vec2{15, 0});
    world.players[1].hp = 1;
    sim::add_pickup(world, {.kind = sim::PickupKind::heart, .position = west});
    Fight fight(world);
    CHECK(fight.run_until(EventKind::picked_up).player == 1);
    CHECK(fight.world.players[1].hp == 1 + stock().rules.pickups.heart_heal);
}

TEST_CASE("Players draft at the same time, and play waits for the last", "[players]") {
    Fight fight(sim::start_run(stock(), {.seed = "pair", .partners = {{0}}}));
    for (sim::Player& player : fight.world.players) {
        sim::give_xp(fight.world, stock(), player, sim::xp_needed(stock(), 1));
    }
    fight.run(1);
    REQUIRE(fight.world.phase == sim::Phase::draft);
    const sim::PerkRef firsts = fight.world.players[0].draft.offers.at(0).perk;
    const sim::PerkRef seconds = fight.world.players[1].draft.offers.at(2).perk;
    fight.partner_input.choice = sim::Choice::third;
    fight.run(1);
    CHECK(fight.world.phase == sim::Phase::draft);
    fight.input.choice = sim::Choice::first;
    fight.step();
    CHECK(fight.world.phase == sim::Phase::playing);
    CHECK(fight.world.players[0].perks.at(0).perk == firsts);
    CHECK(fight.world.players[1].perks.at(0).perk == seconds);
}

TEST_CASE("The camera centres on the players, stops at the walls, and never moves on one screen", "[camera]") {
    const auto [first, second, corner] = GENERATE(table<Vec2, Vec2, Vec2>({{{800, 600}, {1000, 700}, {420, 330}},
                                                                           {{100, 100}, {200, 100}, {0, 0}},
                                                                           {{1800, 1200}, {1700, 1200}, {960, 640}}}));
    Fight fight(pair_in_great_hall(first, second));
    fight.run(3);
    CHECK(distance(fight.world.camera.position, corner) < 0.01);

    Fight alone({.at = {900, 570}});
    alone.run(1);
    CHECK(alone.world.camera.position == Vec2{});
}

TEST_CASE("An enemy finds its way round a wall that lies beyond the first screen", "[camera]") {
    sim::World world = pair_in_great_hall({1700, 1100}, {1750, 1150});
    world.room().props = {{sim::PropKind::block, {1400, 800, 1450, great_hall.bottom}}};
    add_shambler(world, {1300, 1100}).speed = 300;
    Fight fight(world);
    CHECK(fight.run_until(EventKind::hurt, 20).player == 0);
}

} // namespace meatslicer::test
