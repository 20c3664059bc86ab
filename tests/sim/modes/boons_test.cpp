// Armor, power-ups and backpacks.
#include "sim/modes/plain_contract.hpp"

#include <utility>

using namespace meatslicer;
using namespace meatslicer::test;
using sim::EventKind;
using sim::PickupKind;
using sim::Stat;

TEST_CASE("Armor stops one whole hit a point, up to 5, and shards go on to 10", "[contract]") {
    Fight fight({.mode = "contract"});
    sim::Player& player = fight.world.players[0];
    for (const auto& [kind, limit] : {std::pair{PickupKind::armor, 5}, std::pair{PickupKind::armor_shard, 10}}) {
        for (int taken = 0; taken < 8; ++taken) {
            step_on(fight, {.kind = kind});
        }
        CHECK(sim::contract::supplies_of(fight.world, player).plating == limit);
        CHECK(!lying(fight.world, kind).empty());
        fight.world.room().pickups.clear();
    }
    suffer(fight, 3);
    CHECK(sim::contract::supplies_of(fight.world, player).plating == 9);
    CHECK(player.hp == player.max_hp);
    CHECK(fight.world.visit.flawless);
    CHECK(sim::is_immune(fight.world, stock(), player));
}

TEST_CASE("A soul sphere gives 10 HP, up to 4 over, and the surplus fades by 1 every 5 s", "[contract]") {
    Fight fight({.hp = 1, .mode = "contract"});
    sim::Player& player = fight.world.players[0];
    player.max_hp = 20;
    step_on(fight, {.kind = PickupKind::soul_sphere});
    CHECK(player.hp == 11);
    player.hp = 19;
    step_on(fight, {.kind = PickupKind::soul_sphere});
    fight.run(2.5);
    for (const int hp : {24, 23, 22, 21, 20, 20}) {
        CHECK(player.hp == hp);
        fight.run(5);
    }
}

TEST_CASE("Berserk heals fully, and for 18 s doubles damage, or sextuples it up close", "[contract]") {
    const auto [weapon, damage, times] = GENERATE(table<std::string_view, double, double>(
        {{"hemophage", 8, 2}, {"cleaver_cadence", 42, 6}, {"the_tenderizer", 60, 6}}));
    Fight fight({.weapon = weapon, .enemies = {dummy(90)}, .hp = 1, .mode = "contract"}, plain_contract());
    fight.world.players[0].stats[Stat::crit_chance] = 0;
    step_on(fight, {.kind = PickupKind::berserk});
    CHECK(fight.world.players[0].hp == 6);
    fight.run(17.5);
    fight.fire_once();
    fight.run(0.6);
    CHECK(fight.damage_to() == Approx(damage * times));
    fight.fire_once();
    fight.run(0.6);
    CHECK(fight.damage_to() == Approx(damage * times + damage));
}

TEST_CASE("Invulnerability lasts 10 s, and power-ups only run down in a fight", "[contract]") {
    Fight fight({.mode = "contract"}, plain_contract());
    fight.world.room().cleared = true;
    for (const PickupKind kind : {PickupKind::invulnerability, PickupKind::berserk, PickupKind::soul_sphere}) {
        step_on(fight, {.kind = kind});
    }
    fight.run(30);
    CHECK(fight.world.players[0].hp == 10);
    CHECK(sim::damage_multiplier(fight.world, stock(), fight.world.players[0]) == 2);

    fight.world.room().cleared = false;
    const double began = fight.time();
    sim::add_enemy(fight.world, stock(), ref<sim::EnemyRow>("shambler"), middle);
    CHECK(fight.run_until(EventKind::hurt).time - began == at_time(10));
}

TEST_CASE("A backpack adds a magazine of capacity, three times at most", "[contract]") {
    Fight fight({.weapon = "ribcage_repeater", .mode = "contract"}, plain_contract());
    for (const double magazines : {2.5, 3.5, 4.5, 4.5}) {
        step_on(fight, {.kind = PickupKind::backpack});
        for (int box = 0; box < 4; ++box) {
            step_on(fight, {.kind = PickupKind::ammo});
        }
        CHECK(fight.world.players[0].arms.ammo == 84 * magazines);
    }
    CHECK(lying(fight.world, PickupKind::backpack).size() == 1);
}
