#include "meatslicer/sim/staging.hpp"
#include "sim/arsenal/trial.hpp"

#include <cmath>

// How procs behave, beyond the figures of figures_test.cpp.
namespace meatslicer::test::arsenal {
namespace {

using Deed = std::function<void(Trial&)>;

void shoot(Trial& trial) {
    trial.attack();
    trial.run(0.2);
}

/// How far below `from` a further dummy can stand and still be hurt.
double reach_of(const FightSetup& setup, double from, const Deed& deed) {
    return furthest(30, 250, [&](double gap) {
        FightSetup watched = setup;
        watched.enemies.insert(watched.enemies.begin(), dummy(from, gap));
        Trial trial(watched);
        deed(trial);
        return trial.damage_to() > 0;
    });
}

Approx about(double distance) {
    return Approx(distance).margin(0.1);
}

/// The pace of an enemy on the latest tick.
double pace(Trial& trial) {
    return distance(trial.enemy().previous, trial.enemy().position) / sim::dt;
}

} // namespace

TEST_CASE("Each kind of damage crits, procs and is raised as its row of the table says", "[procs]") {
    struct Kind {
        DamageKind kind;
        FightSetup setup;
        bool crits;
        bool procs;
        bool raised = true;
    };
    // Each fight has a use of the active, a hit on the player and a death beside the dummy.
    const std::vector<Kind> kinds{{DamageKind::bone_nova, {.active = "bone_nova"}, true, true},
                                  {DamageKind::offal_bomb, {.active = "offal_bomb"}, true, true},
                                  {DamageKind::cleaver_storm, {.active = "cleaver_storm"}, true, true},
                                  {DamageKind::orbital, {.items = {{"orbital_knives"}}}, true, true},
                                  {DamageKind::retaliation, {.items = {{"spite_well"}}}, true, false},
                                  {DamageKind::thresher, {.items = {{"thresher_plate"}}}, true, false},
                                  {DamageKind::kill_blast, {.items = {{"volatile_bile"}}}, true, false},
                                  {DamageKind::kill_burst, {.items = {{"gore_crown"}}}, false, false},
                                  {DamageKind::kill_pool, {.items = {{"blood_moat"}}}, false, false, false},
                                  {DamageKind::grinder_aura, {.items = {{"meat_grinder"}}}, false, false, false}};
    for (const Kind& kind : kinds) {
        INFO(core::name_of(kind.kind));
        const auto dealt_with = [&](Stat stat, DamageKind watched) {
            FightSetup setup = kind.setup;
            setup.enemies = {dummy(60), dummy(60, 5, 1e-6)};
            Trial trial(setup);
            trial.stat(stat) = 1;
            trial.aim_at(60);
            trial.enemy(0).hp *= 0.2;
            trial.enemy(1).burn = {1, 1, {DamageKind::burn}};
            trial.input.use = true;
            trial.take_hit();
            trial.run(1);
            return trial.dealt(watched);
        };
        const double plain = dealt_with(Stat::luck, kind.kind);
        CHECK(plain > 1);
        CHECK(dealt_with(Stat::crit_chance, kind.kind) == Approx(kind.crits ? 2 * plain : plain));
        CHECK(dealt_with(Stat::execute_bonus, kind.kind) == Approx(kind.raised ? 2 * plain : plain));
        CHECK((dealt_with(Stat::bleed, DamageKind::bleed) > 0) == kind.procs);
    }
}

TEST_CASE("Thorns crit but set off no procs", "[procs]") {
    Trial trial({.items = {{"spine_cage"}, {"flayer_kiss"}}, .enemies = {walker(30)}});
    trial.stat(Stat::crit_chance) = 1;
    trial.run(0.5);
    CHECK(trial.damage_to() == Approx(16));
}

TEST_CASE("Procs take the hit's damage with its crit, and do not crit or proc again", "[procs]") {
    Trial trial(
        {.items = {{"chain_sinew"}, {"mortar_bone", 5}, {"flayer_kiss"}}, .enemies = {dummy(80), dummy(80, 50)}});
    trial.stat(Stat::crit_chance) = 1;
    trial.attack();
    trial.attack();
    CHECK(trial.enemy(0).bleed.rate == Approx(16 * 0.2 * 0.45));
    trial.run(3);
    CHECK(trial.damage_to(1) == Approx(2 * 0.35 * 16 + 0.55 * 16));
}

TEST_CASE("A shard strikes a living victim again, can crit and proc, and makes no more shards", "[procs]") {
    Trial trial({.items = {{"splinter_bone"}, {"chain_sinew"}}, .enemies = {dummy(80), dummy(80, 150)}});
    trial.stat(Stat::crit_chance) = 1;
    shoot(trial);
    const double all_hits = 16 + 2 * (0.4 * 16 * 2);
    CHECK(trial.damage_to(0) == Approx(all_hits));
    CHECK(trial.damage_to(1) == Approx(0.35 * all_hits));
    CHECK(trial.count(EventKind::shards_burst) == 1);
}

TEST_CASE("Shards fly from a corpse, from a shot that expires and from one that ends on a wall", "[procs]") {
    const auto check_shards = [](const FightSetup& setup, double speed, double life) {
        Trial trial(setup);
        trial.attack();
        trial.run_until([&] { return trial.world.shots.empty(); });
        REQUIRE(trial.world.shards.size() == 2);
        const sim::Shot shard = trial.world.shards[0];
        CHECK(length(shard.velocity) == Approx(speed));
        CHECK(shard.life == at_time(life));
        CHECK(shard.radius == 3);
        CHECK(shard.damage == Approx(0.4 * 8));
    };
    check_shards({.items = {{"splinter_bone"}}, .enemies = {dummy(80, 0, 1)}}, 300, 0.35);
    check_shards({.items = {{"sawbone_coil"}}}, 260, 0.4);

    Trial wall({.items = {{"sawbone_coil", 5}}, .enemies = {dummy(410, 30), dummy(410, -30)}, .at = {800, 320}});
    shoot(wall);
    CHECK(wall.hits().empty());
    CHECK(wall.dealt(DamageKind::expiry_shard) > 0);

    Trial spent({.items = {{"sawbone_coil", 5}}, .enemies = {dummy(80)}});
    shoot(spent);
    CHECK(spent.damage_to() == Approx(8));
}

TEST_CASE("Burn and bleed do not stack: the time is renewed and the stronger rate is kept", "[procs]") {
    Trial trial({.items = {{"flayer_kiss", 5}}, .enemies = {dummy(80)}});
    trial.stat(Stat::ignite_chance) = 1;
    trial.stat(Stat::damage) = 2;
    trial.attack();
    trial.stat(Stat::damage) = 1;
    trial.attack();
    trial.run(3);
    const double burn = 10 * (0.6 + 1.8);
    const double bleed = 16 * 0.45 * (0.6 + 2.2);
    CHECK(trial.dealt(DamageKind::burn) == Approx(burn));
    CHECK(trial.dealt(DamageKind::bleed) == Approx(bleed));
    shoot(trial);
    trial.run(3);
    CHECK(trial.dealt(DamageKind::burn) == Approx(burn + 5 * 1.8));
    CHECK(trial.dealt(DamageKind::bleed) == Approx(bleed + 8 * 0.45 * 2.2));
}

TEST_CASE("Chill slows to 45% for 1.5 s, a stun stops for 0.35 s, and a pull is at 170", "[procs]") {
    const FightSetup setup{.weapon = "spinal_tap", .enemies = {walker(320)}, .infinite_ammo = true};
    Trial chilled(setup);
    chilled.stat(Stat::chill_chance) = 1;
    chilled.attack();
    const double full_pace = chilled.enemy().speed * 4 * glide;
    chilled.run(1.4);
    CHECK(pace(chilled) == Approx(0.45 * full_pace).epsilon(0.02));
    chilled.run(0.5);
    CHECK(pace(chilled) == Approx(full_pace).epsilon(0.02));

    Trial stunned(setup);
    stunned.stat(Stat::stun_chance) = 0.75;
    while (stunned.count(EventKind::stunned) == 0) {
        stunned.attack();
    }
    stunned.enemy().velocity = {};
    const double start = stunned.time();
    stunned.step();
    stunned.run_until([&] { return pace(stunned) > 0; });
    CHECK(stunned.time() - start == at_time(0.35));

    Trial pulled({.enemies = {walker(80)}});
    pulled.halt_enemies();
    pulled.stat(Stat::pull_chance) = 1;
    pulled.attack();
    pulled.run(2);
    CHECK(pulled.shift().x == about((90 - 170) * glide));
}

TEST_CASE("Bosses ignore knockback, chill, stun and pulls, and a Bulwark ignores stuns", "[procs]") {
    Trial trial({.items = {{"chill_gland", 5}, {"sledge_rounds", 5}, {"hook_rounds", 5}, {"twitch_fibers", 6}},
                 .boss = sim::ScenarioBoss{},
                 .at = {300, 220}});
    trial.halt_enemies();
    trial.pull_rate(2);
    CHECK(trial.hits().size() > 5);
    CHECK(trial.shift() == Vec2{});
    CHECK(trial.count(EventKind::chilled) + trial.count(EventKind::stunned) == 0);

    Trial bulwark({.items = {{"sledge_rounds", 5}},
                   .enemies = {{.type = "bulwark", .at = {560, 320}, .hp = 1e6, .pinned = true}}});
    bulwark.pull_rate(20);
    CHECK(bulwark.damage_to() == Approx(34 * 8 * 0.2));
    CHECK(bulwark.count(EventKind::stunned) == 0);
}

TEST_CASE("A chill or a stun outlasts a root, and a pull hauls a rooted enemy", "[procs]") {
    Trial trial({.weapon = "trap_queen", .enemies = {walker(200)}});
    trial.halt_enemies();
    trial.stat(Stat::chill_chance) = trial.stat(Stat::pull_chance) = 1;
    trial.aim_at(200);
    trial.attack();
    trial.run_until(EventKind::trap_bit);
    CHECK(trial.enemy().slowed == Approx(2.2 + 1.5));
    trial.run(3);
    CHECK(trial.shift().x == about(-170 * glide));
}

TEST_CASE("Acid pools stack, and slow whoever wades in them", "[procs]") {
    Trial trial({.enemies = {dummy(80)}});
    trial.stat(Stat::acid_chance) = 1;
    trial.attack();
    trial.attack();
    CHECK(trial.enemy().slowed == Approx(0.4));
    trial.run(3);
    CHECK(trial.dealt(DamageKind::acid) == Approx(2 * 5 * 2.5));
}

TEST_CASE("One Hemophage hit in eight heals 1", "[weapons]") {
    Trial trial({.weapon = "hemophage", .enemies = {dummy(80)}, .hp = 1, .infinite_ammo = true});
    trial.player().max_hp = 999;
    trial.stat(Stat::fire_rate) = 100;
    trial.input.fire = true;
    trial.run(10);
    CHECK((trial.player().hp - 1) / (trial.damage_to() / 8) == Approx(0.125).margin(0.015));
}

TEST_CASE("Bile leaves a pool at 45% of its hits and 35% of its expiries", "[weapons]") {
    const auto pools_a_glob = [](bool hits) {
        constexpr int pulls = 2500;
        Trial trial({.weapon = "bile_blunderbuss", .enemies = {dummy(hits ? 40 : -300)}, .infinite_ammo = true});
        trial.stat(Stat::range) = hits ? 1 : 0.01;
        trial.input.fire = true;
        double pools = 0;
        for (int pull = 0; pull < pulls; ++pull) {
            trial.world.pools.clear();
            trial.world.shots.clear();
            trial.player().arms.cooldown = 0;
            trial.step();
            pools += static_cast<double>(trial.world.pools.size());
        }
        return pools / (2 * pulls);
    };
    CHECK(pools_a_glob(true) == Approx(0.45).margin(0.025));
    CHECK(pools_a_glob(false) == Approx(0.35).margin(0.025));

    // The second dummy has its centre just within the pool's radius and half its own, and the third just beyond.
    Trial trial({.weapon = "bile_blunderbuss", .enemies = {dummy(30), dummy(30, 32.9), dummy(30, -33.1)}});
    while (trial.world.pools.empty()) {
        trial.world.shots.clear();
        trial.attack();
    }
    trial.world.shots.clear();
    const auto pools = static_cast<double>(trial.world.pools.size());
    trial.run(4);
    CHECK(trial.damage_to(1) == Approx(pools * 0.8 * 7 * 2.5));
    CHECK(trial.damage_to(2) == 0);
}

TEST_CASE("Procs reach as far as the design says", "[procs]") {
    const std::vector<Foe> tough{dummy(80)};
    const std::vector<Foe> frail{dummy(80, 0, 1)};
    const Owned bloat{"bloat_rounds", 2};
    constexpr double root_size = 1.25;
    constexpr double size = root_size * root_size;
    const auto wait = [](Trial& trial) { trial.run(2); };
    const auto shoot_twice = [](Trial& trial) { trial.pull_rate(0.7); };
    const auto spill = [](Trial& trial) {
        trial.stat(Stat::acid_chance) = 1;
        shoot(trial);
    };

    // By centres.
    CHECK(reach_of({.items = {{"chain_sinew"}}, .enemies = tough}, 80, shoot) == about(180));
    CHECK(reach_of({.items = {{"mortar_bone", 5}}, .enemies = tough}, 80, shoot_twice) == about(42 + 5 * 5));
    // Pools, by half of the enemy's radius.
    CHECK(reach_of({.items = {bloat}, .enemies = tough}, 80, spill) == about(18 * size + 9));
    CHECK(reach_of({.items = {{"blood_moat"}, bloat}, .enemies = frail}, 80, shoot) == about(16 * size + 9));
    // To the enemy's edge.
    CHECK(reach_of({.items = {{"volatile_bile", 2}}, .enemies = frail}, 80, shoot) == about(60 + 15 * 2 + 18));
    CHECK(reach_of({.items = {{"gore_crown"}, bloat}, .enemies = frail}, 80, shoot) == about(70 * root_size + 18));
    CHECK(reach_of({.items = {{"spite_well"}, bloat}}, 0, &Trial::take_hit) == about(85 * root_size + 18));
    CHECK(reach_of({.items = {{"thresher_plate"}, bloat}}, 0, wait) == about(46 * root_size + 18));
    CHECK(reach_of({.items = {{"meat_grinder"}}}, 0, wait) == about(90 + 18));
    CHECK(reach_of({.items = {{"orbital_knives"}}}, 0, wait) == Approx(58 + 12 + 18).margin(0.3));
}

TEST_CASE("A chain hops from victim to nearest fresh victim", "[procs]") {
    Trial trial(
        {.items = {{"chain_sinew", 2}}, .enemies = {dummy(80), dummy(80, 100), dummy(80, 230), dummy(80, -110)}});
    shoot(trial);
    CHECK(trial.damage_to(0) == Approx(8));
    CHECK(trial.damage_to(1) == Approx(2.8));
    CHECK(trial.damage_to(2) == Approx(2.8));
    CHECK(trial.damage_to(3) == 0);
}

TEST_CASE("Orbital knives cut an enemy at most every 0.35 s, with procs at half chance and strength", "[procs]") {
    Trial trial({.items = {{"hollow_father"}, {"rusted_diadem", 5}, {"flayer_kiss", 5}}, .enemies = {dummy(58)}});
    trial.stat(Stat::orbitals) = 32;
    trial.stat(Stat::pull_chance) = 0.8;
    trial.run(350);
    CHECK(trial.hits(DamageKind::orbital).size() == 1000);
    CHECK(trial.count(EventKind::pulled) == Approx(400).margin(50));
    CHECK(trial.enemy().bleed.rate == Approx(12 * 0.45 / 2));
}

TEST_CASE("Every kill sets off on-kill effects, so Volatile Bile runs down a line", "[procs]") {
    std::vector<Foe> line;
    for (int place = 0; place < 10; ++place) {
        line.push_back(dummy(-400 + 85 * place, 200, 18));
    }
    Trial trial({.items = {{"volatile_bile"}}, .enemies = line});
    trial.enemy().burn = {1, 1e6, {DamageKind::burn}};
    trial.step();
    CHECK(trial.world.log.kills == 10);
}

TEST_CASE("Meat Hook hauls at 240, and Vampire Dentures heal 2 for an elite and 4 for a boss", "[procs]") {
    Trial hook({.items = {{"meat_hook"}}, .enemies = {dummy(80, 0, 1), walker(80, 100)}});
    hook.halt_enemies();
    hook.attack();
    hook.run(2);
    CHECK(hook.shift(1).y == about(-240 * glide));

    const auto healed = [](FightSetup setup) {
        setup.hp = 1;
        Trial trial(setup);
        trial.stat(Stat::lifesteal_chance) = 1;
        trial.enemy().burn = {1, 1e9, {DamageKind::burn}};
        trial.step();
        return trial.player().hp - 1;
    };
    CHECK(healed({.enemies = {{}}}) == 1);
    CHECK(healed({.enemies = {{.elite = true}}}) == 2);
    CHECK(healed({.boss = sim::ScenarioBoss{}}) == 4);
}

TEST_CASE("Bonuses from kills last 3 s, Slaughter Rhythm stops at 40%, and Pain Engine lasts 4 s", "[procs]") {
    for (const auto& [item, haste] : {std::pair{"dead_mans_switch", 1.36}, {"slaughter_rhythm", 1.4}}) {
        Trial trial({.weapon = "the_cauterizer",
                     .items = {{item, 3}},
                     .active = "bone_nova",
                     .enemies = std::vector<Foe>(20, dummy(-100, 0, 1))});
        trial.use_active();
        CHECK(trial.pull_rate(2.95) == Approx(20 * haste).epsilon(0.01));
        trial.run(0.1);
        CHECK(trial.pull_rate(2) == Approx(20).epsilon(0.01));
    }
    for (const auto& [wait, damage] : {std::pair{3.9, 8 * 1.3}, {4.1, 8.0}}) {
        Trial trial({.items = {{"pain_engine"}}, .enemies = {dummy(60)}});
        trial.take_hit();
        trial.run(wait);
        shoot(trial);
        CHECK(trial.damage_to() == Approx(damage));
    }
}

TEST_CASE("Iron Lung, Second Skin and The Last Cut give their immunity, and come back in time", "[procs]") {
    struct Reprieve {
        std::string_view item;
        int hp;
        double immunity;
        bool each_room;
    };
    for (const Reprieve& reprieve : std::vector<Reprieve>{
             {"iron_lung", 6, 0.5, true}, {"second_skin", 1, 1.5, false}, {"the_last_cut", 2, 0.9 + 1, false}}) {
        INFO(reprieve.item);
        const auto immunity_after = [&](const Deed& deed) {
            Trial trial({.items = {{reprieve.item}}, .hp = reprieve.hp});
            deed(trial);
            trial.player().hp = reprieve.hp;
            trial.take_hit();
            const double start = trial.time();
            trial.run_until(
                [&] { return trial.world.over() || !sim::is_immune(trial.world, stock(), trial.player()); });
            return trial.time() - start;
        };
        const auto move_on = [](bool descends) {
            return [descends](Trial& trial) {
                sim::Events events;
                trial.take_hit();
                descends ? sim::warp_to_floor(trial.world, stock(), 2, events)
                         : sim::warp_to_room(trial.world, stock(), 0, events);
            };
        };
        CHECK(immunity_after([](Trial&) {}) == at_time(reprieve.immunity));
        CHECK(immunity_after(&Trial::take_hit) != at_time(reprieve.immunity));
        CHECK((immunity_after(move_on(false)) == at_time(reprieve.immunity)) == reprieve.each_room);
        CHECK(immunity_after(move_on(true)) == at_time(reprieve.immunity));
    }
}

TEST_CASE("Crimson Metronome borrows at most once in 3 s, never the last HP, and repays a flawless room", "[procs]") {
    Trial trial({.weapon = "hemophage", .items = {{"crimson_metronome"}}, .infinite_ammo = true});
    trial.pull_rate(40);
    const std::vector<double> loans = trial.times(EventKind::borrowed);
    REQUIRE(loans.size() == 5);
    // A bar of eight pulls takes 0.95 s, so the fourth is the first to end after 3 s.
    CHECK(loans[1] - loans[0] == at_time(4 * 0.95));
    CHECK(trial.player().hp == 1);
    trial.clear_room();
    CHECK(trial.player().hp == 6);
    trial.pull_rate(5);
    CHECK(trial.player().hp == 6);

    Trial hurt({.items = {{"crimson_metronome"}}});
    hurt.pull_rate(3);
    hurt.take_hit();
    hurt.clear_room();
    CHECK(hurt.player().hp == 4);
}

TEST_CASE("Glutton's Gut pays for a heart walked over at full health, and does not pull it in", "[procs][faults]") {
    Trial trial({.items = {{"gluttons_gut", 2}}});
    sim::add_pickup(trial.world, {.kind = PickupKind::heart, .position = middle + Vec2{40, 0}});
    trial.run(1);
    CHECK(trial.world.score == 0);
    trial.input.set_move({1, 0});
    trial.run(0.2);
    CHECK(trial.world.score == 25 + 10 * 2);
    CHECK(trial.world.room().pickups.empty());
}

TEST_CASE("Second Stomach turns every kind of spare healing into shield", "[procs]") {
    const std::vector<Owned> items{{"second_stomach", 2}, {"bone_plate"}, {"worm_gut", 3}};
    const auto shield_after = [&](FightSetup setup, const Deed& deed) {
        setup.items = items;
        Trial trial(setup);
        deed(trial);
        return trial.player().shield;
    };
    CHECK(shield_after({}, [](Trial&) {}) == 1);
    CHECK(shield_after({}, [](Trial& trial) { trial.clear_room(); }) == 3);
    CHECK(shield_after({}, [](Trial& trial) { trial.clear_room(sim::RoomType::boss); }) == 1);
    CHECK(shield_after({.active = "blood_transfusion"}, &Trial::use_active) == 3);
    CHECK(shield_after({.weapon = "hemophage", .enemies = {dummy(80)}}, [](Trial& trial) { trial.pull_rate(13); }) ==
          3);
}

} // namespace meatslicer::test::arsenal
