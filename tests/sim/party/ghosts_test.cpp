#include "party.hpp"

namespace meatslicer::test {
namespace {

using core::Vec2;
using sim::EventKind;

constexpr Vec2 here{400, 300};

/// The second player is the ghost.
Fight haunted(Vec2 ghost_at) {
    sim::World world = pair_in_great_hall(here, ghost_at);
    world.players[1].hp = 0;
    return Fight(world);
}

} // namespace

TEST_CASE("A ghost flies over cover, fires nothing and cannot be hurt", "[party]") {
    Fight fight = haunted({500, 200});
    fight.world.room().props = {{sim::PropKind::block, {540, 48, 600, 400}}};
    fight.world.hazards.push_back({.attacker = {sim::HarmKind::pool}, .position = {700, 200}, .radius = 90, .life = 9});
    fight.partner_input = {.move_x = sim::full_tilt, .fire = true};
    fight.run(1);
    CHECK(fight.world.players[1].position.x == Approx(500 + stock().rules.party.ghost_speed));
    CHECK(fight.count(EventKind::fired) == 0);
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("A wail chills and pushes the enemies in its ring, ends their shots, and must rest", "[party]") {
    const sim::WailRules& wail = stock().rules.party.wail;
    const Vec2 ghost{700, 300};
    sim::World world = haunted(ghost).world;
    add_shambler(world, ghost + Vec2{wail.radius - 10, 0}).speed = 0;
    add_shambler(world, ghost + Vec2{0, wail.radius + 60}).speed = 0;
    world.hostile_shots = {{.position = ghost + Vec2{0, -30}}, {.position = ghost + Vec2{0, -wail.radius - 30}}};
    Fight fight(world);
    fight.partner_input.fire = true;
    fight.run(0.25);
    CHECK((fight.enemy(0).slowed > 0 && fight.enemy(0).position.x > ghost.x + wail.radius));
    CHECK(fight.enemy(1).slowed == 0);
    CHECK(fight.world.hostile_shots.size() == 1);
    CHECK(fight.damage_dealt() == 0);
    fight.run(wail.rest);
    const std::vector<double> times = fight.times(EventKind::wailed);
    REQUIRE(times.size() == 2);
    CHECK(times[1] - times[0] == at_time(wail.rest));
}

TEST_CASE("A ghost gathers XP for all, and leaves hearts and weapons to the living", "[party]") {
    const Vec2 ghost{700, 300};
    Fight fight = haunted(ghost);
    sim::add_pickup(fight.world, {.kind = sim::PickupKind::gem, .position = ghost, .amount = 1});
    sim::add_pickup(fight.world, {.kind = sim::PickupKind::heart, .position = ghost});
    sim::add_pickup(fight.world, {.kind = sim::PickupKind::weapon, .position = ghost, .weapon = {1}});
    fight.run(1);
    CHECK(fight.world.room().pickups.size() == 2);
    for (const sim::Player& player : fight.world.players) {
        CHECK(player.xp == Approx(1 / stock().rules.party.two.crowd));
    }
}

TEST_CASE("A friend raises a ghost for half their health, rounded down", "[party]") {
    const auto [before, kept, given] =
        GENERATE(table<int, int, int>({{6, 3, 3}, {5, 3, 2}, {2, 1, 1}, {1, 1, 0}, {20, 14, 6}}));
    Fight fight = haunted(here + Vec2{40, 0});
    fight.world.players[0].hp = fight.world.players[0].max_hp = before;
    fight.input.search = true;
    fight.step();
    CHECK(fight.world.players[0].hp == kept);
    CHECK(fight.world.players[1].hp == given);
    CHECK(fight.world.players[0].contribution.friends_raised == (given > 0 ? 1 : 0));
    CHECK(sim::is_immune(fight.world, stock(), fight.world.players[1]) == (given > 0));
}

TEST_CASE("Nobody is raised unasked, or from out of reach", "[party]") {
    const bool asks = GENERATE(true, false);
    Fight fight = haunted(here + Vec2{stock().rules.party.revival_reach + (asks ? 5 : -5), 0});
    fight.input.search = asks;
    fight.run(1);
    CHECK(fight.world.players[1].has_fallen());
}

TEST_CASE("All come back after a boss, and not after a lesser fight", "[party]") {
    const sim::RoomType type = GENERATE(sim::RoomType::combat, sim::RoomType::boss);
    sim::World world = party_in("descent", 3);
    world.setup.god = true;
    enter_first(world, type);
    world.players[1].hp = world.players[2].hp = 0;
    Fight fight(world);
    kill_boss(fight);
    const int hp = type == sim::RoomType::boss ? static_cast<int>(std::ceil(6 * stock().rules.party.boss_revival)) : 0;
    CHECK((fight.world.players[1].hp == hp && fight.world.players[2].hp == hp));
}

} // namespace meatslicer::test
