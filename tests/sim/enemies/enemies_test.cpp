#include "sim/crawl.hpp"

#include <array>
#include <numbers>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;
using sim::Stance;

namespace {

/// What a push settles at, as a share of the enemy's speed: each tick adds `push / 60` and keeps 82%.
double settled_share(double push) {
    return push / 60 / (1 - 0.82);
}

/// The first enemy's pace after it has had half a second to reach it, as a share of its speed.
double share_of_speed(Fight& fight) {
    fight.run(0.5);
    return distance(fight.enemy().previous, fight.enemy().position) / sim::dt / fight.enemy().speed;
}

double gap(Fight& fight, int index = 0) {
    return distance(fight.enemy(index).position, fight.world.players[0].position);
}

int head_count(const Fight& fight, std::string_view type) {
    return static_cast<int>(std::ranges::count(fight.world.enemies, ref<sim::EnemyRow>(type), &sim::Enemy::type));
}

void check_rhythm(const std::vector<double>& times, sim::Span first, double interval) {
    REQUIRE(times.size() >= 3);
    CHECK(times[0] >= first.low);
    CHECK(times[0] <= first.high + sim::dt);
    for (std::size_t next = 1; next < times.size(); ++next) {
        CHECK(times[next] - times[next - 1] == at_time(interval, 1));
    }
}

struct Profile {
    std::string_view id;
    double hp;
    double speed;
    int touch;
    double radius;
    int xp;
};

constexpr std::array<Profile, 11> bestiary{{{"shambler", 26, 55, 1, 18, 1},
                                            {"runner", 12, 236, 1, 15, 1},
                                            {"spitter", 20, 60, 1, 18, 2},
                                            {"splitter", 30, 70, 1, 21, 1},
                                            {"mini", 6, 120, 1, 14, 1},
                                            {"exploder", 14, 110, 2, 16, 2},
                                            {"censer", 34, 45, 1, 19, 3},
                                            {"bulwark", 60, 38, 2, 23, 3},
                                            {"flenserling", 22, 150, 2, 16, 3},
                                            {"choirmaster", 40, 50, 1, 19, 4},
                                            {"brood_sac", 45, 20, 1, 22, 4}}};

} // namespace

TEST_CASE("Each enemy and its elite has the table's health, size, touch and XP", "[enemies]") {
    REQUIRE(std::ranges::count(stock().enemies, false, &sim::EnemyRow::extra) == std::ssize(bestiary));
    const Profile row = GENERATE(from_range(bestiary));
    const bool elite = GENERATE(false, true);
    CAPTURE(row.id, elite);
    const double reach = 20 + row.radius * (elite ? 1.45 : 1);

    Fight touching({.enemies = {{row.id, middle + Vec2{reach - 1, 0}, elite}}});
    touching.step();
    CHECK(touching.enemy().max_hp == Approx(row.hp * (elite ? 2.6 : 1)));
    CHECK(6 - touching.world.players[0].hp == row.touch + (elite ? 1 : 0));

    Fight apart({.enemies = {{row.id, middle + Vec2{reach + 1, 0}, elite}}});
    apart.step();
    CHECK(apart.world.players[0].hp == 6);
    slay_all(apart);
    double xp = 0;
    for (const sim::Pickup& pickup : apart.world.room().pickups) {
        xp += pickup.amount;
    }
    CHECK(xp == Approx(elite ? row.xp * 3 + 4 : row.xp).margin(elite ? 1 : 0));
}

TEST_CASE("Health and speed scale with the floor, power and pressure, and speed varies by 10%", "[enemies]") {
    const Profile row = GENERATE(from_range(bestiary));
    const bool elite = GENERATE(false, true);
    CAPTURE(row.id, elite);
    const Fight fight({.items = {{"ember_jar", 4}},
                       .enemies = std::vector<Foe>(100, {.type = row.id, .elite = elite}),
                       .floor = 7,
                       .pressure = 1.3});
    const sim::Enemy& first = fight.world.enemies[0];
    CHECK(first.max_hp == Approx(row.hp * (1 + 0.22 * 6) * (1 + 0.05 * 4) * 1.3 * (elite ? 2.6 : 1)));
    CHECK(first.touch == row.touch + (elite ? 1 : 0));
    const double usual = row.speed * (1 + 0.04 * 6 + 0.01 * 4) * 1.3 * (elite ? 0.9 : 1);
    const auto [slowest, fastest] = std::ranges::minmax(fight.world.enemies, {}, &sim::Enemy::speed);
    CHECK(slowest.speed / usual == Approx(0.91).margin(0.01));
    CHECK(fastest.speed / usual == Approx(1.09).margin(0.01));
}

TEST_CASE("Each enemy closes in, backs off or holds with its own push", "[enemies]") {
    // The enemy stands at (300, 320); the way is +1 for toward the player.
    const auto [id, player_x, push, way] = GENERATE(table<std::string_view, double, double, int>({
        {"shambler", 860, 4, 1},
        {"runner", 860, 4, 1},
        {"splitter", 860, 4, 1},
        {"mini", 860, 4, 1},
        {"exploder", 860, 4, 1},
        {"bulwark", 860, 3, 1},
        {"flenserling", 860, 2.7, 1},
        {"spitter", 560, 3, 1},
        {"spitter", 535, 0, 0},
        {"spitter", 485, 0, 0},
        {"spitter", 460, 3, -1},
        {"choirmaster", 565, 2.2, 1},
        {"choirmaster", 545, 0, 0},
        {"choirmaster", 480, 0, 0},
        {"choirmaster", 460, 2.8, -1},
        {"censer", 860, 2.2, 1},
        {"censer", 440, 2.5, -1},
        {"brood_sac", 860, 1.6, 1},
    }));
    CAPTURE(id, player_x);
    Fight fight({.enemies = {{id, {300, 320}}}, .at = {player_x, 320}});
    CHECK(share_of_speed(fight) == Approx(settled_share(push)).epsilon(0.04));
    CHECK((fight.enemy().position.x > 300) - (fight.enemy().position.x < 300) == way);
}

TEST_CASE("Chasers weave 0.3 rad each way at 3 rad/s, and an Exploder comes straight", "[enemies]") {
    const auto [id, swing] = GENERATE(table<std::string_view, double>(
        {{"shambler", 0.3}, {"runner", 0.3}, {"splitter", 0.3}, {"mini", 0.3}, {"exploder", 0}}));
    Fight fight({.enemies = {{id, {100, 320}}}, .at = {860, 320}});
    std::vector<double> errors;
    for (int tick = 0; tick < 240; ++tick) {
        fight.step();
        errors.push_back(
            cross(normalized(fight.world.players[0].position - fight.enemy().previous), fight.enemy().facing));
    }
    CHECK(std::ranges::max(errors) == Approx(std::sin(swing)).margin(0.001));
    const auto half_period = static_cast<int>(std::lround(std::numbers::pi / 3 * 60));
    for (const int tick : {0, 30}) {
        CHECK(errors[tick + half_period] == Approx(-errors[tick]).margin(0.005));
    }
}

TEST_CASE("A slowed enemy moves at 45%, and a stunned one neither moves nor bites", "[enemies]") {
    Fight slowed({.enemies = {{"exploder", {100, 320}}}});
    slowed.enemy().slowed = 5;
    CHECK(share_of_speed(slowed) == Approx(0.45 * settled_share(4)).epsilon(0.01));

    Fight stunned({.enemies = {{"runner", {500, 320}}}});
    stunned.enemy().stunned = 1;
    CHECK(stunned.run_until(EventKind::hurt).time == at_time(1));
    CHECK(stunned.enemy().previous == Vec2{500, 320});
}

TEST_CASE("Overlapping enemies each give way by 30 times the overlap a second, but a boss does not", "[enemies]") {
    Fight fight({.enemies = {{.at = {200, 100}}, {.at = {220, 100}}, {.at = {253, 100}}, {.at = {500, 220}}},
                 .boss = sim::ScenarioBoss{}});
    for (sim::Enemy& enemy : fight.world.enemies) {
        enemy.speed = 0;
    }
    fight.step();
    const double overlap = 0.9 * 36 - 20;
    CHECK(fight.enemy(0).position.x == Approx(200 - overlap / 2));
    CHECK(fight.enemy(1).position.x == Approx(220 + overlap / 2));
    CHECK(fight.enemy(2).position.x == 253);
    CHECK(fight.enemy(3).position.x > 500);
    CHECK(fight.enemy(4).position == Vec2{480, 220});
}

TEST_CASE("Enemies on one spot come apart, and none leaves the room", "[enemies]") {
    Fight fight({.enemies = std::vector<Foe>(72, {.at = {0, 0}}), .god = true});
    fight.run(3);
    for (const sim::Enemy& enemy : fight.world.enemies) {
        REQUIRE(fight.world.room().bounds.inset(18).contains(enemy.position));
        REQUIRE((&enemy == &fight.enemy() || distance(enemy.position, fight.enemy().position) > 10));
    }
}

TEST_CASE("One enemy's touch hurts at most every 0.7 s", "[enemies]") {
    Fight fight({.enemies = {{.at = {490, 320}}}});
    fight.world.players[0].stats[sim::Stat::armor] = 1;
    fight.run(3);
    check_rhythm(fight.times(EventKind::blocked), {0, 0}, 0.7);
}

TEST_CASE("A Spitter spits after a tell, and its elite spits three", "[enemies]") {
    const auto [elite, shots, interval] = GENERATE(table<bool, int, double>({{false, 1, 1.9}, {true, 3, 1.1}}));
    Fight fight({.enemies = {{"spitter", {700, 320}, elite}}, .seed = GENERATE(1, 2, 3)});
    const TimedEvent attack = fight.run_until(EventKind::enemy_attack);
    CHECK(attack.time - fight.times(EventKind::enemy_tell).at(0) > 0.3);
    REQUIRE(std::ssize(fight.world.hostile_shots) == shots);
    for (int index = 0; index < shots; ++index) {
        const sim::HostileShot& shot = fight.world.hostile_shots[index];
        CHECK(length(shot.velocity) == Approx(220));
        CHECK(angle_of(-shot.velocity) == Approx(0.25 * (index - (shots - 1) / 2.0)).margin(1e-6));
        CHECK(shot.radius == 5);
        CHECK(shot.life == at_time(3));
    }
    const TimedEvent hurt = fight.run_until(EventKind::hurt);
    CHECK(hurt.amount == 1);
    CHECK(hurt.harm == sim::HarmKind::shot);
    fight.world.setup.god = true;
    fight.run(8);
    check_rhythm(fight.times(EventKind::enemy_attack), {1, 2.5}, interval);
}

TEST_CASE("A Spitter holds its fire beyond 420, and stands closer in a narrow room", "[enemies]") {
    Fight far({.enemies = {{"spitter", {100, 320}}}, .at = {860, 320}});
    far.run_until(EventKind::enemy_tell);
    CHECK(gap(far) == Approx(420).margin(1));
    CHECK(far.world.log.hostile_shots == 0);

    Fight narrow({.enemies = {{"spitter", {700, 320}}}, .god = true});
    narrow.world.room().bounds = stock().rules.shapes[sim::RoomShape::wide_hall].bounds;
    narrow.run(15);
    CHECK(gap(narrow) == Approx(0.44 * 224).margin(3));
}

TEST_CASE("A Splitter dies into two plain Minis", "[enemies]") {
    Fight fight({.enemies = {{"splitter", {200, 200}, GENERATE(false, true)}}});
    slay_all(fight);
    REQUIRE(head_count(fight, "mini") == 2);
    for (const sim::Enemy& mini : fight.world.enemies) {
        CHECK(mini.max_hp == 6);
        CHECK(distance(mini.position, {200, 200}) < 40);
    }
}

TEST_CASE("An Exploder lights a 0.5 s fuse within 56, and hurts for 2 within 70, for no reward", "[enemies]") {
    const auto [retreat, damage] = GENERATE(table<double, int>({{69, 2}, {71, 0}}));
    Fight fight({.enemies = {{"exploder", {600, 320}, GENERATE(false, true)}, dummy(60, 50)}});
    const TimedEvent lit = fight.run_until(EventKind::enemy_tell);
    CHECK(lit.position.x - 480 == Approx(56).margin(1));
    fight.run(0.45);
    fight.world.players[0].position.x = fight.enemy().position.x - retreat;
    CHECK(fight.run_until(EventKind::hostile_blast).time - lit.time == at_time(0.5));
    CHECK(6 - fight.world.players[0].hp == damage);
    CHECK(!fight.alive());
    CHECK(fight.damage_to(1) == 0);
    CHECK(fight.world.score == 0);
    CHECK(fight.world.log.kills == 0);
    CHECK(fight.world.room().pickups.empty());
}

TEST_CASE("A killed Exploder pays, and hurts for 2 within 60 unless it is still a sigil", "[enemies]") {
    const auto [away, sigil, damage] = GENERATE(table<double, double, int>({{59, 0, 2}, {61, 0, 0}, {59, 0.5, 0}}));
    Fight fight({.enemies = {{"exploder", middle + Vec2{away, 0}}, dummy(70, 40)}});
    fight.enemy().pinned = GENERATE(false, true);
    fight.enemy().sigil = sigil;
    doom(fight.enemy());
    fight.step();
    CHECK(6 - fight.world.players[0].hp == damage);
    CHECK(fight.damage_to(1) == 0);
    CHECK(fight.world.score == 10);
}

TEST_CASE("A Censer marks a pool 75 ahead of the player's walk", "[enemies]") {
    const auto [elite, interval, radius, life] =
        GENERATE(table<bool, double, double, double>({{false, 3.3, 38, 4.2}, {true, 2.3, 48, 5.5}}));
    Fight fight({.enemies = {{"censer", middle, elite}}, .at = {100, 100}, .god = true});
    fight.input.set_move({0.5, 0});
    const double marked = fight.run_until(EventKind::enemy_attack).time;
    const sim::Hazard pool = fight.world.hazards.at(0);
    CHECK(pool.position.x == Approx(fight.world.players[0].position.x + 75));
    CHECK(pool.position.y == 100);
    CHECK(pool.radius == radius);
    fight.input.set_move({});
    CHECK(fight.run_until(EventKind::hazard_live).time - marked == at_time(0.75));
    fight.run_until([&] { return fight.world.hazards.at(0).position != pool.position; });
    CHECK(fight.time() - marked == at_time(0.75 + life, 3));
    fight.run(4);
    check_rhythm(fight.times(EventKind::enemy_attack), {1.5, 3}, interval);
}

TEST_CASE("Hostile ground deals 1 at its own rate, once its warning is over, to a foot inside it", "[enemies]") {
    using sim::HarmKind;
    const auto [kind, rate] = GENERATE(table<HarmKind, double>(
        {{HarmKind::pool, 0.4}, {HarmKind::knives, 0.4}, {HarmKind::fire, 0.45}, {HarmKind::beam, 0.5}}));
    const double reach = kind == HarmKind::beam ? 30 + 20 : 30 + 10;
    const auto ground = [how = kind](double away) {
        return sim::Hazard{
            .attacker = {how}, .position = middle + Vec2{away, 0}, .radius = 30, .warning = 0.5, .life = 2};
    };
    Fight inside;
    inside.world.players[0].stats[sim::Stat::armor] = 1;
    inside.world.hazards = {ground(reach - 1)};
    inside.run(3);
    check_rhythm(inside.times(EventKind::blocked), {0.49, 0.5}, rate);
    CHECK(inside.world.hazards.empty());

    Fight outside;
    outside.world.hazards = {ground(reach + 1)};
    outside.run(3);
    CHECK(outside.world.players[0].hp == 6);
    outside.world.hazards = {ground(0)};
    CHECK(outside.run_until(EventKind::hurt).amount == 1);
}

TEST_CASE("A Censer and a Brood Sac settle near the middle of the room", "[enemies]") {
    const auto [id, near] = GENERATE(table<std::string_view, double>({{"censer", 80}, {"brood_sac", 110}}));
    Fight fight({.enemies = {{id, {340, 320}}}, .at = {860, 320}, .god = true});
    fight.enemy().move_cooldown = 100;
    fight.run(20);
    CHECK(distance(fight.enemy().position, middle) == Approx(near).margin(2));
}

TEST_CASE("A Bulwark takes 20% within 70 degrees of its front", "[enemies]") {
    const auto [degrees, share] =
        GENERATE(table<double, double>({{0, 0.2}, {69, 0.2}, {-69, 0.2}, {71, 1}, {-71, 1}, {180, 1}}));
    Fight fight({.enemies = {{"bulwark", {600, 320}, false, 1000, true}}});
    fight.world.players[0].stats[sim::Stat::crit_chance] = 0;
    fight.enemy().facing = rotated(Vec2{-1, 0}, degrees * std::numbers::pi / 180);
    fight.fire_once();
    fight.run(0.5);
    CHECK(fight.damage_to() == Approx(8 * share));
}

TEST_CASE("A Bulwark turns by 1.15 of the angle a second, and cannot be stunned by a hit", "[enemies]") {
    Fight turning({.enemies = {{"bulwark", {100, 320}}}, .at = {860, 320}});
    turning.enemy().facing = {0, 1};
    turning.run(1);
    CHECK(angle_of(turning.enemy().facing) == Approx(std::numbers::pi / 2 * std::pow(1 - 1.15 / 60, 60)).margin(0.02));
    CHECK(turning.enemy().position.y > 322);

    const auto [id, stuns] = GENERATE(table<std::string_view, bool>({{"bulwark", false}, {"shambler", true}}));
    Fight hit({.enemies = {{id, {600, 320}, false, 1000}}});
    hit.world.players[0].stats[sim::Stat::stun_chance] = 0.75;
    hit.input.fire = true;
    hit.run(6);
    CHECK((hit.count(EventKind::stunned) > 0) == stuns);
}

TEST_CASE("A Flenserling stalks, is gone for 0.55 s, and lunges from behind the aim", "[enemies]") {
    Fight fight({.enemies = {{"flenserling", {100, 100}, GENERATE(false, true)}}, .god = true});
    const auto lasts = [&](auto holds) {
        const double start = fight.time();
        fight.run_until([&] { return !holds(fight.enemy().stance); });
        return fight.time() - start;
    };
    for (int round = 0; round < 10; ++round) {
        const double stalk = lasts([](Stance stance) { return stance != Stance::gone; });
        CHECK(stalk == Approx(round == 0 ? 2.5 : 2.8).margin((round == 0 ? 0.7 : 0.6) + sim::dt));
        fight.enemy().burn = {0.5, 100, {sim::DamageKind::burn}};
        CHECK(lasts([](Stance stance) { return stance == Stance::gone; }) == at_time(0.55));
        CHECK(fight.damage_to() == 0);
        CHECK(480 - fight.enemy().position.x == Approx(107.5).margin(17.5));
        CHECK(fight.enemy().position.y == 320);
        CHECK(lasts([](Stance stance) { return stance == Stance::striking; }) == at_time(0.48));
        CHECK(length(fight.enemy().velocity) / 0.82 / fight.enemy().speed == Approx(settled_share(6)).epsilon(0.01));
    }
}

TEST_CASE("A Flenserling never returns on top of a player whose back is to the wall", "[enemies]") {
    const auto [at, aim] = GENERATE(table<Vec2, Vec2>(
        {{{68, 320}, {900, 320}}, {{68, 68}, {480, 480}}, {{892, 572}, {892, 0}}, {{480, 100}, {480, 600}}}));
    Fight fight({.enemies = {{"flenserling", middle}}, .at = at, .god = true});
    fight.input.set_aim(aim);
    for (int round = 0; round < 5; ++round) {
        fight.run_until(EventKind::enemy_attack);
        CHECK(gap(fight) > 60);
    }
}

TEST_CASE("A Choirmaster hurries and mends other non-bosses within 180", "[enemies]") {
    const auto [away, pace] = GENERATE(table<double, double>({{100, 1.35}, {181, 1}}));
    Fight hurried({.enemies = {{"exploder", {300, 100}}, {"choirmaster", {300 - away, 100}}}, .at = {860, 100}});
    hurried.enemy(1).speed = 0;
    CHECK(share_of_speed(hurried) == Approx(pace * settled_share(4)).epsilon(0.01));

    Fight mended({.enemies = {{"choirmaster", {300, 220}}, dummy(-180, 0, 1000), dummy(-180, -150, 10)},
                  .boss = sim::ScenarioBoss{},
                  .god = true});
    for (sim::Enemy& enemy : mended.world.enemies) {
        enemy.hp = enemy.max_hp / 2;
        enemy.speed = 0;
    }
    mended.enemy(0).position.x = 350;
    mended.run(1);
    CHECK(mended.enemy(0).hp == 20);
    CHECK(mended.enemy(1).hp == Approx(500 + 18));
    CHECK(mended.enemy(2).hp == Approx(5 + 0.5));
    CHECK(mended.enemy(3).hp == mended.enemy(3).max_hp / 2);
}

TEST_CASE("A Brood Sac bears two Minis every 4 s and four on death", "[enemies]") {
    Fight fight({.enemies = {{"brood_sac", middle}}, .at = {100, 320}, .god = true, .seed = GENERATE(1, 2, 3)});
    fight.run(14);
    check_rhythm(fight.times(EventKind::enemy_attack), {2.5, 4}, 4);
    CHECK(head_count(fight, "mini") == 6);
    doom(fight.enemy());
    fight.step();
    CHECK(head_count(fight, "mini") == 10);
}

TEST_CASE("A Brood Sac stops at 40 enemies, and Splitters at 72", "[enemies]") {
    Fight brood({.enemies = std::vector<Foe>(10, {"brood_sac", middle}), .at = {100, 320}, .god = true});
    brood.run(15);
    CHECK(brood.world.enemies.size() == 40);

    Fight split({.enemies = std::vector<Foe>(60, {"splitter", {200, 200}}), .god = true});
    slay_all(split);
    CHECK(split.world.enemies.size() == 72);
}

TEST_CASE("A hostile shot ends on a wall, and no more than 2,048 exist", "[enemies]") {
    Fight fight({.enemies = {{"spitter", {700, 320}}}});
    fight.world.hostile_shots = {{.position = {100, 100}, .velocity = {-200, 0}}};
    CHECK(fight.run_until(EventKind::hostile_shot_ended).position.x == Approx(48).margin(2));

    fight.world.hostile_shots.assign(2048, {.position = {100, 100}});
    fight.run_until(EventKind::enemy_attack);
    CHECK(fight.world.hostile_shots.size() == 2048);
    CHECK(fight.world.hostile_shots.back().look == sim::ShotLook::spit);
}
