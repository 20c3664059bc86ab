#include "sim/bosses/duel.hpp"

#include <algorithm>
#include <cmath>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::BossMove;
using sim::EventKind;

namespace {

Duel foreman_at(double hp_fraction, int seed = 1) {
    return Duel({.floor = 10, .hp_fraction = hp_fraction, .seed = seed, .boss = "the_foreman"});
}

const sim::ForemanMind& mind_of(const Duel& duel) {
    return std::get<sim::ForemanMind>(duel.world.boss->mind);
}

/// The moves that he told of, with repeats dropped.
std::vector<BossMove> rota_of(const Duel& duel, std::size_t length) {
    std::vector<BossMove> moves;
    for (const TimedEvent& event : duel.history) {
        if (event.kind == EventKind::boss_tell && (moves.empty() || moves.back() != event.move)) {
            moves.push_back(event.move);
        }
    }
    moves.resize(length);
    return moves;
}

void make_mortal(Duel& duel) {
    duel.keeps_clear = false;
    duel.world.setup.god = false;
}

} // namespace

TEST_CASE("The Foreman works through a different rota in each shift", "[bosses]") {
    using enum BossMove;
    const auto [health, rota] = GENERATE(table<double, std::vector<BossMove>>(
        {{1, {fan, slam, summon, fan}}, {0.6, {hooks, charge, fan, hooks}}, {0.3, {beam, ring, slam, hooks, beam}}}));
    Duel duel = foreman_at(health);
    duel.run_to(30);
    CHECK(rota_of(duel, rota.size()) == rota);
}

TEST_CASE("A change of shift clears the floor and gives two quiet seconds, and none can be skipped", "[bosses]") {
    Duel duel = foreman_at(1);
    duel.run_until(EventKind::boss_attack, BossMove::slam);
    REQUIRE(!duel.world.hazards.empty());
    duel.wound_to(0.2);
    const double wounded = duel.time();
    for (const int shift : {1, 2}) {
        duel.run_to(wounded + 2 * shift - 0.1);
        CHECK(mind_of(duel).shift == shift);
        CHECK(duel.body().exposure == 0.1);
        CHECK(duel.world.hazards.size() + duel.world.hostile_shots.size() == 0);
    }
    duel.run_until(EventKind::boss_tell, BossMove::beam);
    CHECK(duel.body().exposure == 1);
    CHECK(core::distance(duel.body().position, {480, 320}) < 1e-6);
}

TEST_CASE("The Foreman's bolt flies down the line he showed, not after the player", "[bosses]") {
    Duel duel = foreman_at(1);
    duel.run_until(EventKind::boss_tell, BossMove::fan);
    const Vec2 shown = duel.body().facing;
    duel.world.players[0].position.x += 200;
    duel.run_until(EventKind::boss_attack, BossMove::fan);
    CHECK(core::dot(at_speed(duel.volleys.at(0), 620).shots.at(0).velocity, shown) == Approx(620));
}

TEST_CASE("The Foreman's stamps hit a player who stands and miss one who walks", "[bosses]") {
    const bool walks = GENERATE(false, true);
    Duel duel = foreman_at(1);
    duel.run_until(EventKind::boss_tell, BossMove::slam);
    duel.world.hostile_shots.clear();
    duel.world.players[0].position = {80, 570};
    make_mortal(duel);
    duel.input.set_move({walks ? 1.0 : 0.0, 0});
    duel.run_to(duel.time() + 3.4);
    CHECK(duel.marks.size() == 5);
    CHECK((duel.world.players[0].hp == 6) == walks);
}

TEST_CASE("The line can always be passed by walking to its opening, and never by standing aside", "[bosses]") {
    const bool walks = GENERATE(false, true);
    const int seed = GENERATE(range(1, 13));
    Duel duel = foreman_at(0.6, seed);
    duel.run_to(2.5);
    core::Random random{static_cast<std::uint64_t>(seed)};
    duel.world.players[0].position.x = random.between(70, 890);
    duel.world.players[0].position.y = random.between(70, 570);
    duel.run_until(EventKind::boss_tell, BossMove::hooks);
    const sim::LineCall call = sim::told_line(duel.world, stock()).value();
    duel.run_until(EventKind::boss_attack, BossMove::hooks);
    // The walk begins only now, with the whole warning wasted.
    duel.body().pinned = true;
    make_mortal(duel);
    if (!walks) {
        duel.world.players[0].position.y = call.opening.y + (call.opening.y > 320 ? -1 : 1) * random.between(60, 240);
    }
    while (!duel.world.hostile_shots.empty()) {
        const double error = call.opening.y - duel.world.players[0].position.y;
        duel.input.set_move({0, walks && std::abs(error) > 5 ? std::copysign(1.0, error) : 0});
        duel.step();
    }
    CHECK(duel.world.players[0].hp == (walks ? 6 : 5));
}

TEST_CASE("A player who circles with the clock's hands is touched by neither, and one who stands is", "[bosses]") {
    const bool walks = GENERATE(false, true);
    const double distance = GENERATE(100.0, 180.0, 240.0);
    const int sweeps = GENERATE(1, 2);
    Duel duel = foreman_at(0.3);
    duel.keeps_clear = false;
    duel.world.players[0].position = {480 + distance, 320};
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        duel.run_until(EventKind::boss_tell, BossMove::beam);
    }
    make_mortal(duel);
    const double spin = duel.world.hazards.at(0).spin;
    CHECK((spin > 0) == (sweeps == 1));
    while (!duel.world.hazards.empty() && duel.world.players[0].hp == 6) {
        const Vec2 spoke = duel.world.players[0].position - duel.body().position;
        const double lead = core::wrap_angle(core::angle_of(spoke) - duel.world.hazards[0].angle) * (spin > 0 ? 1 : -1);
        const Vec2 onward = core::normalized(core::right_of(spoke) * spin);
        duel.input.set_move(walks && lead < 0.7 ? onward : Vec2{});
        duel.world.hostile_shots.clear();
        duel.step();
    }
    CHECK((duel.world.players[0].hp == 6) == walks);
}

TEST_CASE("The Foreman enrages only below 15%, with more stamps", "[bosses]") {
    const auto [health, stamps] = GENERATE(table<double, std::size_t>({{0.16, 6}, {0.14, 8}}));
    Duel duel = foreman_at(health);
    duel.run_until(EventKind::boss_tell, BossMove::hooks);
    CHECK(duel.attacks(BossMove::slam).size() == stamps);
}
