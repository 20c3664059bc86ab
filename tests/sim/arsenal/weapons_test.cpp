#include "sim/arsenal/trial.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::test::arsenal {
namespace {

struct Weapon {
    std::string_view id;
    double damage;
    double interval;
    int magazine = 0;
    int refill = 0;
    double drain = 0;
    /// Points of pierce, bounce and homing, of one each, that it cannot use.
    int unusable = 0;
};

constexpr std::array<Weapon, 16> weapons{{{"bone_popper", 8, 0.6},
                                          {"ribcage_repeater", 6, 0.09, 84, 42},
                                          {"marrow_scatter", 11, 0.58, 20, 6},
                                          {"cleaver_cadence", 42, 0.55, 26, 10, 0, 3},
                                          {"sawblade_launcher", 13, 0.34, 24, 9},
                                          {"hemophage", 8, 0.19, 70, 42},
                                          {"eye_ballista", 10, 0.3, 42, 21},
                                          {"bile_blunderbuss", 7, 0.12, 80, 21, 8},
                                          {"gut_hook", 48, 0.85, 11, 5, 0, 1},
                                          {"flesh_masher", 34, 0.75, 14, 4, 0, 3},
                                          {"trap_queen", 10, 0.55, 26, 13, 0, 3},
                                          {"red_right_hand", 7, 0.1, 150, 72, 18, 3},
                                          {"the_cauterizer", 4.5, 0.05, 110, 21, 12},
                                          {"the_tenderizer", 60, 0.58, 10, 5, 0, 3},
                                          {"spinal_tap", 190, 0.85, 7, 4, 0, 3},
                                          {"swarm_jar", 9, 0.8, 12, 6}}};

/// One pull at a dummy that every weapon can reach.
double first_hit(FightSetup setup) {
    setup.enemies = {dummy(70, 12)};
    Trial trial(setup);
    trial.aim_at(70);
    trial.attack();
    trial.settle();
    return trial.hits().at(0);
}

/// Whether one pull, aimed 200 to the right, hurts a dummy there.
bool reaches(FightSetup setup, double right, double down = 0) {
    setup.enemies = {dummy(right, down)};
    Trial trial(setup);
    trial.aim_at(200);
    trial.attack();
    trial.settle();
    return trial.damage_to() > 0;
}

/// To a dummy's edge, straight ahead or sideways from a point ahead.
Approx edge_at(double distance) {
    return Approx(distance + 18).margin(0.1);
}

double reach_ahead(const FightSetup& setup, double from, double down = 0) {
    return furthest(from, 410, [&](double right) { return reaches(setup, right, down); });
}

double reach_aside(const FightSetup& setup, double right, double from = 0) {
    return furthest(from, 250, [&](double down) { return reaches(setup, right, down); });
}

/// Range, attack size and shot speed, each ×1.25.
FightSetup grown(std::string_view weapon) {
    return {.weapon = weapon, .items = {{"lead_marrow"}, {"bloat_rounds"}, {"scalpel"}}};
}

const double root = std::sqrt(1.25);

/// The time between pulls. A beam is let go as soon as it is full, which costs it a tick.
double interval_of(FightSetup setup, const std::function<void(Trial&)>& prepare) {
    setup.infinite_ammo = true;
    Trial trial(setup);
    prepare(trial);
    if (setup.weapon != "spinal_tap") {
        return 1 / trial.pull_rate(2.9);
    }
    const double start = trial.time();
    trial.attack();
    return trial.time() - start - sim::dt;
}

} // namespace

TEST_CASE("Each weapon has its damage, interval, magazine and refill", "[weapons]") {
    CHECK(std::ranges::count(stock().weapons, false, &sim::WeaponRow::extra) == std::ssize(weapons));
    for (const Weapon& weapon : weapons) {
        INFO(weapon.id);
        CHECK(first_hit({.weapon = weapon.id}) == Approx(weapon.damage));
        CHECK(interval_of({.weapon = weapon.id}, [](Trial&) {}) == Approx(weapon.interval).epsilon(0.021));
        if (weapon.magazine == 0) {
            continue;
        }
        Trial trial({.weapon = weapon.id});
        if (weapon.drain > 0) {
            trial.input.fire = true;
            CHECK(trial.run_until(EventKind::ran_dry).time == at_time(weapon.magazine / weapon.drain));
            trial.input.fire = false;
        } else {
            while (trial.count(EventKind::ran_dry) == 0) {
                trial.attack();
            }
            CHECK(trial.count(EventKind::fired) == weapon.magazine);
        }
        CHECK(sim::weapon_in_hand(trial.world.players[0], stock()) == ref<sim::WeaponRow>("bone_popper"));
        trial.collect({.kind = PickupKind::ammo});
        CHECK(trial.player().arms.ammo == weapon.refill);
    }
}

TEST_CASE("Each point of pierce, bounce or homing that a weapon cannot use adds 6% damage", "[weapons]") {
    for (const Weapon& weapon : weapons) {
        INFO(weapon.id);
        CHECK(first_hit({.weapon = weapon.id, .items = {{"piercing_gaze"}, {"ricochet_ribs"}, {"homing_tumor"}}}) ==
              Approx(weapon.damage * (1 + 0.06 * weapon.unusable)));
    }
}

TEST_CASE("Every kind of fire-rate bonus speeds up every weapon", "[weapons]") {
    const auto kill = [](Trial& trial) {
        trial.enemy().bleed = {1, 1e6, {DamageKind::bleed}};
        trial.step();
    };
    for (const Weapon& weapon : weapons) {
        INFO(weapon.id);
        const auto hastened = [&](double by) { return Approx(weapon.interval / by).epsilon(0.035); };
        const std::vector<Foe> victim{dummy(-300, 200, 1)};
        CHECK(interval_of({.weapon = weapon.id, .items = {{"twitch_fibers"}}}, [](Trial&) {}) == hastened(1.2));
        CHECK(interval_of({.weapon = weapon.id, .items = {{"dead_mans_switch", 3}}, .enemies = victim}, kill) ==
              hastened(1.36));
        CHECK(interval_of({.weapon = weapon.id, .items = {{"slaughter_rhythm", 3}}, .enemies = victim}, kill) ==
              hastened(1.12));
        CHECK(interval_of({.weapon = weapon.id, .active = "marrow_draught"},
                          [](Trial& trial) { trial.input.use = true; }) == hastened(2));
    }
}

TEST_CASE("Shots have their weapon's count, speed, life, radius and spread", "[weapons]") {
    struct Gun {
        std::string_view id;
        int count;
        double speed;
        double life;
        double radius;
        double spread;
    };
    for (const Gun& gun : std::vector<Gun>{{"bone_popper", 1, 540, 0.45, 5, 0},
                                           {"ribcage_repeater", 1, 560, 0.42, 5, 0.1},
                                           {"marrow_scatter", 6, 500, 0.38, 5, 0.55 * (0.5 + 5.0 / 6)},
                                           {"sawblade_launcher", 1, 360, 0.6, 5, 0},
                                           {"hemophage", 1, 480, 0.45, 5, 0},
                                           {"eye_ballista", 1, 320, 0.62, 5, 0},
                                           {"bile_blunderbuss", 2, 340, 0.38, 6, 0.32},
                                           {"gut_hook", 1, 720, 0.6, 7, 0},
                                           {"the_cauterizer", 2, 310, 0.36, 6, 0.34}}) {
        INFO(gun.id);
        Trial trial({.weapon = gun.id, .at = {100, 320}, .infinite_ammo = true});
        double widest = 0;
        for (int pull = 0; pull < 200; ++pull) {
            trial.world.shots.clear();
            trial.player().arms.cooldown = 0;
            trial.history.clear();
            trial.attack();
            for (const sim::Shot& shot : trial.world.shots) {
                widest = std::max(widest, std::abs(core::angle_of(shot.velocity)));
            }
        }
        CHECK(widest <= gun.spread + 1e-9);
        CHECK(widest >= gun.spread * 0.97);
        REQUIRE(std::ssize(trial.world.shots) == gun.count);
        const sim::Shot shot = trial.world.shots[0];
        CHECK(shot.previous == Vec2{164, gun.id == "the_cauterizer" ? 346.0 : 320.0});
        CHECK(distance(shot.previous, shot.position) == Approx(gun.speed / 60));
        CHECK(shot.radius == gun.radius);
        const double fired = trial.time() - sim::dt;
        trial.settle();
        CHECK(trial.time() - fired == at_time(gun.life, 1));
    }
    CHECK(reach_ahead({}, 0) == edge_at(64 + 540 * 0.45 + 5));
    CHECK(reaches({}, 10));
}

TEST_CASE("A volley is the aim, parallel copies, a fan from the same muzzle and copies behind", "[weapons]") {
    Trial trial({.items = {{"split_tongue", 2}, {"hydra_maw", 2}, {"backstabber", 3}}});
    trial.attack();
    const std::vector<std::pair<Vec2, double>> expected{{{64, -8}, 0},        {{64, 0}, 0},
                                                        {{64, 8}, 0},         {{64, 0}, -0.16},
                                                        {{64, 0}, 0.16},      {{64, 0}, -0.32},
                                                        {{64, 0}, 0.32},      {{-64, 0}, core::pi - 0.18},
                                                        {{-64, 0}, core::pi}, {{-64, 0}, core::pi + 0.18}};
    REQUIRE(trial.world.shots.size() == expected.size());
    for (std::size_t index = 0; index < expected.size(); ++index) {
        CAPTURE(index);
        const sim::Shot& shot = trial.world.shots[index];
        CHECK(distance(shot.previous, middle + expected[index].first) < 1e-6);
        CHECK(distance(shot.velocity, core::heading(expected[index].second) * 540) < 1e-3);
    }
}

TEST_CASE("The volley serves blows, lobs and beams too", "[weapons]") {
    for (const std::string_view id :
         {"cleaver_cadence", "red_right_hand", "the_tenderizer", "spinal_tap", "flesh_masher", "trap_queen"}) {
        INFO(id);
        Trial trial({.weapon = id,
                     .items = {{"split_tongue"}, {"hydra_maw"}, {"backstabber"}},
                     .enemies = {dummy(70, 15), dummy(-70, -15)}});
        trial.aim_at(70);
        trial.attack();
        trial.settle();
        CHECK(trial.hits().size() == 5);
        CHECK(trial.damage_to(0) == Approx(4 * trial.damage_to(1)));
    }
}

TEST_CASE("Extra volleys are free, and reach exactly as far as the first", "[weapons]") {
    Trial choir({.weapon = "hemophage", .items = {{"hollow_choir", 3}}, .enemies = {dummy(100)}});
    for (int pull = 0; pull < 8; ++pull) {
        choir.attack();
    }
    choir.settle();
    CHECK(choir.hits().size() == 8 + 2 * 3);
    CHECK(choir.player().arms.ammo == 70 - 8);

    Trial twin({.items = {{"twin_sidearm"}}, .enemies = {dummy(329.9)}});
    twin.attack();
    twin.settle();
    CHECK(twin.hits().size() == 2);
    CHECK_FALSE(reaches({.items = {{"twin_sidearm"}}}, 330.1));
}

TEST_CASE("Blows and blasts cover their areas, which grow with range, size and shot speed", "[weapons]") {
    const FightSetup cleaver{.weapon = "cleaver_cadence"};
    CHECK(reach_ahead(cleaver, 0) == edge_at(110));
    CHECK(reach_ahead(grown(cleaver.weapon), 0) == edge_at(110 * 1.25 * root * root));
    for (const double side : {-1, 1}) {
        CHECK(reaches(cleaver, 100 * std::cos(1.42), side * 100 * std::sin(1.42)));
        CHECK_FALSE(reaches(cleaver, 100 * std::cos(1.43), side * 100 * std::sin(1.43)));
    }

    CHECK(reach_ahead({.weapon = "red_right_hand"}, 58, 36) == edge_at(58 + 38));
    CHECK(reach_aside({.weapon = "red_right_hand"}, 58, 36) == edge_at(36 + 38));
    CHECK(reach_ahead(grown("red_right_hand"), 81, 36 * root) == edge_at(58 * 1.25 * root + 38 * root));

    CHECK(reach_ahead({.weapon = "the_tenderizer"}, 46) == edge_at(46 + 70));
    CHECK(reach_ahead(grown("the_tenderizer"), 46) == edge_at((46 + 70) * 1.25 * root));

    CHECK(reach_aside({.weapon = "flesh_masher"}, 200) == edge_at(85));
    CHECK(reach_aside(grown("flesh_masher"), 200) == edge_at(85 * 1.25 * root));
    CHECK(reach_aside({.weapon = "trap_queen"}, 200) == edge_at(16));
    CHECK(reach_aside(grown("trap_queen"), 200) == edge_at(16 * 1.25));
    CHECK(reach_aside({.weapon = "spinal_tap"}, 400) == edge_at(14));
    CHECK(reach_aside(grown("spinal_tap"), 400) == edge_at(14 * root));
}

TEST_CASE("Every weapon knocks back by 90, but for the Red Right Hand and a trap", "[weapons]") {
    for (const std::string_view id : {"bone_popper", "cleaver_cadence", "the_tenderizer", "flesh_masher", "spinal_tap",
                                      "red_right_hand", "trap_queen"}) {
        INFO(id);
        Trial trial({.weapon = id, .enemies = {walker(80)}});
        trial.halt_enemies();
        trial.aim_at(60);
        trial.attack();
        trial.run(2);
        CHECK(trial.damage_to() > 0);
        CHECK(trial.shift().x == Approx(id == "red_right_hand" || id == "trap_queen" ? 0 : 90 * glide).margin(0.01));
    }
}

TEST_CASE("A lob flies over enemies to the aim point, which is kept inside the room", "[weapons]") {
    for (const auto& [gap, time] : {std::pair{30.0, 0.12}, {260.0, 0.5}, {700.0, 0.8}}) {
        Trial trial({.weapon = "flesh_masher", .enemies = {dummy(-240)}, .at = {100, 320}});
        trial.aim_at(gap);
        trial.attack();
        const TimedEvent blast = trial.run_until(EventKind::blast);
        CHECK(blast.time == at_time(time, 1));
        CHECK(blast.position == Vec2{100 + gap, 320});
        CHECK(trial.damage_to() == 0);
    }
    Trial fast({.weapon = "flesh_masher", .items = {{"scalpel"}}});
    fast.aim_at(325);
    fast.attack();
    CHECK(fast.run_until(EventKind::blast).time == at_time(0.5, 1));
    fast.aim_at(5000, -5000);
    fast.attack();
    CHECK(fast.world.room().bounds.contains(fast.run_until(EventKind::blast).position));
}

TEST_CASE("A sawblade has five bounces, and spends one on each enemy once its pierce is gone", "[weapons]") {
    const auto bounces = [](std::vector<Owned> items, std::vector<Foe> enemies) {
        Trial trial({.weapon = "sawblade_launcher", .items = std::move(items), .enemies = std::move(enemies)});
        trial.stat(Stat::range) = 50;
        trial.attack();
        trial.settle();
        // It crosses each of them again and again.
        CHECK(trial.damage_dealt() == Approx(13.0 * std::ssize(trial.world.enemies)));
        return trial.count(EventKind::shot_bounced);
    };
    CHECK(bounces({}, {}) == 5);
    CHECK(bounces({}, {dummy(100), dummy(200)}) == 3);
    CHECK(bounces({{"piercing_gaze"}, {"ricochet_ribs"}}, {dummy(100), dummy(200)}) == 5);
}

TEST_CASE("Eyes turn toward the nearest enemy within 320 that they have not struck", "[weapons]") {
    const auto strength = [](std::vector<Owned> items, double gap) {
        Trial trial(
            {.weapon = "eye_ballista", .items = std::move(items), .enemies = {dummy(64, gap - 220)}, .at = {480, 100}});
        trial.attack();
        return core::angle_of(trial.world.shots.at(0).velocity) / (core::pi / 2) / sim::dt;
    };
    CHECK(strength({}, 319) == Approx(6).epsilon(1e-4));
    CHECK(strength({{"homing_tumor", 2}}, 319) == Approx(7.4).epsilon(1e-4));
    CHECK(strength({}, 321) == 0);

    Trial trial({.weapon = "eye_ballista", .items = {{"piercing_gaze"}}, .enemies = {dummy(80), dummy(200, 60)}});
    trial.attack();
    trial.settle();
    CHECK(trial.damage_to(1) == Approx(10));
}

TEST_CASE("Bile and flames pass through two enemies, and slow or burn them", "[weapons]") {
    const std::vector<Foe> queue{dummy(10), dummy(20, 4), dummy(30, 8), dummy(40, 12)};
    Trial bile({.weapon = "bile_blunderbuss", .enemies = queue});
    bile.attack();
    CHECK(bile.hits().size() == 6);
    CHECK(bile.enemy(0).slowed == Approx(1.6));

    Trial flames({.weapon = "the_cauterizer", .enemies = queue});
    flames.attack();
    flames.run(3);
    CHECK(flames.damage_to(2) == Approx(2 * 4.5 + 0.8 * 4.5 * 1.5));
    CHECK(flames.damage_to(3) == 0);
}

TEST_CASE("Gut Hook pierces all, drags its first victim and bites it again on letting go", "[weapons][faults]") {
    for (const double start : {100.0, 600.0}) {
        CAPTURE(start);
        const double ahead = start - middle.x;
        Trial trial({.weapon = "gut_hook",
                     .enemies = {walker(ahead + 100), dummy(ahead + 160), walker(ahead + 220)},
                     .at = {start, 320}});
        trial.halt_enemies();
        trial.attack();
        trial.settle();
        CHECK(trial.damage_to(0) == Approx(72));
        CHECK(trial.damage_to(1) == Approx(48));
        CHECK(trial.damage_to(2) == Approx(48));
        CHECK(trial.enemy(0).position.x == Approx(std::min(start + 64 + 432, 912.0 - 18)).margin(13));
    }
    Trial boss({.weapon = "gut_hook", .boss = sim::ScenarioBoss{}, .at = {300, 220}});
    boss.halt_enemies();
    boss.attack();
    boss.settle();
    CHECK(boss.damage_to() == Approx(48));
    CHECK(boss.shift() == Vec2{});
}

TEST_CASE("A trap waits 12 s, bites three different enemies and roots all but bosses for 2.2 s", "[weapons]") {
    Trial idle({.weapon = "trap_queen", .items = {{"lead_marrow"}}});
    idle.attack();
    const double laid = idle.run_until(EventKind::landed).time;
    idle.run_until([&] { return idle.world.traps.empty(); });
    CHECK(idle.time() - laid == at_time(12 * 1.25));

    Trial crowd({.weapon = "trap_queen", .enemies = {dummy(190), dummy(210), dummy(200, 10), dummy(200, -10)}});
    crowd.aim_at(200);
    crowd.attack();
    crowd.run(2);
    CHECK(crowd.hits() == std::vector<double>{10, 10, 10});
    CHECK(crowd.world.traps.empty());

    Trial lone({.weapon = "trap_queen", .enemies = {walker(200)}});
    lone.aim_at(200);
    lone.attack();
    const double bitten = lone.run_until(EventKind::trap_bit).time;
    const Vec2 held = lone.enemy().position;
    lone.run_until([&] { return lone.enemy().position != held; });
    CHECK(lone.time() - bitten == at_time(2.2));
    CHECK(lone.damage_to() == Approx(10));

    Trial boss({.weapon = "trap_queen", .boss = sim::ScenarioBoss{}, .at = {300, 220}});
    boss.aim_at(180);
    boss.attack();
    boss.run_until(EventKind::trap_bit);
    CHECK(boss.damage_to() == Approx(10));
    CHECK(boss.enemy().rooted == 0);
}

TEST_CASE("Spinal Tap fires on release from 40% charge, harder the longer it was held", "[weapons]") {
    const auto damage_after = [](int ticks, std::vector<Owned> items = {}) {
        Trial trial({.weapon = "spinal_tap", .items = std::move(items), .enemies = {dummy(100), dummy(400)}});
        trial.input.fire = true;
        trial.run_ticks(ticks);
        CHECK(trial.damage_dealt() == 0);
        trial.input.fire = false;
        trial.run(1);
        CHECK(trial.player().arms.ammo == (trial.damage_to() > 0 ? 6 : 7));
        return trial.damage_dealt() / 2;
    };
    CHECK(damage_after(20) == 0);
    CHECK(damage_after(21) == Approx(190 * (0.4 + 0.6 * 21 / 51)));
    CHECK(damage_after(300) == Approx(190));
    CHECK(damage_after(30, {{"scalpel"}}) == Approx(190 * (0.4 + 0.6 * root * 30 / 51)));
}

TEST_CASE("A beam is 900 long, and the length that range adds rebounds from the wall", "[weapons]") {
    const auto diagonal = [](double gap) {
        const Vec2 start{70, 70};
        const Vec2 way = core::normalized({820, 500});
        Trial trial({.weapon = "spinal_tap", .enemies = {{.at = start + way * gap, .pinned = true}}, .at = start});
        trial.aim_at(820, 500);
        trial.attack();
        return trial.damage_to() > 0;
    };
    CHECK(furthest(800, 950, diagonal) == edge_at(900 + 14));

    const auto behind = [](int tier, double x) {
        Trial trial({.weapon = "spinal_tap",
                     .items = {{"lead_marrow", tier}},
                     .enemies = {dummy(x - middle.x), dummy(410)},
                     .at = {860, 320}});
        trial.attack();
        CHECK(trial.damage_to(1) == Approx(190));
        return trial.damage_to(0) > 0;
    };
    CHECK_FALSE(behind(0, 800));
    CHECK(behind(1, 912 - 225 - 31));
    CHECK_FALSE(behind(1, 912 - 225 - 33));
}

TEST_CASE("A Swarm Jar hatches six maggots that find their meal, and split and fan add to every jar", "[weapons]") {
    Trial trial({.weapon = "swarm_jar", .enemies = {dummy(200, 120)}});
    trial.aim_at(200);
    trial.attack();
    trial.run_until(EventKind::landed);
    REQUIRE(trial.world.shots.size() == 6);
    const sim::Shot maggot = trial.world.shots[0];
    CHECK(length(maggot.velocity) == Approx(260));
    CHECK(maggot.radius == 4);
    CHECK(maggot.homing == 8);
    CHECK(maggot.life == at_time(2.2));
    trial.settle();
    CHECK(trial.damage_to() == Approx(6 * 9));

    const auto shots = [](std::string_view weapon) {
        Trial many({.weapon = weapon, .items = {{"split_tongue"}, {"hydra_maw"}}});
        many.aim_at(200);
        many.attack();
        many.run_until([&] { return many.world.lobs.empty(); });
        return many.world.shots.size();
    };
    CHECK(shots("swarm_jar") == 4 * (6 + 1 + 1));
    CHECK(shots("marrow_scatter") == 4 * (6 + 1));
}

TEST_CASE("Cover stops shots, but not blades, lobs or beams", "[weapons]") {
    for (const std::string_view id : {"bone_popper", "gut_hook", "cleaver_cadence", "flesh_masher", "spinal_tap"}) {
        INFO(id);
        Trial trial({.weapon = id, .enemies = {dummy(110)}});
        trial.world.room().props.push_back({.kind = sim::PropKind::block, .area = {520, 280, 550, 360}});
        trial.aim_at(110);
        trial.attack();
        trial.settle();
        CHECK((trial.damage_to() == 0) == (id == "bone_popper" || id == "gut_hook"));
    }
}

} // namespace meatslicer::test::arsenal
