// What the modes other than Descent add to fights.
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/step.hpp"
#include "sim/bosses/routines.hpp"
#include "support/fight.hpp"

#include <cmath>
#include <set>

using namespace meatslicer;
using namespace meatslicer::test;
using sim::EventKind;

namespace {

/// One full charge of the beam at the boss, wherever it stands.
void beam_boss(Fight& fight) {
    for (int tick = 0; tick < 60 && fight.world.boss; ++tick) {
        fight.input.set_aim(sim::boss_body(fight.world)->position);
        fight.input.fire = tick < 59;
        fight.step();
    }
}

FightSetup with_a_killing_beam(std::string_view mode, std::string_view boss) {
    return {.weapon = "spinal_tap",
            .items = {{"hollow_points", 6}, {"bonemeal_powder", 4}, {"butchers_oath"}},
            .boss = {{.type = ref<sim::BossRow>(boss)}},
            .at = {480, 500},
            .god = true,
            .infinite_ammo = true,
            .mode = mode};
}

Fight in_room(sim::RoomType type, int floor, std::string_view seed) {
    sim::World world = sim::start_run(
        stock(), {.seed = std::string(seed), .mode = ref<sim::ModeRow>("contract"), .start_floor = floor, .god = true});
    sim::Events unseen;
    const auto room = std::ranges::find(world.rooms, type, &sim::Room::type);
    sim::warp_to_room(world, stock(), static_cast<int>(room - world.rooms.begin()), unseen);
    return Fight(world);
}

} // namespace

TEST_CASE("a boss braces against the first hit too", "[modes]") {
    // A beam a second that would each kill: the square root of 1 s times the pace of 70 s.
    FightSetup setup = with_a_killing_beam("contract", "bone_saw");
    Fight fight(setup);
    fight.world.players[0].stats[sim::Stat::crit_chance] = 0;
    sim::Enemy& boss = fight.enemy();
    Fight unbraced(with_a_killing_beam("descent", "bone_saw"));
    unbraced.world.players[0].stats = fight.world.players[0].stats;
    unbraced.enemy().hp = unbraced.enemy().max_hp = 1e6;
    beam_boss(unbraced);
    boss.hp = boss.max_hp = 1e6 - unbraced.enemy().hp;
    while (fight.world.boss && fight.time() < 20) {
        beam_boss(fight);
    }
    CHECK(fight.time() == Approx(8.4).margin(1));
}

TEST_CASE("no hit skips a phase, and Descent's bosses fall as they always did", "[modes]") {
    const std::string mode = GENERATE("contract", "boss_gauntlet", "descent");
    for (const sim::BossRow& row : stock().bosses) {
        INFO(mode << " " << row.id);
        Fight fight(with_a_killing_beam(mode, row.id));
        fight.world.players[0].stats[sim::Stat::damage] = 1e5;
        while (fight.world.boss && fight.time() < 60) {
            beam_boss(fight);
        }
        REQUIRE_FALSE(fight.world.boss);
        const int phases = row.id == "the_foreman" ? 2 : row.id == "veal_mother" ? 1 : changes_of_phase(row);
        CHECK(fight.count(EventKind::boss_enraged) == (mode == "descent" ? 0 : 1));
        CHECK(fight.count(EventKind::boss_phase) == (mode == "descent" ? 0 : phases));
    }
}

TEST_CASE("a rerolled item at the Counter has its own price", "[modes]") {
    std::set<int> prices;
    for (int seed = 0; seed < 30; ++seed) {
        Fight fight = in_room(sim::RoomType::counter, 1, std::to_string(seed));
        sim::give_active(fight.world.players[0], stock(), ref<sim::ActiveRow>("gut_reroll"));
        const sim::Pickup before = fight.world.room().pickups.at(0);
        fight.world.players[0].position = before.position + core::Vec2{0, 40};
        fight.input.use = true;
        fight.step();
        const sim::Pickup& after = fight.world.room().pickups.at(0);
        REQUIRE(after.item != before.item);
        const int listed = stock().rules.contract.item_prices[stock()[after.item].band];
        CHECK(after.price == std::lround(listed * fight.world.stat(sim::WorldStat::prices)));
        prices.insert(after.price - before.price);
    }
    CHECK(prices.size() > 2);
}

TEST_CASE("the victory waits where The Foreman fell", "[modes]") {
    Fight fight = in_room(sim::RoomType::boss, 10, "walk out");
    const int lair = fight.world.room_index;
    fight.run_until([&] {
        for (sim::Enemy& enemy : fight.world.enemies) {
            enemy.hp = std::min(enemy.hp, 1e-3);
            enemy.bleed = {1, 1000};
        }
        return fight.world.won_at > 0;
    });
    const auto sides = core::all_of<sim::Side>();
    const sim::Side way =
        *std::ranges::find_if(sides, [&](sim::Side side) { return fight.world.room().doors[side].visible(); });
    fight.world.players[0].position = sim::door_position(fight.world.room().bounds, way) - sim::outward(way) * 30;
    fight.input.set_move(sim::outward(way));
    fight.run_until(EventKind::won);
    CHECK(fight.world.room_index == lair);
    fight.input.choice = sim::Choice::overtime;
    fight.input.auto_draft = true;
    fight.run(1);
    CHECK(fight.world.room_index != lair);
}

TEST_CASE("outside Descent, Heavy Hand adds 3% to the weapons that never push", "[modes]") {
    const std::string weapon = GENERATE("red_right_hand", "trap_queen", "ribcage_repeater");
    const std::string mode = GENERATE("contract", "boss_gauntlet", "descent");
    const auto damage = [&](std::vector<std::string_view> perks) {
        Fight fight({.weapon = weapon, .perks = std::move(perks), .enemies = {dummy(70)}, .mode = mode});
        fight.input.set_aim(fight.enemy().position);
        fight.input.fire = true;
        fight.run(1);
        return fight.damage_dealt();
    };
    // A Lean card is worth two of the plain perk.
    CHECK(damage({"heavy_hand"}) / damage({}) ==
          Approx(mode == "descent" || weapon == "ribcage_repeater" ? 1 : 1 + 0.15 * 0.44));
}
