#include "sim/bosses/duel.hpp"

#include <algorithm>
#include <cmath>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::BossMove;
using sim::EventKind;

TEST_CASE("The Flenser fades, vanishes, strikes from behind the aim and retreats", "[bosses]") {
    const auto [health, gone, interval] = GENERATE(table<double, double, double>({{1, 0.5, 2.4}, {0.3, 0.3, 1.5}}));
    Duel duel({.floor = 5, .hp_fraction = health, .seed = GENERATE(1, 2, 3)});
    duel.keeps_clear = false;
    duel.world.players[0].position = {600, 320};
    duel.run_to(2.2 + 0.3);
    CHECK(duel.body().stance == sim::Stance::winding_up);
    duel.run_to(2.2 + 0.35 + gone - sim::dt);
    CHECK(duel.body().stance == sim::Stance::gone);
    const Vec2 spot = duel.marks.at(0).hazards.at(0).position;
    CHECK(duel.marks[0].hazards[0].radius == 38);
    CHECK(duel.marks[0].hazards[0].full_warning == gone);
    CHECK(core::dot(duel.world.players[0].position - spot, duel.world.players[0].aim) == Approx(115).margin(25));
    CHECK(core::cross(duel.world.players[0].position - spot, duel.world.players[0].aim) == Approx(0).margin(1e-6));
    duel.step();
    CHECK(duel.body().position == spot);
    check_fan(duel.volleys.at(0), {7, 330, 2.5}, 0.16);
    duel.run_to(duel.time() + 0.4);
    CHECK(core::dot(spot - duel.body().position, duel.world.players[0].aim) == Approx(380 * 0.4));
    duel.run_to(12);
    check_rhythm(duel.attacks(BossMove::fan), 2.2 + 0.35 + gone, interval);
}

TEST_CASE("The Flenser gains a circle, a second fan and a second blink by tier", "[bosses]") {
    const int tier = GENERATE(0, 1, 2, 3);
    Duel duel({.floor = 5 + 3 * tier, .boss = "the_flenser"});
    duel.run_to(4.5);
    const Release& vanishing = duel.marks.at(0);
    const auto is_left_behind = [&](const sim::Hazard& circle) {
        return circle.radius == 30 && circle.position == vanishing.boss_at;
    };
    CHECK(std::ranges::count_if(vanishing.hazards, is_left_behind) == (tier >= 1 ? 1 : 0));
    check_fan(at_speed(duel.volleys.at(0), 295), {tier >= 2 ? 7 : 0, 295, 2.5}, 0.16);
    CHECK(duel.volleys.size() == (tier >= 3 ? 2 : 1));
}

TEST_CASE("Hook Choir's hooks orbit in one ring, then in two", "[bosses]") {
    const auto [floor, health, inner, outer, inner_spin, outer_spin] =
        GENERATE(table<int, double, int, int, double, double>(
            {{6, 1, 4, 0, 1.9, 0}, {7, 1, 5, 5, 1.9, -1.6}, {10, 0.3, 6, 6, 2.65, -2.25}, {24, 1, 7, 6, 1.9, -1.6}}));
    Duel duel({.floor = floor, .hp_fraction = health, .boss = "hook_choir"});
    duel.run_to(1);
    REQUIRE(std::ssize(duel.world.hostile_shots) == inner + outer);
    for (int index = 0; index < inner + outer; ++index) {
        const sim::HostileShot& hook = duel.world.hostile_shots[index];
        const Vec2 spoke = hook.position - duel.body().position;
        const double turn = core::angle_of(spoke) - core::angle_of(hook.previous - duel.body().previous);
        CHECK(hook.radius == 7);
        CHECK(core::length(spoke) == Approx(index < inner ? 70 : 110));
        CHECK(core::wrap_angle(turn) / sim::dt == Approx(index < inner ? inner_spin : outer_spin).epsilon(1e-3));
    }
}

TEST_CASE("Hook Choir swings its hooks wide, throws them along the tangent and grows more", "[bosses]") {
    const auto [floor, health, interval, spin, homing] = GENERATE(
        table<int, double, double, double, double>({{6, 1, 4, 1.9, 0}, {6, 0.3, 2.8, 2.65, 0}, {15, 1, 4, 1.9, 0.8}}));
    Duel duel({.floor = floor, .hp_fraction = health});
    const auto spoke = [&] { return duel.world.hostile_shots.at(0).position - duel.body().position; };
    duel.run_to(2.2);
    const double start = core::angle_of(spoke());
    duel.run_to(2.7);
    CHECK(core::wrap_angle(core::angle_of(spoke()) - start) == Approx(spin * 1.75 * 0.5));
    duel.run_until(EventKind::boss_attack, BossMove::hooks);
    const sim::HostileShot thrown = duel.world.hostile_shots.at(0);
    const Vec2 last_spoke = thrown.previous - duel.body().position;
    CHECK(!thrown.held);
    CHECK(thrown.homing == homing);
    CHECK(core::length(last_spoke) == Approx(170));
    CHECK(core::length(thrown.velocity) == Approx(300));
    CHECK(core::dot(core::normalized(last_spoke), core::normalized(thrown.velocity)) == Approx(0).margin(0.05));

    duel.run_to(15);
    check_rhythm(duel.attacks(BossMove::hooks), 2.2 + 0.7, interval);
    check_rhythm(duel.attacks(BossMove::fan), 2.6, 2.8);
    check_fan(duel.volleys.at(1), {3, 260}, 0.18);
    CHECK(duel.volleys.at(2).time == at_time(2.2 + 0.7 + 1.2));
    CHECK(duel.volleys[2].shots.size() == duel.volleys[0].shots.size());
}

TEST_CASE("Plate Father takes a quarter until four plates break, each with a stagger", "[bosses]") {
    Duel duel({.floor = 7});
    for (int plate = 1; plate <= 4; ++plate) {
        duel.wound_to(1 - 0.06 * plate + 0.001);
        duel.run_to(duel.time() + 0.1);
        CHECK(duel.body().exposure == 0.25);
        duel.wound_to(1 - 0.06 * plate);
        const Vec2 struck_at = duel.body().position;
        duel.run_to(duel.time() + 0.45);
        CHECK(std::ssize(duel.times_of(EventKind::boss_plate_broke, BossMove::slam)) == plate);
        CHECK(duel.body().position == struck_at);
        duel.step();
        CHECK(duel.body().position != struck_at);
    }
    CHECK(duel.body().exposure == 1);
    duel.wound_to(0.5);
    duel.step();
    CHECK(duel.times_of(EventKind::boss_plate_broke, BossMove::slam).size() == 4);
}

TEST_CASE("A shot at Plate Father's plates loses three quarters of its damage", "[bosses]") {
    Duel duel({.floor = 7});
    duel.world.players[0].stats[sim::Stat::crit_chance] = 0;
    duel.input.set_aim(duel.body().position);
    duel.input.fire = true;
    duel.run_to(0.55);
    CHECK(duel.body().max_hp - duel.body().hp == Approx(8 * 0.25));
}

TEST_CASE("Plate Father alternates a gapped ring with a circle of fires", "[bosses]") {
    const int tier = GENERATE(0, 1, 2, 3);
    Duel duel({.floor = 7 + 3 * tier, .boss = "plate_father"});
    duel.run_to(15);
    check_rhythm(times_of(duel.volleys), 2.2, 2 * 3);
    check_rhythm(times_of(duel.marks), 2.2 + 3, 2 * 3);
    check_ring(at_speed(duel.volleys[0], 150), {tier >= 1 ? 18 : 17, 150, 4.5}, 20);
    CHECK(at_speed(duel.volleys[0], 125).shots.size() == (tier >= 2 ? 18 : 0));
    const Release& fires = duel.marks[0];
    check_circles(fires, tier >= 3 ? 12 : 6, 32, 0.7, 3.5);
    for (std::size_t index = 0; index < fires.hazards.size(); ++index) {
        CHECK(fires.hazards[index].attacker.how == sim::HarmKind::fire);
        CHECK(core::distance(fires.hazards[index].position, fires.boss_at) == Approx(index < 6 ? 120 : 200));
    }
}

TEST_CASE("Enraged, Plate Father attacks every 2 s", "[bosses]") {
    Duel duel({.floor = 7, .hp_fraction = 0.3});
    duel.run_to(15);
    check_rhythm(times_of(duel.volleys), 4 * 0.45 + 2.2, 2 * 2);
}

TEST_CASE("Auger Prime stands, spools, then sweeps beams from where the player stood", "[bosses]") {
    const auto [tier, health, beams, spin, spool] =
        GENERATE(table<int, double, int, double, double>({{0, 1, 1, 1.15, 0.8},
                                                          {0, 0.3, 1, 1.15, 0.5},
                                                          {1, 1, 2, 1.15, 0.8},
                                                          {2, 1, 2, 1.65, 0.8},
                                                          {3, 1, 3, 1.65, 0.8}}));
    Duel duel({.floor = 8 + 3 * tier, .hp_fraction = health, .boss = "auger_prime"});
    duel.run_to(2.2 + spool + 2);
    const Release start = duel.marks.at(0);
    check_circles(start, beams, 26.0 / 2, spool, 2.2);
    CHECK(start.hazards[0].length == 420);
    CHECK(start.hazards[0].angle == Approx(core::angle_of(start.player_at - start.boss_at)));
    CHECK(std::abs(duel.world.hazards.at(0).angle - start.hazards[0].angle) == Approx(spin * 2).margin(0.06));
    CHECK(duel.body().position == start.boss_at);
    check_fan(duel.volleys.at(0), {3, 150, 2.6}, 0.22);
    CHECK(duel.volleys[0].shots[0].acceleration == 260);
    CHECK(duel.volleys[0].shots[0].bounces == 1);

    duel.run_to(60);
    // Enraged, the 2.4 s cooldown is up before the sweep is.
    check_rhythm(times_of(duel.volleys), 2.2 + spool, health == 1 ? 3.6 : 0.5 + 2.2);
    const auto clockwise = std::ranges::count_if(duel.marks, [](const Release& r) { return r.hazards[0].spin > 0; });
    CHECK((clockwise > 0 && clockwise < std::ssize(duel.marks)));
}

TEST_CASE("The Scald marks pools on and around the player, 14 at the most", "[bosses]") {
    const auto [tier, health, count, radius, life, interval] = GENERATE(table<int, double, int, double, double, double>(
        {{0, 1, 3, 46, 5, 2.8}, {0, 0.3, 3, 46, 7, 1.9}, {1, 1, 4, 58, 5, 2.8}, {2, 0.3, 7, 58, 7, 1.9}}));
    Duel duel({.floor = 9 + 3 * tier, .hp_fraction = health, .boss = "the_scald"});
    std::size_t most = 0;
    while (duel.time() < 20) {
        duel.step();
        most = std::max(most, duel.world.hazards.size());
    }
    CHECK((tier == 2 ? most == 14 : most <= 14));
    check_rhythm(duel.attacks(BossMove::pools), 2.2, interval);
    const Release& first = duel.marks[0];
    check_circles(first, count, radius, 0.6, life);
    CHECK(first.hazards[0].position == first.player_at);
    for (const sim::Hazard& pool : first.hazards) {
        CHECK(core::Rect::around(first.player_at, {180, 150}).contains(pool.position));
    }
}

TEST_CASE("Every third attack The Scald adds a slowing ring, and a second from tier 3", "[bosses]") {
    const int tier = GENERATE(0, 2, 3);
    Duel duel({.floor = 9 + 3 * tier, .boss = "the_scald"});
    duel.run_to(26);
    check_rhythm(times_of(duel.volleys), 2.2 + 2 * 2.8, 3 * 2.8);
    check_ring(at_speed(duel.volleys[0], 220), {16, 220, 3.4, 8}, 16);
    CHECK(duel.volleys[0].shots.front().acceleration == -60);
    CHECK(duel.volleys[0].shots.size() == (tier >= 3 ? 32 : 16));
    if (tier >= 3) {
        check_ring(at_speed(duel.volleys[0], 155), {16, 155, 3.4, 8}, 16);
        CHECK(duel.volleys[0].shots.back().acceleration == -35);
    }
}
