// How a fight in Contract differs from one in Descent.
#include "sim/modes/plain_contract.hpp"

#include <algorithm>
#include <set>

using namespace meatslicer;
using namespace meatslicer::test;
using sim::EventKind;
using sim::PickupKind;
using sim::RoomType;
using sim::Stat;

namespace {

double pace_over(Fight& fight, double seconds) {
    const double start = fight.world.players[0].position.x;
    fight.run(seconds);
    return (fight.world.players[0].position.x - start) / seconds / 178;
}

} // namespace

TEST_CASE("Contract's enemies are quicker than Descent's, with the mode's health, and its ammo goes further",
          "[contract]") {
    Fight descent({.weapon = "hemophage", .enemies = {{.at = {100, 100}}}});
    Fight harder({.weapon = "hemophage", .enemies = {{.at = {100, 100}}}, .mode = "contract"});
    CHECK(harder.enemy().speed > descent.enemy().speed);
    CHECK(harder.enemy().max_hp == Approx(descent.enemy().max_hp * harder.world.stat(sim::WorldStat::enemy_health)));
    for (Fight* fight : {&descent, &harder}) {
        fight->world.players[0].arms.ammo = 0;
        step_on(*fight, {.kind = PickupKind::ammo});
    }
    CHECK(harder.world.players[0].arms.ammo > descent.world.players[0].arms.ammo);
}

TEST_CASE("Contract's dash passes through a shot that Descent's does not", "[contract]") {
    const auto [mode, lost] = GENERATE(table<std::string_view, int>({{"descent", 1}, {"contract", 0}}));
    Fight fight({.mode = mode});
    fight.world.hostile_shots = {{.position = {580, 320}, .velocity = {-240, 0}}};
    dash(fight, {1, 0});
    fight.run(0.5);
    CHECK(fight.world.players[0].max_hp - fight.world.players[0].hp == lost);
    CHECK(!sim::is_immune(fight.world, stock(), fight.world.players[0]) == (lost == 0));
}

TEST_CASE("Sprinting is 1.6 times as fast until the stamina runs out, and free in a cleared room", "[contract]") {
    Fight fight({.at = {70, 320}, .mode = "contract"});
    fight.input = {.move_x = 127, .sprint = true};
    CHECK(pace_over(fight, 1) == Approx(1.6));
    fight.run_until([&] { return !fight.world.players[0].sprinting; });
    CHECK(fight.time() == at_time(contract().sprint.lasts));
    fight.world.players[0].position.x = 70;
    CHECK(pace_over(fight, 0.25) == Approx(1));
    fight.input.sprint = false;
    fight.run_until([&] { return fight.world.players[0].stamina == 1; });
    CHECK(fight.time() == at_time(contract().sprint.lasts + contract().sprint.recovers_in, 3));

    fight.world.room().cleared = true;
    fight.input.sprint = true;
    fight.run(10);
    CHECK(fight.world.players[0].sprinting);
    CHECK(fight.world.players[0].stamina == 1);

    Fight descent;
    descent.input = {.move_x = 127, .sprint = true};
    CHECK(pace_over(descent, 1) == Approx(1));
}

TEST_CASE("Contract's drafts wait for the room to be clear, and Descent's do not", "[contract]") {
    const auto [mode, waits] = GENERATE(table<std::string_view, bool>({{"descent", false}, {"contract", true}}));
    Crawl run({.mode = mode, .god = true});
    run.input.auto_draft = false;
    run.warp(RoomType::combat);
    sim::give_xp(run.world, stock(), run.world.players[0], 12);
    run.run(1);
    REQUIRE((run.world.phase == sim::Phase::playing) == waits);
    if (waits) {
        run.clear_room();
        CHECK(run.world.phase == sim::Phase::draft);
    }
}

TEST_CASE("Perks come in three strengths, by weight, and the weakest beats Descent's", "[contract]") {
    const std::vector<sim::PerkStrength>& strengths = contract().perk_strengths;
    REQUIRE(strengths.size() == 3);
    constexpr int drafts = 5000;
    Crawl run({.mode = "contract"});
    const sim::Player fresh = run.world.players[0];
    for (int draft = 0; draft < drafts; ++draft) {
        run.world.players[0] = fresh;
        run.world.players[0].draft = {.owed = 1, .taken = draft};
        run.step();
    }
    const std::vector<TimedEvent> taken = run.events(EventKind::perk_taken);
    const double weights = strengths[0].weight + strengths[1].weight + strengths[2].weight;
    double weaker = 1.04 * 1.03;
    for (int strength = 0; strength < 3; ++strength) {
        const auto times = std::ranges::count(taken, 1.0 * strength, &TimedEvent::amount);
        CHECK(static_cast<double>(times) / drafts == about_chance(strengths[strength].weight / weights, drafts));
        run.world.players[0] = fresh;
        sim::add_perk(run.world, stock(), run.world.players[0], {ref<sim::PerkRow>("sharpened"), strength});
        const double gain = run.world.players[0].stat(Stat::damage) / fresh.stats[Stat::damage];
        CHECK(gain == Approx(std::pow(1.04, strengths[strength].stacks)));
        CHECK(gain > std::exchange(weaker, gain));
    }
}

TEST_CASE("Five butchers each start with their own weapon, and Descent has none of it", "[butchers]") {
    std::set<int> specials;
    for (const sim::ButcherRow& row : stock().butchers) {
        const Crawl run({.mode = "contract", .butcher = row.id});
        CHECK(sim::weapon_in_hand(run.world.players[0], stock()) == row.weapon);
        const sim::Arms& arms = run.world.players[0].arms;
        CHECK((row.guns.empty() ? arms.ammo : arms.bandolier.held().loaded) > 0);
        CHECK(run.world.players[0].hp == run.world.players[0].max_hp);
        specials.insert(row.weapon.index);
        CHECK(sim::hash_world(Crawl({.butcher = row.id}).world) == sim::hash_world(Crawl().world));
    }
    CHECK(specials.size() == 5);
}

TEST_CASE("Each butcher's rule is theirs alone", "[butchers]") {
    const std::string_view who = GENERATE("the_butcher", "the_knacker", "the_renderer", "the_trimmer");
    CAPTURE(who);
    const auto staged = [&](const std::vector<Foe>& enemies) {
        Fight fight({.weapon = "hemophage", .enemies = enemies, .hp = 1, .mode = "contract", .butcher = who});
        fight.world.players[0].stats[Stat::crit_chance] = 0;
        fight.world.players[0].arms.ammo = 10;
        return fight;
    };

    Fight close = staged(std::vector<Foe>(100, dummy(60)));
    slay_all(close);
    CHECK((close.world.players[0].hp > 1) == (who == "the_knacker"));

    Fight far = staged(std::vector<Foe>(100, dummy(300)));
    slay_all(far);
    CHECK(far.world.players[0].hp == 1);
    CHECK((far.world.players[0].arms.ammo > 10) == (who == "the_butcher"));

    Fight trail = staged({dummy(0)});
    dash(trail, {-1, 0});
    trail.run(1);
    CHECK((trail.damage_to() > 0) == (who == "the_renderer"));

    Fight cut = staged({dummy(200)});
    dash(cut, {1, 0});
    for (const bool fresh : {true, false}) {
        cut.fire_once();
        cut.run(2);
        CHECK(cut.events(EventKind::hit).back().critical == (fresh && who == "the_trimmer"));
    }
}

TEST_CASE("A boss braces against a quick kill, but not against a slow one or in Descent") {
    const auto seconds_to_burn = [](std::string_view mode, double unbraced) {
        Crawl run({.mode = mode, .god = true});
        run.warp(RoomType::boss);
        sim::Enemy& boss = run.world.enemies.front();
        boss.pinned = true;
        boss.burn = {1000, boss.max_hp / unbraced, {sim::DamageKind::burn}};
        run.run_until([&] { return run.world.room().cleared; }, 1000);
        return run.time();
    };
    const double pace = contract().boss_pace;
    CHECK(seconds_to_burn("contract", pace / 16) == Approx(pace / 4).epsilon(0.05));
    CHECK(seconds_to_burn("contract", pace / 4) == Approx(pace / 2).epsilon(0.05));
    CHECK(seconds_to_burn("contract", pace * 1.5) == Approx(pace * 1.5).epsilon(0.05));
    CHECK(seconds_to_burn("descent", 4) == Approx(4).epsilon(0.05));
}

TEST_CASE("A boss fight brings one box of ammo at a time, only to a special that is low, and never in Descent") {
    const auto boxes_sent = [](std::string_view mode, double ammo) {
        Crawl run({.mode = mode, .god = true});
        run.warp(RoomType::boss);
        run.world.enemies.front().pinned = true;
        run.world.room().pickups.clear();
        run.world.players[0].position = {100, 100};
        sim::give_weapon(run.world.players[0], stock(), ref<sim::WeaponRow>("ribcage_repeater"));
        run.world.players[0].arms.ammo = ammo;
        run.run(contract().boss_resupply - 0.1);
        CHECK(lying(run.world, PickupKind::ammo).empty());
        run.run(3 * contract().boss_resupply);
        return lying(run.world, PickupKind::ammo).size();
    };
    CHECK(boxes_sent("contract", 0) == 1);
    CHECK(boxes_sent("contract", 41) == 1);
    CHECK(boxes_sent("contract", 42) == 0);
    CHECK(boxes_sent("descent", 0) == 0);
}
