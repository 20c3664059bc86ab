#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/affixes.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/validity.hpp"
#include "support/fight.hpp"

#include <algorithm>
#include <set>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;

namespace {

const sim::OfficeRule& rule() {
    return std::get<sim::OfficeRule>(stock()[ref<sim::ZoneRow>("front_office")].rule);
}

sim::Scenario in_the_office() {
    return {.floor = 10,
            .player = {.god = true},
            .mode = ref<sim::ModeRow>("contract"),
            .zone = ref<sim::ZoneRow>("front_office")};
}

/// The second is the furthest within reach, the third stands by it, and the fourth is out of reach.
Fight with_staff() {
    sim::Scenario scenario = in_the_office();
    scenario.player.x = 100;
    scenario.player.y = 320;
    Fight staged(sim::stage(stock(), scenario));
    for (const Vec2 at : {Vec2{200, 120}, Vec2{500, 320}, Vec2{440, 400}, Vec2{860, 320}}) {
        sim::add_enemy(staged.world, stock(), ref<sim::EnemyRow>("shambler"), at)->pinned = true;
    }
    return Fight(staged.world);
}

Fight with_foreman(double health) {
    sim::Scenario scenario = in_the_office();
    scenario.player.y = 540;
    scenario.boss = {health, ref<sim::BossRow>("the_foreman")};
    return Fight(sim::stage(stock(), scenario));
}

sim::OfficeState& state_of(Fight& fight) {
    return std::get<sim::OfficeState>(fight.world.rule);
}

double run_until_deed(Fight& fight, std::string_view deed) {
    fight.run_until([&] { return std::ranges::count(fight.history, deed, &sim::Event::deed) > 0; }, 15);
    return fight.time();
}

int furniture_in(const Fight& fight) {
    return static_cast<int>(std::ranges::count_if(fight.world.room().bodies.list, &sim::Body::is_breakable));
}

} // namespace

TEST_CASE("The tannoy names the furthest enemy in reach, and promotes it to an elite that pays nothing", "[office]") {
    Fight fight = with_staff();
    const double health = fight.enemy(1).max_hp;
    const double named = run_until_deed(fight, sim::office_named);
    CHECK(state_of(fight).review.candidate == fight.enemy(1).id);
    CHECK(run_until_deed(fight, sim::office_promoted) - named == at_time(rule().review.notice));
    CHECK(fight.enemy(1).elite);
    CHECK(fight.enemy(1).worthless);
    CHECK(sim::affixes_of(fight.enemy(1)).size() == 1);
    CHECK(fight.enemy(1).hp == Approx(health * stock().rules.scaling.elite_health));
    CHECK(std::ranges::count(fight.world.enemies, true, &sim::Enemy::elite) == 1);

    // There are only two vacancies.
    fight.run(20);
    CHECK(std::ranges::count(fight.world.enemies, true, &sim::Enemy::elite) == 2);
}

TEST_CASE("Killing the candidate stuns and hurts those near it, and ends the shots there", "[office]") {
    Fight fight = with_staff();
    run_until_deed(fight, sim::office_named);
    fight.world.hostile_shots = {{.position = {520, 220}}, {.position = {800, 120}}};
    fight.enemy(1).hp = 0.01;
    fight.world.players[0].position = {380, 300};
    fight.input.set_aim(fight.enemy(1).position);
    fight.input.fire = true;
    run_until_deed(fight, sim::office_fired);
    CHECK(fight.enemy(2).stunned == rule().review.stun);
    CHECK(fight.damage_to(2) > 0);
    CHECK(fight.enemy(0).stunned == 0);
    CHECK(fight.damage_to(0) == 0);
    CHECK(fight.world.hostile_shots.size() == 1);
}

TEST_CASE("A desk stands up to the hardest shot, but not to The Foreman or his stamp", "[office]") {
    Fight fight = with_foreman(1);
    const Vec2 desk = middle + rule().day.furniture.front().place;
    const auto stands = [&] { return std::ranges::count(fight.world.room().bodies.list, desk, &sim::Body::position); };
    REQUIRE(stands() == 1);
    fight.enemy().pinned = true;
    fight.world.players[0].position = desk + Vec2{0, 90};
    fight.world.players[0].stats[sim::Stat::damage] = 50;
    fight.input.set_aim(desk);
    fight.fire_once();
    fight.run(0.5);
    CHECK(fight.count(EventKind::body_hit) > 0);
    CHECK(stands() == 1);

    SECTION("he walks into it") {
        fight.enemy().position = desk - Vec2{0, 80};
    }
    SECTION("he stamps on it") {
        const sim::Attacker foreman{.how = sim::HarmKind::blast, .boss = fight.enemy().boss};
        fight.world.hazards.push_back({.attacker = foreman, .position = desk, .radius = 20, .life = 0.1});
    }
    fight.step();
    CHECK(stands() == 0);
}

TEST_CASE("The second shift clears the floor, warns, and opens two belts before he attacks", "[office]") {
    Fight fight = with_foreman(0.6);
    fight.run(0.8);
    CHECK(fight.world.room().props.empty());
    fight.run_until(EventKind::boss_tell);
    CHECK(furniture_in(fight) == 0);
    const std::vector<sim::Prop>& belts = fight.world.room().props;
    REQUIRE(belts.size() == 2);
    CHECK(belts[0].area.height() == rule().line.width);
    CHECK(belts[0].flow == -belts[1].flow);

    // Its barrels ride to the far wall and are taken off.
    fight.enemy().pinned = true;
    fight.enemy().position = middle;
    fight.world.players[0].position = {480, 560};
    fight.run(40);
    CHECK(fight.world.room().bodies.last_id > 35);
    CHECK(fight.world.room().bodies.list.size() <= 6);
    CHECK(!sim::find_fault(fight.world, stock()));
}

TEST_CASE("A barrel that he runs into hurts him, and no player", "[office]") {
    Fight fight = with_foreman(0.6);
    fight.run_until([&] { return furniture_in(fight) == 0 && !fight.world.room().bodies.list.empty(); });
    const Vec2 barrel = fight.world.room().bodies.list.front().position;
    const Vec2 inward{barrel.x < middle.x ? 1.0 : -1.0, 0};
    fight.run(0.5);
    fight.world.setup.god = false;
    fight.enemy().age = 1000;
    fight.enemy().position = barrel + inward * 110;
    fight.world.players[0].position = barrel + Vec2{0, 60};
    fight.step();
    CHECK(fight.damage_to() == Approx(fight.enemy().max_hp * rule().line.barrel.damage));
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("By night the floor is bare, and the lit hour ends his shots and doubles his wounds", "[office]") {
    Fight fight = with_foreman(0.6);
    fight.run(8);
    fight.enemy().hp = fight.enemy().max_hp * 0.3;
    run_until_deed(fight, sim::office_hour_lit);
    CHECK(fight.world.room().is_bare());

    fight.enemy().pinned = true;
    fight.enemy().position = middle;
    fight.enemy().age = 1000;
    fight.world.enemies.resize(1);
    const auto burn = [&] {
        const double before = fight.enemy().hp;
        fight.enemy().burn = {1, 600, {.kind = sim::DamageKind::burn, .owner = 0}};
        fight.run(0.5);
        return before - fight.enemy().hp;
    };
    const double usual = burn();
    REQUIRE(usual > 0);
    fight.world.hostile_shots = {{.position = {100, 100}}};
    fight.world.players[0].position = sim::place_of_hour(fight.world.room().bounds, state_of(fight).clock.hour.value());
    fight.step();
    CHECK(fight.world.hostile_shots.empty());
    CHECK(burn() == Approx(2 * usual));
    fight.run(rule().night.stop_time);
    CHECK(burn() == Approx(usual));
}

TEST_CASE("The bot goes to the lit hour", "[office]") {
    Fight fight = with_foreman(0.3);
    bot::Bot bot(bot::Skill::expert);
    fight.run_until([&] {
        fight.input = bot.play(fight.world, stock());
        return state_of(fight).clock.stopped > 0;
    });
    CHECK(fight.time() < 25);
}

TEST_CASE("Outside the Front Office, The Foreman's room stays bare through every shift", "[office]") {
    Fight fight({.boss = {{0.3, ref<sim::BossRow>("the_foreman")}}, .god = true, .floor = 10, .mode = "boss_gauntlet"});
    for (int second = 0; second < 8; ++second) {
        fight.run(1);
        CHECK(fight.world.room().is_bare());
    }
    CHECK(fight.count(EventKind::rule_acted) == 0);
}

TEST_CASE("Each of the office's groups mixes zones, and together they draw on no more than four", "[office]") {
    const std::vector<sim::WaveGroup>& groups = stock()[ref<sim::ZoneRow>("front_office")].groups;
    CHECK(groups.size() >= 16);
    std::set<int> all_zones;
    for (const sim::WaveGroup& group : groups) {
        CAPTURE(group.name);
        std::set<int> zones;
        int size = 0;
        for (const sim::GroupMember& member : group.members) {
            const sim::EnemyRow& row = stock()[member.enemy];
            CHECK(member.count <= row.most_in_wave);
            size += member.count;
            if (row.zone) {
                zones.insert(row.zone.index);
            }
        }
        CHECK((size >= 5 && size <= 8));
        CHECK(zones.size() >= 2);
        all_zones.merge(zones);
    }
    // Each one's pictures are in memory for the whole floor.
    CHECK(all_zones.size() <= 4);
}
