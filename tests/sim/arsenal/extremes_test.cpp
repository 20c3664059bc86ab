#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/validity.hpp"
#include "sim/arsenal/trial.hpp"

#include <algorithm>
#include <cmath>

// Builds at their limits, and the faults that games of this design are prone to.
namespace meatslicer::test::arsenal {
namespace {

/// Every item at its cap, ten picks of every perk, and a Marrow Draught.
FightSetup maxed(std::string_view weapon, int floor) {
    FightSetup setup{
        .weapon = weapon, .active = "marrow_draught", .infinite_ammo = true, .floor = floor, .pressure = 2};
    for (const sim::ItemRow& row : stock().items) {
        setup.items.push_back({row.id, row.cap});
    }
    for (const sim::PerkRow& row : stock().perks) {
        setup.perks.insert(setup.perks.end(), 10, row.id);
    }
    return setup;
}

/// The first thing wrong with a world, or nothing.
std::string fault_in(const sim::World& world) {
    if (const auto fault = sim::find_fault(world, stock())) {
        return fault->path + " " + fault->cause;
    }
    if (world.shots.size() + world.shards.size() > 4096 || world.traps.size() > 64 || world.pools.size() > 80 ||
        world.hostile_shots.size() > 2048) {
        return "a list is past its limit";
    }
    double sum = world.players[0].xp + world.pressure;
    for (const sim::Enemy& enemy : world.enemies) {
        sum += length(enemy.velocity) + enemy.burn.rate + enemy.bleed.rate;
    }
    for (const sim::Tally& tally : world.log.by_kind.values) {
        sum += tally.damage;
    }
    for (const sim::WeaponTally& entry : world.log.by_weapon) {
        sum += entry.tally.damage;
    }
    return std::isfinite(sum) ? "" : "a figure is not finite";
}

/// Fires all round, letting go every few ticks for a beam's sake. The player is hurt but kept alive.
void rampage(Fight& fight, int ticks) {
    fight.input.use = true;
    for (int tick = 0; tick < ticks; ++tick) {
        const std::int64_t score = fight.world.score;
        fight.world.players[0].hp = fight.world.players[0].max_hp;
        fight.input.set_aim(fight.world.players[0].position + core::heading(0.1 * tick - core::pi / 2) * 150);
        fight.input.fire = tick % 4 != 3;
        fight.history.clear();
        fight.step();
        if (const std::string fault = fault_in(fight.world); !fault.empty() || fight.world.score < score) {
            FAIL("on tick " << tick << ": " << (fault.empty() ? "the score fell" : fault));
        }
    }
}

/// Of every kind. A third have their own health and the rest cannot die.
void against_a_horde(std::string_view weapon, int floor, int ticks) {
    INFO(weapon << " on floor " << floor);
    FightSetup setup = maxed(weapon, floor);
    for (int place = 0; place < 72; ++place) {
        const int row = place / 12;
        setup.enemies.push_back({.type = stock().enemies[place % stock().enemies.size()].id,
                                 .at = {90.0 + 70 * (place % 12), 90.0 + 92 * row},
                                 .elite = place % 5 == 0,
                                 .hp = place % 3 == 0 ? std::nullopt : std::optional(1e30)});
    }
    Fight fight(setup);
    rampage(fight, ticks);
    // A trap has to wait for someone to come by.
    for (int round = 0; round < 8 && fight.world.log.by_weapon.empty(); ++round) {
        rampage(fight, ticks);
    }
    CHECK(fight.world.log.kills > 0);
    CHECK_FALSE(fight.world.log.by_weapon.empty());
}

/// The boss cannot die until it has been attacking under fire for a while.
void against_a_boss(std::string_view weapon, const sim::BossRow& boss, int floor, int ticks) {
    INFO(weapon << " against " << boss.id << " on floor " << floor);
    FightSetup setup = maxed(weapon, floor);
    setup.boss = {.type = stock().ref_to(boss)};
    setup.god = true;
    Fight fight(setup);
    const double hp = fight.enemy().hp;
    fight.enemy().hp = fight.enemy().max_hp = 1e30;
    fight.run(2.7);
    fight.world.setup.god = false;
    rampage(fight, ticks);
    fight.enemy().hp = fight.enemy().max_hp = hp;
    for (int round = 0; round < 600 && fight.alive(); ++round) {
        rampage(fight, 4);
    }
    CHECK(fight.world.log.bosses_killed == 1);
    CHECK(fight.world.enemies.empty());
}

} // namespace

TEST_CASE("Everything at its cap stays sound with each weapon against 72 enemies", "[extremes]") {
    for (const sim::WeaponRow& weapon : stock().weapons) {
        against_a_horde(weapon.id, 999, 16);
    }
}

TEST_CASE("Everything at its cap stays sound with each weapon against each boss", "[extremes][long]") {
    for (const sim::WeaponRow& weapon : stock().weapons) {
        for (const sim::BossRow& boss : stock().bosses) {
            against_a_boss(weapon.id, boss, 999, 8);
        }
    }
}

TEST_CASE("Everything at its cap stays sound through long fights at every depth", "[extremes][.soak]") {
    for (const int floor : {1, 30, 999}) {
        for (const sim::WeaponRow& weapon : stock().weapons) {
            against_a_horde(weapon.id, floor, 120);
            for (const sim::BossRow& boss : stock().bosses) {
                against_a_boss(weapon.id, boss, floor, 120);
            }
        }
    }
}

TEST_CASE("Any mix of items stays sound, and plays the same from a copy of the world", "[extremes]") {
    for (int seed = 1; seed <= 48; ++seed) {
        CAPTURE(seed);
        core::Random random = core::Random::derive(seed, "build");
        FightSetup setup{.weapon = stock().weapons[seed % stock().weapons.size()].id,
                         .active = stock().actives[seed % stock().actives.size()].id,
                         .floor = random.whole(1, 30),
                         .seed = seed};
        for (const sim::ItemRow& row : stock().items) {
            if (random.chance(0.2)) {
                setup.items.push_back({row.id, random.whole(1, row.cap)});
            }
        }
        for (int place = 0; place < 20; ++place) {
            setup.enemies.push_back({.type = stock().enemies[random.below(stock().enemies.size())].id,
                                     .at = middle + core::heading(place) * 200});
        }
        Fight fight(setup);
        rampage(fight, 120);
        Fight copy(fight.world);
        rampage(fight, 60);
        rampage(copy, 60);
        CHECK(sim::hash_world(copy.world) == sim::hash_world(fight.world));
    }
}

TEST_CASE("A retaliation may kill a boss while its shots and hazards are being walked", "[faults]") {
    for (const sim::BossRow& boss : stock().bosses) {
        for (const sim::HarmKind how : {sim::HarmKind::shot, sim::HarmKind::pool, sim::HarmKind::touch}) {
            INFO(boss.id << ", by " << core::name_of(how));
            Trial trial({.items = {{"spite_well", 5}, {"spine_cage", 5}, {"volatile_bile", 3}},
                         .enemies = {dummy(60, -100, 1), dummy(300, 200)},
                         .boss = sim::ScenarioBoss{1e-6, stock().ref_to(boss)},
                         .at = {480, how == sim::HarmKind::touch ? 250.0 : 320.0},
                         .god = true});
            // The Foreman clears the air as he changes phase.
            trial.step();
            trial.world.setup.god = false;
            for (int place = 0; place < 100; ++place) {
                const Vec2 spot = place == 50 ? middle : Vec2{100.0 + place, 550};
                if (how == sim::HarmKind::pool) {
                    trial.world.hazards.push_back({.attacker = {how}, .position = spot, .radius = 10, .life = 5});
                } else {
                    trial.world.hostile_shots.push_back({.id = trial.world.new_id(), .position = spot});
                }
            }
            trial.step();
            CHECK(trial.world.log.bosses_killed == 1);
            CHECK(trial.world.enemies.empty());
            CHECK(trial.world.hostile_shots.size() + trial.world.hazards.size() == 0);
            trial.run(0.5);
            CHECK(fault_in(trial.world).empty());
        }
    }
}

TEST_CASE("A shot meets an enemy before the wall behind it, at any speed and with the muzzle in that wall",
          "[faults]") {
    core::Random random = core::Random::derive(1, "walls");
    for (const sim::WeaponRow& weapon : stock().weapons) {
        for (int round = 0; round < 36 && weapon.delivery == sim::Delivery::shot; ++round) {
            const sim::Side side = static_cast<sim::Side>(round % 4);
            const Vec2 out = sim::outward(side);
            const Vec2 wall = sim::door_position({48, 48, 912, 592}, side);
            // Spread has no room to miss at arm's length.
            const double gap = random.between(22, weapon.spread > 0 ? 55 : 240);
            INFO(weapon.id << " at " << gap << " from the " << core::name_of(side) << " wall, round " << round);
            Trial trial({.weapon = weapon.id,
                         .items = {{"scalpel", round / 4}, {"bonemeal_powder", round / 6}},
                         .enemies = {{.type = "mini", .at = wall - out * 14, .hp = 1e6, .pinned = true}},
                         .at = wall - out * gap});
            trial.aim_at(out.x * 300, out.y * 300);
            trial.attack();
            trial.settle();
            // A trick may go on to hit again, by a burst or by coming back.
            const auto is_first = [&](const TimedEvent& hit) {
                return weapon.trick.kind == sim::TrickKind::none || hit.amount == Approx(trial.hits().front());
            };
            const std::vector<TimedEvent> hits = trial.events(EventKind::hit);
            const bool returns =
                weapon.trick.kind == sim::TrickKind::ride || weapon.trick.kind == sim::TrickKind::follow;
            const auto contacts = std::ranges::count_if(hits, is_first);
            CHECK((returns ? std::min<std::ptrdiff_t>(contacts, weapon.count) : contacts) == weapon.count);
        }
    }
}

TEST_CASE("A saw or a slam that range would carry out of the room lands at the wall", "[faults]") {
    for (const std::string_view weapon : {"red_right_hand", "the_tenderizer"}) {
        INFO(weapon);
        Trial trial({.weapon = weapon, .items = {{"lead_marrow", 8}}, .enemies = {dummy(410, 20)}, .at = {800, 320}});
        trial.stat(Stat::shot_speed) = 30;
        trial.attack();
        CHECK(trial.hits().size() == 1);
    }
}

TEST_CASE("Flames carry along a wall that their nozzle is pressed against", "[faults]") {
    Trial trial({.weapon = "the_cauterizer", .enemies = {dummy(120, 254)}, .at = {480, 572}});
    trial.pull_rate(2);
    CHECK(trial.hits().size() > 20);
}

TEST_CASE("Every pick of fire rate counts in full, even above a shot a tick, and idling banks nothing", "[faults]") {
    for (const auto& [weapon, interval] : {std::pair{"ribcage_repeater", 0.09}, {"the_cauterizer", 0.05}}) {
        for (const int picks : {0, 1, 2, 3, 60}) {
            INFO(weapon << " with " << picks);
            Trial trial({.weapon = weapon,
                         .perks = std::vector<std::string_view>(picks, "adrenal_surge"),
                         .infinite_ammo = true});
            trial.run(5);
            trial.pull_rate(10);
            CHECK(trial.count(EventKind::fired) == std::ceil(10 * std::pow(1.035, picks) / interval - 1e-6));
        }
    }
}

TEST_CASE("Traps, pools and shots stop at their limits: shards give way first, then the oldest", "[faults]") {
    Trial traps({.weapon = "trap_queen",
                 .items = {{"twitch_fibers", 6}, {"hydra_maw", 3}, {"lead_marrow", 8}},
                 .infinite_ammo = true});
    traps.pull_rate(30);
    CHECK(traps.world.traps.size() == 64);
    CHECK(traps.world.traps.front().age < 3);

    Trial bile(
        {.weapon = "bile_blunderbuss", .items = {{"twitch_fibers", 6}, {"hydra_maw", 3}}, .infinite_ammo = true});
    bile.pull_rate(2);
    CHECK(bile.world.pools.size() == 80);

    Trial shots({.weapon = "marrow_scatter", .items = {{"hydra_maw", 3}}, .infinite_ammo = true});
    shots.stat(Stat::shot_speed) = 0.01;
    shots.stat(Stat::range) = shots.stat(Stat::fire_rate) = 100;
    shots.world.shards.assign(500, {.source = {DamageKind::shard}, .position = middle, .life = 100});
    shots.input.fire = true;
    shots.run_until([&] { return shots.world.shards.size() < 500; });
    CHECK(shots.world.shots.size() + shots.world.shards.size() == 4096);
    CHECK(shots.world.shots.front().age == Approx(shots.time()));
    shots.run(1);
    CHECK(shots.world.shards.empty());
    CHECK(shots.world.shots.size() == 4096);
    CHECK(shots.world.shots.front().age < 0.7);
}

} // namespace meatslicer::test::arsenal
