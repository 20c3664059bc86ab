#include "sim/crawl.hpp"

#include <map>
#include <optional>
#include <set>
#include <utility>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;
using sim::PickupKind;
using sim::RoomType;

namespace {

constexpr int draws = 100'000;

sim::Pickup weapon_with(std::string_view id, double ammo) {
    return {.kind = PickupKind::weapon, .amount = ammo, .weapon = ref<sim::WeaponRow>(id)};
}

/// How far one tick pulls a pickup that lies `gap` to the right. Nothing if it was taken.
std::optional<double> pull_on(Fight& fight, sim::Pickup pickup, double gap) {
    fight.world.room().pickups.clear();
    pickup.position = middle + Vec2{gap, 0};
    sim::add_pickup(fight.world, pickup);
    fight.step();
    const std::vector<sim::Pickup>& left = fight.world.room().pickups;
    return left.empty() ? std::nullopt : std::optional(pickup.position.x - left[0].position.x);
}

/// Sums what is dropped over many trials, sweeping the floor after each.
struct Haul {
    std::map<PickupKind, double> counts;
    double xp = 0;

    /// Returns the XP that lay there.
    double sweep(sim::World& world) {
        const double before = xp;
        for (const sim::Pickup& pickup : world.room().pickups) {
            ++counts[pickup.kind];
            xp += pickup.kind == PickupKind::gem || pickup.kind == PickupKind::big_gem ? pickup.amount : 0;
        }
        world.room().pickups.clear();
        return xp - before;
    }

    double rate(PickupKind kind) { return counts[kind] / draws; }
};

Haul haul_from_kills(sim::World world, bool elite) {
    constexpr int batch = 20;
    const sim::EnemyRef shambler = ref<sim::EnemyRow>("shambler");
    for (int made = 0; made < batch; ++made) {
        doom(*sim::add_enemy(world, stock(), shambler, {100.0 + 40 * made, 100}, elite));
    }
    const std::vector<sim::Enemy> doomed = world.enemies;
    Haul haul;
    sim::Events events;
    for (int killed = 0; killed < draws; killed += batch) {
        world.enemies = doomed;
        sim::step(world, stock(), {}, events);
        haul.sweep(world);
    }
    return haul;
}

/// Clears the same empty room under one seed after another.
Haul haul_from_rooms(sim::World world, std::set<double>* xp_seen = nullptr) {
    world.enemies.clear();
    world.boss.reset();
    world.room().pickups.clear();
    world.visit.waves_sent = world.visit.wave_count;
    Haul haul;
    sim::Events events;
    for (int seed = 0; seed < draws; ++seed) {
        world.seed = seed;
        world.room().cleared = false;
        sim::step(world, stock(), {}, events);
        if (const double xp = haul.sweep(world); xp_seen != nullptr) {
            xp_seen->insert(xp);
        }
    }
    return haul;
}

} // namespace

TEST_CASE("A drop lands for 0.6 s before it can be taken", "[pickups]") {
    Fight fight({.enemies = {dummy(1)}});
    slay_all(fight);
    CHECK(fight.run_until(EventKind::picked_up).time == at_time(0.6));
    CHECK(fight.world.players[0].xp == 1);
}

TEST_CASE("The magnet reaches 46 and pulls from 60 at its edge to 320 at its centre", "[pickups]") {
    const sim::Pickup gem{.kind = PickupKind::gem, .amount = 1};
    Fight plain;
    CHECK(pull_on(plain, gem, 46.5) == 0);
    CHECK(pull_on(plain, gem, 45).value() == Approx((60 + 260 / 46.0) * sim::dt));

    Fight strong({.items = {{"magnet_maw", 3}, {"hooked_sinew"}}});
    const double radius = 46 * 1.6 * 1.6 * 1.6 * 1.1;
    CHECK(pull_on(strong, gem, radius + 1) == 0);
    CHECK(pull_on(strong, gem, radius / 2).value() == Approx(190 * 1.3 * sim::dt));
}

TEST_CASE("Gems, hearts and ammo are pulled; weapons, items and stairs wait within 32", "[pickups]") {
    Fight fight({.hp = 1});
    for (const PickupKind kind : {PickupKind::gem, PickupKind::big_gem, PickupKind::heart, PickupKind::ammo}) {
        CHECK(pull_on(fight, {.kind = kind}, 44).value() > 0);
    }
    const sim::Pickup item{.kind = PickupKind::item, .item = ref<sim::ItemRow>("scalpel")};
    for (const sim::Pickup& pickup : {weapon_with("hemophage", 9), item, sim::Pickup{.kind = PickupKind::stairs}}) {
        CHECK(pull_on(fight, pickup, 33) == 0);
        CHECK(!pull_on(fight, pickup, 31));
    }
}

TEST_CASE("A heart heals 2, and at full health stays where it lies", "[pickups]") {
    Fight fight({.hp = 3});
    step_on(fight, {.kind = PickupKind::heart});
    CHECK(fight.world.players[0].hp == 5);
    step_on(fight, {.kind = PickupKind::heart});
    CHECK(fight.world.players[0].hp == 6);
    CHECK(pull_on(fight, {.kind = PickupKind::heart}, 40) == 0);
    CHECK(pull_on(fight, {.kind = PickupKind::heart}, 0) == 0);
}

TEST_CASE("Clearing a room brings its gems in from anywhere, and nothing else", "[pickups]") {
    Crawl run;
    run.warp(RoomType::combat);
    const Vec2 corner{run.world.room().bounds.left + 30, run.world.room().bounds.top + 30};
    sim::add_pickup(run.world, {.kind = PickupKind::gem, .position = corner, .amount = 1});
    sim::add_pickup(run.world, {.kind = PickupKind::ammo, .position = corner});
    run.run(0.5);
    CHECK(lying(run.world, PickupKind::gem).at(0).position == corner);
    run.clear_room();
    run.run(2.5);
    CHECK(lying(run.world, PickupKind::gem).empty());
    CHECK(lying(run.world, PickupKind::ammo).at(0).position == corner);
}

TEST_CASE("Ammo refills by the weapon, the build and the pressure, in hand or holstered", "[pickups]") {
    const auto [pressure, tiers, rounds] =
        GENERATE(table<double, int, int>({{1, 0, 42}, {1.5, 0, 59}, {0.6, 0, 29}, {1, 1, 51}, {2, 1, 91}}));
    Fight fight({.weapon = "ribcage_repeater", .items = {{"brass_magazine", tiers}}, .pressure = pressure});
    fight.world.players[0].arms.ammo = 1;
    fight.input.swap = GENERATE(false, true);
    step_on(fight, {.kind = PickupKind::ammo});
    CHECK(fight.world.players[0].arms.ammo == 1 + rounds);
    CHECK(fight.world.score == 0);
}

TEST_CASE("Ammo stops at one and a half magazines, and the rest is score", "[pickups]") {
    Fight fight({.weapon = "ribcage_repeater"});
    fight.world.players[0].arms.ammo = 100;
    step_on(fight, {.kind = PickupKind::ammo});
    CHECK(fight.world.players[0].arms.ammo == 126);
    CHECK(std::exchange(fight.world.score, 0) == 2 * 16);
    step_on(fight, {.kind = PickupKind::ammo});
    CHECK(fight.world.score == 15);

    Fight unarmed;
    step_on(unarmed, {.kind = PickupKind::ammo});
    CHECK(unarmed.world.score == 15);
}

TEST_CASE("A new weapon drops the old one with its ammo, but never the Bone Popper", "[pickups]") {
    Fight fight;
    const sim::Arms& arms = fight.world.players[0].arms;
    step_on(fight, weapon_with("hemophage", 30));
    CHECK(arms.special_in_hand);
    CHECK(fight.world.room().pickups.empty());
    step_on(fight, weapon_with("hemophage", 70));
    CHECK(arms.ammo == 100);
    CHECK(fight.world.room().pickups.empty());

    step_on(fight, weapon_with("gut_hook", 11));
    CHECK(arms.special == ref<sim::WeaponRow>("gut_hook"));
    CHECK(arms.ammo == 11);
    const sim::Pickup dropped = lying(fight.world, PickupKind::weapon).at(0);
    CHECK(dropped.weapon == ref<sim::WeaponRow>("hemophage"));
    CHECK(dropped.amount == 100);
}

TEST_CASE("A dropped weapon waits for 2.5 s and for the player to step off it", "[pickups]") {
    Fight fight({.weapon = "hemophage"});
    step_on(fight, weapon_with("gut_hook", 11));
    SECTION("standing on it") {
        fight.run(10);
        CHECK(fight.count(EventKind::picked_up) == 1);
    }
    SECTION("stepping off and straight back") {
        for (const double way : {1, -1}) {
            fight.input.set_move({way, 0});
            fight.run(0.3);
        }
        fight.input.set_move({});
        CHECK(fight.run_until(EventKind::picked_up).time == at_time(2.5));
    }
}

TEST_CASE("A swapped active keeps its charges on the floor", "[pickups]") {
    Fight fight({.active = "panic_room"});
    fight.world.players[0].arms.active_charges = 1;
    step_on(fight, {.kind = PickupKind::active, .amount = 2, .active = ref<sim::ActiveRow>("bone_nova")});
    CHECK(fight.world.players[0].arms.active == ref<sim::ActiveRow>("bone_nova"));
    CHECK(fight.world.players[0].arms.active_charges == 2);
    CHECK(lying(fight.world, PickupKind::active).at(0).amount == 1);
}

TEST_CASE("A duplicate raises an item's tier, and at its cap pays 150 and five gems", "[pickups]") {
    const sim::ItemRef maw = ref<sim::ItemRow>("hydra_maw");
    Fight fight({.items = {{"hydra_maw", 2}}});
    step_on(fight, {.kind = PickupKind::item, .item = maw});
    CHECK(fight.world.score == 0);
    step_on(fight, {.kind = PickupKind::item, .item = maw});
    CHECK(sim::tier_of(fight.world.players[0], maw) == 3);
    CHECK(fight.world.score == 150);
    CHECK(lying(fight.world, PickupKind::gem).size() == 5);
    CHECK(fight.count(EventKind::item_maxed) == 1);
}

TEST_CASE("Nothing that changes the build or the floor is taken for appearing underfoot", "[pickups]") {
    const auto [kind, offset] = GENERATE(table<PickupKind, Vec2>(
        {{PickupKind::item, {-120, 30}}, {PickupKind::weapon, {120, 30}}, {PickupKind::stairs, {0, -110}}}));
    Crawl run({.god = true});
    run.warp(RoomType::boss);
    run.world.players[0].position = middle + offset;
    run.clear_room();
    run.run(5);
    const sim::Pickup waiting = lying(run.world, kind).at(0);
    REQUIRE(distance(waiting.position, run.world.players[0].position) < 32);
    run.fetch(waiting);
}

TEST_CASE("The stairs stay sealed for 3 s after the boss falls", "[pickups]") {
    Crawl run;
    run.warp(RoomType::boss);
    CHECK(lying(run.world, PickupKind::ammo).size() == 1);
    run.clear_room();
    run.fetch(lying(run.world, PickupKind::stairs).at(0));
    CHECK(run.world.floor == 2);
    CHECK(run.time() - run.times(EventKind::boss_died).at(0) == at_time(3));
}

TEST_CASE("What dies in a corner drops its loot inside the room", "[pickups]") {
    const Vec2 corner = GENERATE(Vec2{0, 0}, Vec2{960, 640});
    Fight fight({.enemies = std::vector<Foe>(100, {"mini", corner, true})});
    slay_all(fight);
    double xp = 0;
    for (const sim::Pickup& pickup : fight.world.room().pickups) {
        REQUIRE(fight.world.room().bounds.inset(10).contains(pickup.position));
        xp += pickup.amount;
    }
    // A crowded floor merges gems, and must lose none.
    CHECK(fight.world.room().pickups.size() < 350);
    CHECK(xp / 100 == Approx(3 + 4).margin(0.35));
}

TEST_CASE("Kills drop by the table", "[drops]") {
    const double luck = GENERATE(0.0, 1.0);
    sim::World world = Fight().world;
    world.players[0].stats[sim::Stat::luck] = luck;

    Haul plain = haul_from_kills(world, false);
    CHECK(plain.xp == draws);
    CHECK(plain.rate(PickupKind::ammo) == about_chance(0.0525 + 0.03 * luck, draws));
    CHECK(plain.rate(PickupKind::heart) == about_chance(0.022 + 0.03 * luck, draws));
    CHECK(plain.rate(PickupKind::item) == 0);
    CHECK(plain.rate(PickupKind::scrap) == 0);

    Haul elite = haul_from_kills(world, true);
    const double item = 0.18 + 0.1 * luck;
    CHECK(elite.xp / draws == Approx(3 + 4).margin(0.02));
    CHECK(elite.rate(PickupKind::item) == about_chance(item, draws));
    CHECK(elite.rate(PickupKind::ammo) == about_chance((1 - item) * (0.45 + 0.15 * luck), draws));
    CHECK(elite.rate(PickupKind::heart) == 0);
}

TEST_CASE("Contract's kills drop scraps, and as much ammo as its figure says", "[drops]") {
    const double plenty = GENERATE(1.0, 2.5);
    sim::World world = Fight({.mode = "contract"}).world;
    world.stats[sim::WorldStat::ammo_drops] = plenty;
    Haul haul = haul_from_kills(world, false);
    CHECK(haul.rate(PickupKind::scrap) == about_chance(sim::mode_of(world, stock()).scrap_chance, draws));
    CHECK(haul.rate(PickupKind::ammo) == about_chance(0.0525 * plenty, draws));
}

TEST_CASE("Combat rooms reward by the table", "[drops]") {
    const auto [floor, luck] = GENERATE(table<int, double>({{1, 0}, {6, 1}}));
    Crawl run({.floor = floor});
    run.world.players[0].stats[sim::Stat::luck] = luck;
    run.warp(RoomType::combat);
    std::set<double> xp_seen;
    Haul haul = haul_from_rooms(run.world, &xp_seen);
    CHECK(*xp_seen.begin() == 3);
    CHECK(*xp_seen.rbegin() == 5 + floor);
    CHECK(haul.xp / draws == Approx((3 + 5 + floor) / 2.0).margin(0.04));
    CHECK(haul.rate(PickupKind::ammo) == about_chance(0.24 + 0.3 * luck, draws));
    CHECK(haul.rate(PickupKind::heart) == about_chance(0.1 + 0.3 * luck, draws));
}

TEST_CASE("A boss leaves an item, a weapon, ammo and stairs, and an active 30% of the time", "[drops]") {
    Crawl run;
    run.warp(RoomType::boss);
    Haul haul = haul_from_rooms(run.world);
    for (const PickupKind kind : {PickupKind::item, PickupKind::weapon, PickupKind::ammo, PickupKind::stairs}) {
        CHECK(haul.rate(kind) == 1);
    }
    CHECK(haul.rate(PickupKind::active) == about_chance(0.3, draws));
}

TEST_CASE("An item room holds an item, a weapon 35% of the time and an active 15%", "[drops]") {
    sim::World world = Crawl().world;
    const int room = room_of(world.rooms, RoomType::item);
    Haul haul;
    sim::Events events;
    for (int seed = 0; seed < draws; ++seed) {
        world.seed = seed;
        world.rooms[room].visited = false;
        events.clear();
        sim::warp_to_room(world, stock(), room, events);
        haul.sweep(world);
    }
    CHECK(haul.rate(PickupKind::item) == 1);
    CHECK(haul.rate(PickupKind::weapon) == about_chance(0.35, draws));
    CHECK(haul.rate(PickupKind::active) == about_chance(0.15, draws));
}
