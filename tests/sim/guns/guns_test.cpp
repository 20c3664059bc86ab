// The Inspector's guns, against the table of his design: a point is 8 damage, and a cell 64 pixels.
#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/recipes.hpp"
#include "meatslicer/sim/validity.hpp"
#include "sim/crawl.hpp"

namespace meatslicer::test {
namespace {

using sim::EventKind;
using sim::PickupKind;

constexpr double point = 8;
constexpr double cell = 64;

struct Listed {
    std::string_view id;
    double points;
    double interval;
    int magazine;
    int reserve;
    int first_reserve;
    int floor;
    bool held;
};

constexpr auto table = std::to_array<Listed>({{"pistol", 1, 0.12, 10, 50, 30, 1, true},
                                              {"shotgun", 3, 0.6, 4, 24, 8, 2, false},
                                              {"chaingun", 1, 0.05, 30, 90, 0, 3, true},
                                              {"chainsaw", 1, 0.1, 0, 0, 0, 4, true},
                                              {"bfg", 10, 1.2, 1, 20, 5, 7, false},
                                              {"incinerator", 1, 0.06, 40, 120, 0, 6, true},
                                              {"rocket", 4, 0.9, 1, 30, 5, 5, false}});

/// With no crits, and a Shambler that fire cannot hurt.
const sim::Content& tables(bool fireproof = false) {
    static const std::array<sim::Content, 2> both = [] {
        std::array made{stock(), stock()};
        for (sim::Content& content : made) {
            content.stats[sim::Stat::crit_chance].base = 0;
        }
        made[1].enemies[ref<sim::EnemyRow>("shambler").index].fireproof = true;
        return made;
    }();
    return both[fireproof ? 1 : 0];
}

struct Range : Fight {
    explicit Range(std::string_view gun, std::vector<Foe> enemies = {}, std::vector<Owned> items = {},
                   bool fireproof = false)
        : Fight({.weapon = gun,
                 .items = std::move(items),
                 .enemies = std::move(enemies),
                 .mode = "contract",
                 .butcher = "the_inspector"},
                tables(fireproof)) {}

    sim::Bandolier& guns() { return world.players[0].arms.bandolier; }
    sim::Gun& gun() { return guns().held(); }

    void press(int key) {
        input.gun = key;
        step();
    }

    void tap_for(double seconds) {
        for (const double end = time() + seconds; time() < end;) {
            input.fire = !input.fire;
            step();
        }
        input.fire = false;
    }

    void shoot() {
        fire_once();
        run(1);
    }
};

} // namespace

TEST_CASE("Each gun has the key, damage, pace, ammo and trigger of its row", "[guns]") {
    for (int slot = 0; slot < std::ssize(table); ++slot) {
        const Listed& row = table[slot];
        CAPTURE(row.id);
        Range once(row.id, {dummy(90)});
        CHECK(once.guns().in_hand == slot);
        CHECK(once.gun().loaded == row.magazine);
        CHECK(once.gun().reserve == row.first_reserve);
        once.shoot();
        CHECK(once.damage_to() == Approx(row.points * point));
        for (int box = 0; box < 12; ++box) {
            step_on(once, {.kind = PickupKind::ammo});
        }
        CHECK(once.gun().reserve == row.reserve);

        Range held(row.id);
        held.input.fire = true;
        held.run(2.5);
        CHECK((held.count(EventKind::fired) > 1) == row.held);

        Range tapped(row.id);
        tapped.input.fire = true;
        row.held ? tapped.run(4) : tapped.tap_for(4);
        REQUIRE(tapped.count(EventKind::fired) >= 4);
        const std::vector<double> times = tapped.times(EventKind::fired);
        CHECK(times[3] - times[0] == at_time(3 * row.interval));
        if (row.magazine > 0) {
            const double emptied =
                tapped.times(row.first_reserve > 0 ? EventKind::reload_began : EventKind::ran_dry).at(0);
            CHECK(std::ranges::count_if(times, [&](double time) { return time <= emptied; }) == row.magazine);
        }
    }
}

TEST_CASE("The Pistol pierces every enemy in line, and the Shotgun grazes two more", "[guns]") {
    Range pistol("pistol", {dummy(90), dummy(150), dummy(210), dummy(270), dummy(330)});
    pistol.shoot();
    CHECK(pistol.damage_dealt() == Approx(5 * point));

    Range shotgun("shotgun", {dummy(150), dummy(160, 50), dummy(160, -60), dummy(230)});
    shotgun.shoot();
    CHECK(shotgun.damage_to(0) == Approx(3 * point));
    CHECK(shotgun.damage_to(1) == Approx(point));
    CHECK(shotgun.damage_to(2) == Approx(point));
    CHECK(shotgun.damage_to(3) == 0);
}

TEST_CASE("The BFG and the Rocket splash those round their victim, and never their owner", "[guns]") {
    const auto [id, points, cells] = GENERATE(std::tuple{"bfg", 6, 3}, std::tuple{"rocket", 3, 2});
    Range range(id, {dummy(100), dummy(100, cells * cell), dummy(100, -cells * cell - 30)});
    range.shoot();
    CHECK(range.damage_to(1) == Approx(points * point));
    CHECK(range.damage_to(2) == 0);
    CHECK(range.world.players[0].hp == 10);

    Range wall(id, {dummy(400, 90)});
    wall.shoot();
    wall.run(0.5);
    CHECK(wall.damage_to() == Approx(points * point));
}

TEST_CASE("The Chainsaw and the Incinerator reach as far as their rows say, and the sights agree", "[guns]") {
    const auto [id, cells] = GENERATE(std::pair{"chainsaw", 1.5}, std::pair{"incinerator", 4.0});
    const double radius = stock()[ref<sim::EnemyRow>("shambler")].radius;
    for (const double past : {-4.0, 12.0}) {
        Range range(id, {dummy(cells * cell + radius + past)});
        range.input.fire = true;
        range.run(1);
        CHECK((range.damage_to() > 0) == (past < 0));
        CHECK(sim::would_land(range.world, tables(), range.world.players[0]) == (past < 0));
    }
}

TEST_CASE("The Chainsaw halves his speed while it runs", "[guns]") {
    Range range("chainsaw");
    range.input.set_move({0, 1});
    range.step();
    const double walking = range.world.players[0].velocity.y;
    range.input.fire = true;
    range.step();
    CHECK(range.world.players[0].velocity.y == Approx(walking / 2));
}

TEST_CASE("The swap key reloads from the reserve, nothing fires meanwhile, and a change of gun loses it", "[guns]") {
    Range range("shotgun");
    range.shoot();
    range.input.swap = true;
    range.run(0.3);
    range.tap_for(0.2);
    CHECK(range.count(EventKind::fired) == 1);
    CHECK(range.count(EventKind::dry_fired) > 0);
    range.press(1);
    range.press(2);
    range.run(2);
    CHECK(range.gun().loaded == 3);
    range.input.swap = true;
    range.run_until(EventKind::reloaded);
    CHECK(range.gun().loaded == 4);
    CHECK(range.gun().reserve == 7);
}

TEST_CASE("Only a gun that he has can be drawn, and a change of gun neither fires it nor hurries it", "[guns]") {
    Range range("shotgun");
    range.press(5);
    CHECK(range.guns().in_hand == 1);
    range.input.cycle = 1;
    range.step();
    CHECK(range.guns().in_hand == 0);
    range.input.fire = true;
    range.run(0.1);
    range.press(2);
    range.run(1);
    CHECK(range.gun().loaded == 4);
    range.tap_for(0.1);
    range.press(1);
    range.press(2);
    range.tap_for(0.2);
    CHECK(range.gun().loaded == 3);
}

TEST_CASE("With no ammo at all the Pistol comes out and fights on, at well under half its strength", "[guns]") {
    Range stocked("pistol", {dummy(150)});
    Range dry("chaingun", {dummy(150)});
    for (sim::Gun& gun : dry.guns().guns) {
        gun.reserve = gun.loaded = 0;
    }
    for (Range* range : {&stocked, &dry}) {
        range->input.fire = true;
        range->run(7);
    }
    CHECK(dry.count(EventKind::ran_dry) == 1);
    CHECK(dry.damage_to() >= 10 * point);
    CHECK(dry.damage_to() < stocked.damage_to() / 2);
}

TEST_CASE("Items change every gun, ammo items too", "[guns]") {
    for (const Listed& row : table) {
        CAPTURE(row.id);
        Range twin(row.id, {dummy(90)}, {{"twin_sidearm"}});
        twin.shoot();
        CHECK(twin.damage_to() == Approx(2 * row.points * point));
        CHECK(twin.gun().loaded + twin.gun().reserve == std::max(0, row.magazine + row.first_reserve - 2));
    }
    Range thrifty("chaingun");
    thrifty.world.players[0].stats[sim::Stat::ammo_efficiency] = 1.5;
    thrifty.input.fire = true;
    thrifty.run_until(EventKind::ran_dry);
    CHECK(thrifty.count(EventKind::fired) == Approx(45).margin(1));
}

TEST_CASE("A plain box goes to the gun in hand, a tagged one to its own, and a backpack to all", "[guns]") {
    Range range("chaingun");
    step_on(range, {.kind = PickupKind::ammo});
    CHECK(range.gun().reserve > 0);
    CHECK(range.guns().guns[0].reserve == 30);
    const sim::Pickup tagged{.kind = PickupKind::ammo, .weapon = ref<sim::WeaponRow>("pistol")};
    step_on(range, tagged);
    CHECK(range.guns().guns[0].reserve == 50);
    step_on(range, tagged);
    CHECK(lying(range.world, PickupKind::ammo).size() == 1);
    range.world.room().pickups.clear();
    const double before = range.gun().reserve;
    step_on(range, {.kind = PickupKind::backpack});
    CHECK(range.guns().guns[0].reserve == 100);
    CHECK(range.gun().reserve == Approx(before + 90));
}

TEST_CASE("Each gun is found on its own floor, and a boss's weapon is then tagged ammo", "[guns]") {
    Crawl run({.mode = "contract", .god = true, .butcher = "the_inspector"});
    CHECK(run.world.players[0].hp == 10);
    for (int floor = 1; floor <= 7; ++floor) {
        CAPTURE(floor);
        sim::Events unseen;
        sim::warp_to_floor(run.world, stock(), floor, unseen);
        run.warp(sim::RoomType::combat);
        run.clear_room();
        for (const sim::Pickup& gun : lying(run.world, PickupKind::weapon)) {
            run.world.room().pickups.clear();
            run.run_until([&] { return run.world.phase == sim::Phase::playing; });
            step_on(run, {.kind = gun.kind, .weapon = gun.weapon});
        }
        for (int slot = 0; slot < std::ssize(table); ++slot) {
            CHECK(run.world.players[0].arms.bandolier.guns[slot].found == (table[slot].floor <= floor));
        }
    }
    run.warp(sim::RoomType::boss);
    run.clear_room();
    CHECK(lying(run.world, PickupKind::weapon).empty());
    const std::vector<sim::Pickup> boxes = lying(run.world, PickupKind::ammo);
    CHECK(std::ranges::count(boxes, ref<sim::WeaponRow>("chaingun"), &sim::Pickup::weapon) == 1);
}

TEST_CASE("Beside another butcher, the rack has something for each that the other cannot take", "[guns]") {
    sim::World world = sim::start_run(stock(), {.seed = "pair",
                                                .mode = ref<sim::ModeRow>("boss_gauntlet"),
                                                .partners = {ref<sim::ButcherRow>("the_inspector")},
                                                .start_floor = 2});
    std::array<int, 2> offers{};
    for (const sim::Pickup& pickup : world.room().pickups) {
        if (pickup.weapon) {
            const bool is_his = sim::can_take(world, stock(), world.players[1], pickup);
            CHECK(sim::can_take(world, stock(), world.players[0], pickup) != is_his);
            ++offers[is_his ? 1 : 0];
        }
    }
    CHECK(offers == std::array{2, 2});
}

TEST_CASE("A boss fight drops ammo only while the gun in hand is low", "[guns]") {
    const bool is_low = GENERATE(false, true);
    Fight fight({.boss = sim::ScenarioBoss{}, .god = true, .mode = "contract", .butcher = "the_inspector"});
    fight.world.players[0].arms.bandolier.held().reserve = is_low ? 0 : 50;
    fight.run(5.2);
    CHECK(lying(fight.world, PickupKind::ammo).size() == (is_low ? 1 : 0));
}

TEST_CASE("No cut applies to him, even one of his own gun", "[guns]") {
    sim::Content content = stock();
    content.recipes = {{.id = "cut",
                        .items = {{0}},
                        .weapon = ref<sim::WeaponRow>("pistol"),
                        .becomes = ref<sim::WeaponRow>("chaingun")}};
    const Range range("pistol");
    CHECK(sim::completed_by(range.world, content, range.world.players[0], {.item = {0}}).empty());
}

TEST_CASE("Of his guns the fireproof shrug off only the Incinerator", "[guns][fire]") {
    for (const Listed& row : table) {
        CAPTURE(row.id);
        Range range(row.id, {dummy(90)}, {}, true);
        const bool is_fire = row.id == "incinerator";
        CHECK(sim::would_land(range.world, tables(true), range.world.players[0]) != is_fire);
        range.shoot();
        CHECK(range.damage_to() == Approx(is_fire ? 0 : row.points * point));
        CHECK(range.count(EventKind::shrugged) == (is_fire ? 1 : 0));
    }
}

TEST_CASE("The Cauterizer, burning and a trail of fire do nothing to the fireproof", "[fire]") {
    const bool fireproof = GENERATE(false, true);
    Fight fight({.enemies = {dummy(120), dummy(0, 200), dummy(-30, -20)},
                 .god = true,
                 .mode = "contract",
                 .butcher = "the_renderer"},
                tables(fireproof));
    fight.enemy(1).burn = {5, 10, {sim::DamageKind::burn}};
    fight.input.fire = true;
    fight.run(0.5);
    fight.input = {.move_x = -sim::full_tilt, .dash = true};
    fight.run(0.5);
    for (const int index : {0, 1, 2}) {
        CHECK((fight.damage_to(index) == 0) == fireproof);
    }
    CHECK((fight.enemy(0).burn.time == 0) == fireproof);
    CHECK((fight.enemy(1).burn.time == 0) == fireproof);
}

TEST_CASE("Tables that could leave a butcher unable to finish a room are refused", "[guns][fire]") {
    sim::Content content = stock();
    REQUIRE_FALSE(sim::find_fault(content));
    std::vector<sim::WeaponRef>& guns = content.butchers[ref<sim::ButcherRow>("the_inspector").index].guns;
    SECTION("a first gun that runs dry") {
        std::swap(guns[0], guns[1]);
    }
    SECTION("a first gun of fire") {
        content.weapons[guns[0].index].heat = sim::Heat::fire;
    }
    SECTION("a sidearm of fire") {
        content.weapons[content.rules.player.sidearm.index].heat = sim::Heat::fire;
    }
    CHECK(sim::find_fault(content));
}

} // namespace meatslicer::test
