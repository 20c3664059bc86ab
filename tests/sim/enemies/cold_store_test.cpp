#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/zones/cold_staff.hpp"
#include "sim/cold_store.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;
using sim::Stance;

namespace {

constexpr Vec2 crate{740, 320};

/// With a friend in the far corner, if it is to have one.
Fight with_cold_cut_in_a_crate(bool has_friend) {
    sim::World world = in_cold_store().world;
    world.room().bodies.add({.position = crate, .previous = crate, .half = {20, 20}, .hp = 22});
    sim::add_enemy(world, stock(), ref<sim::EnemyRow>("cold_cut"), {100, 100});
    if (has_friend) {
        sim::add_enemy(world, stock(), ref<sim::EnemyRow>("shambler"), {100, 100})->pinned = true;
    }
    return Fight(world);
}

bool has_crate(const Fight& fight) {
    return std::ranges::count(fight.world.room().bodies.list, sim::BodyKind::crate, &sim::Body::kind) > 0;
}

} // namespace

TEST_CASE("A Cold Cut hides in a crate, and always comes out", "[cold_store]") {
    const std::string why = GENERATE("alone", "approached", "bored");
    INFO(why);
    Fight fight = with_cold_cut_in_a_crate(why != "alone");
    REQUIRE(sim::is_lurking(stock(), fight.enemy()));
    fight.input.set_move({why == "approached" ? 1.0 : 0.0, 0});
    fight.run_until([&] { return !sim::is_lurking(stock(), fight.enemy()); }, 5);
    CHECK(fight.enemy().position == crate);
    CHECK_FALSE(has_crate(fight));
    CHECK(fight.time() <= (why == "alone" ? 0.1 : why == "approached" ? 1 : 4.6));
    CHECK((why != "bored" || fight.time() >= 1.5));
}

TEST_CASE("A Cold Cut whose crate is shot is caught napping", "[cold_store]") {
    Fight fight = with_cold_cut_in_a_crate(true);
    fight.fire_once();
    fight.run(0.8);
    CHECK(fight.enemy().stance == Stance::reeling);
    CHECK(fight.enemy().exposure == 2);
}

TEST_CASE("A Cold Cut's tongue drags in whoever stays on its line", "[cold_store]") {
    const bool is_on_ice = GENERATE(false, true);
    const double y = is_on_ice ? 320 : 130;
    Fight fight = in_cold_store({.player = {.x = 600, .y = y}, .enemies = {foe("cold_cut", {850, y})}});
    const bool dodges = GENERATE(false, true);
    fight.run_until(EventKind::enemy_tell);
    fight.run(0.2);
    fight.input.set_move({0, dodges ? 1.0 : 0.0});
    fight.run(0.7);
    CHECK(fight.count(EventKind::hurt) == (dodges ? 0 : 1));
    CHECK((fight.world.players[0].position.x > 660) == !dodges);
}

TEST_CASE("A Cold Cut's second lick leads its target, and sticks if it lands on ice", "[cold_store]") {
    const bool is_on_ice = GENERATE(false, true);
    Fight fight = in_cold_store({.player = {.x = 600, .y = 200}, .enemies = {foe("cold_cut", {850, 200})}});
    fight.world.room().slicks = {{fight.world.room().bounds, is_on_ice ? 0.5 : 1}};
    fight.run_until(EventKind::enemy_tell);
    fight.input.set_move({0, 1});
    fight.run(1.55);
    CHECK(fight.count(EventKind::hurt) == 1);
    CHECK((fight.enemy().stance == Stance::reeling) == is_on_ice);
}

TEST_CASE("A Curler comes off the walls, shut until it runs down", "[cold_store]") {
    Fight fight = in_cold_store({.player = {.god = true}, .enemies = {foe("curler", {800, 320})}});
    fight.world.room().bodies = {};
    fight.run_until([&] { return fight.enemy().stance == Stance::rushing; }, 2);
    double travelled = 0;
    while (fight.enemy().stance == Stance::rushing) {
        CHECK(fight.enemy().exposure < 0.5);
        fight.step();
        travelled += distance(fight.enemy().previous, fight.enemy().position);
    }
    CHECK(travelled == Approx(1600).epsilon(0.05));
    CHECK(fight.count(EventKind::enemy_attack) >= 3);
    CHECK(fight.enemy().stance == Stance::reeling);
    CHECK(fight.enemy().exposure == 1);
}

TEST_CASE("A Frostlung's ring hurts whoever stands, and spares whoever walks to its gap", "[cold_store]") {
    const bool walks = GENERATE(false, true);
    Fight fight = in_cold_store({.enemies = {foe("frostlung", {690, 320})}});
    fight.run_until(EventKind::enemy_tell);
    const Vec2 gap = fight.enemy().position + fight.enemy().facing * 210;
    fight.run(0.25);
    const auto has_passed = [&](const sim::HostileShot& shot) {
        return !within(shot.position, fight.enemy().position, 270);
    };
    while (fight.time() < 4 && std::ranges::none_of(fight.world.hostile_shots, has_passed)) {
        const Vec2 way = gap - fight.world.players[0].position;
        fight.input.set_move(walks && length(way) > 25 ? normalized(way) : Vec2{});
        fight.step();
    }
    CHECK(fight.count(EventKind::hurt) == (walks ? 0 : 1));
}

TEST_CASE("Two Frostlungs never wind up together, and the bot finds their gaps", "[cold_store]") {
    Fight fight = in_cold_store({.enemies = {foe("frostlung", {700, 260}), foe("frostlung", {700, 380})}});
    bot::Bot bot(bot::Skill::expert);
    while (fight.time() < 20) {
        fight.input = bot.play(fight.world, stock());
        fight.input.fire = fight.input.dash = false;
        fight.enemy().hp = fight.enemy().max_hp = 1e6 - fight.time();
        fight.step();
        REQUIRE(std::ranges::count(fight.world.enemies, Stance::winding_up, &sim::Enemy::stance) < 2);
    }
    CHECK(fight.count(EventKind::enemy_attack) >= 9);
    CHECK(fight.count(EventKind::hurt) <= 3);
}

TEST_CASE("A Glazier shells its near friends, throws in between, and freezes them as it dies", "[cold_store]") {
    Fight fight = in_cold_store(
        {.player = {.god = true},
         .enemies = {foe("glazier", {760, 320}), foe("shambler", {760, 200}), foe("shambler", {100, 200})}});
    fight.enemy(1).pinned = fight.enemy(2).pinned = true;
    fight.run(1);
    CHECK(fight.enemy(0).shell == 0);
    CHECK(fight.enemy(1).shell == Approx(0.9 * fight.enemy(1).max_hp));
    CHECK(fight.enemy(2).shell == 0);
    fight.run_until([&] { return !fight.world.hostile_shots.empty(); }, 3);
    fight.enemy(0).bleed = {1, 1e6, {sim::DamageKind::bleed}};
    fight.step();
    CHECK(fight.enemy(1).frozen.is_solid());
    CHECK_FALSE(fight.enemy(2).frozen.is_solid());
}
