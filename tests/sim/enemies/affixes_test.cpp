#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/affixes.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/validity.hpp"
#include "support/fight.hpp"

#include <set>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;

namespace {

Foe elite(std::string_view affix, double right, double hp = 1000, double down = 0) {
    return {.at = middle + Vec2{right, down}, .hp = hp, .affix = affix};
}

/// Nobody walks, and nothing crits.
Fight standoff(std::vector<Foe> enemies) {
    Fight fight({.enemies = std::move(enemies)});
    fight.world.players[0].stats[sim::Stat::crit_chance] = 0;
    fight.world.players[0].stats[sim::Stat::knockback] = 0;
    for (sim::Enemy& enemy : fight.world.enemies) {
        enemy.speed = 0;
    }
    return fight;
}

/// How much of one shot from the sidearm the first enemy takes.
double share_of_a_shot(Fight& fight) {
    const double before = fight.damage_to();
    fight.fire_once();
    fight.run(0.6);
    return (fight.damage_to() - before) / stock()[stock().rules.player.sidearm].damage;
}

} // namespace

TEST_CASE("a Shrink-Wrapped elite takes a whole hit only from inside its ring", "[affixes]") {
    Fight near = standoff({elite("shrink_wrapped", 160)});
    CHECK(share_of_a_shot(near) == Approx(1));
    Fight far = standoff({elite("shrink_wrapped", 170)});
    CHECK(share_of_a_shot(far) == Approx(0.15));
    CHECK(far.count(EventKind::affix_stirred) == 1);
}

TEST_CASE("a Plated elite turns what meets a plate, and its gaps come round", "[affixes]") {
    Fight fight = standoff({elite("plated", 120)});
    fight.enemy().weave = core::pi;
    CHECK(share_of_a_shot(fight) == Approx(0.1));
    fight.run(2);
    CHECK(share_of_a_shot(fight) == Approx(1));
}

TEST_CASE("a Two for One dies into two plain ones, which are harmless at first", "[affixes]") {
    Fight fight = standoff({elite("two_for_one", 120, 1)});
    fight.input.fire = true;
    fight.run_until(EventKind::enemy_died);
    REQUIRE(fight.world.enemies.size() == 2);
    for (const sim::Enemy& half : fight.world.enemies) {
        CHECK((!half.elite && sim::affixes_of(half).empty() && half.sigil > 0.5));
    }
}

TEST_CASE("a Flighty elite flees twice, to behind the player and not onto them", "[affixes]") {
    Fight fight = standoff({elite("flighty", 120, 90)});
    for (const double hp : {61.0, 59.0, 40.0, 29.0, 1.0}) {
        const Vec2 before = fight.enemy().position - middle;
        fight.enemy().hp = hp;
        fight.step();
        const Vec2 after = fight.enemy().position - middle;
        if (hp == 59 || hp == 29) {
            CHECK(dot(before, after) < 0);
            CHECK(length(after) == Approx(210));
            CHECK(fight.enemy().sigil > 0.5);
        } else {
            CHECK(after == before);
        }
        fight.run(1);
    }
}

TEST_CASE("a Blown elite dies in a ring, which one who killed it from close can walk away from", "[affixes]") {
    Fight fight = standoff({elite("blown", 80, 1)});
    fight.input.fire = true;
    fight.run_until(EventKind::enemy_died);
    CHECK(fight.world.hostile_shots.size() == 10);
    fight.run(0.3);
    fight.input.set_move({-1, 0});
    fight.run(1.2);
    CHECK(fight.count(EventKind::hurt) == 0);
}

TEST_CASE("a Shop Steward shelters those near it while it lives, but never another steward", "[affixes]") {
    Fight fight = standoff({dummy(120), elite("shop_steward", 120, 1000, 200)});
    CHECK(share_of_a_shot(fight) == Approx(0.25));
    fight.enemy(1).position.y += 40;
    CHECK(share_of_a_shot(fight) == Approx(1));
    Fight two = standoff({elite("shop_steward", 120), elite("shop_steward", 120, 1000, 100)});
    CHECK(share_of_a_shot(two) == Approx(1));
}

TEST_CASE("a Leaky elite fouls the way that it came, or the ground about it if it stands", "[affixes]") {
    Fight walking({.enemies = {{.type = "runner", .at = {860, 320}, .affix = "leaky"}}, .at = {100, 320}});
    walking.run(3);
    REQUIRE(walking.world.hazards.size() >= 4);
    for (const sim::Hazard& pool : walking.world.hazards) {
        CHECK((pool.position.x >= walking.enemy().position.x && pool.full_warning >= 0.5));
    }
    Fight standing = standoff({elite("leaky", 250)});
    standing.run(2);
    CHECK(standing.world.hazards.size() == 1);
}

TEST_CASE("a Touchy elite answers a hit only while its quills are up", "[affixes]") {
    Fight fight = standoff({elite("touchy", 120)});
    share_of_a_shot(fight);
    fight.run_until(EventKind::affix_stirred);
    share_of_a_shot(fight);
    fight.run(0.2);
    CHECK(fight.world.log.hostile_shots == 0);
    share_of_a_shot(fight);
    CHECK(fight.world.log.hostile_shots == 3);
}

TEST_CASE("an elite can wear two affixes, and both work", "[affixes]") {
    Fight fight = standoff({elite("blown", 120, 1)});
    sim::add_affix(fight.enemy(), ref<sim::AffixRow>("two_for_one"));
    fight.input.fire = true;
    fight.run_until(EventKind::enemy_died);
    CHECK((fight.world.enemies.size() == 2 && fight.world.hostile_shots.size() == 10));
}

TEST_CASE("a wave's elites have affixes in Contract, and none in Descent", "[affixes]") {
    const std::string_view mode = GENERATE("contract", "descent");
    std::set<int> met;
    for (int seed = 0; seed < 12; ++seed) {
        sim::World world =
            sim::start_run(stock(), {.seed = std::to_string(seed), .mode = ref<sim::ModeRow>(mode), .start_floor = 3});
        world.stats[sim::WorldStat::elite_chance] = 100;
        const auto room = std::ranges::find(world.rooms, sim::RoomType::combat, &sim::Room::type);
        sim::Events unseen;
        sim::warp_to_room(world, stock(), static_cast<int>(room - world.rooms.begin()), unseen);
        for (const sim::Enemy& enemy : world.enemies) {
            CHECK(sim::affixes_of(enemy).size() == (enemy.elite && mode == "contract" ? 1U : 0U));
            met.insert(enemy.affixes[0].row.index);
        }
    }
    met.erase(-1);
    CHECK(met.size() == (mode == "contract" ? stock().affixes.size() : 0));
}

TEST_CASE("the bot kills every kind of elite with every affix, by gun and by blade", "[affixes]") {
    const std::string_view weapon = GENERATE("bone_popper", "cleaver_cadence");
    for (const sim::EnemyRow& row : stock().enemies) {
        for (const sim::AffixRow& affix : row.never_elite ? std::span<const sim::AffixRow>() : stock().affixes) {
            INFO(affix.id << " " << row.id << ", with " << weapon);
            Fight fight({.weapon = weapon,
                         .enemies = {{.type = row.id, .at = {760, 300}, .affix = affix.id}},
                         .god = true,
                         .infinite_ammo = true,
                         .mode = "contract"});
            bot::Bot bot;
            while (!fight.world.enemies.empty() && fight.time() < 40) {
                fight.input = bot.play(fight.world, stock());
                fight.step();
            }
            CHECK(fight.world.enemies.empty());
            CHECK(!sim::find_fault(fight.world, stock()));
        }
    }
}
