#include "meatslicer/sim/bosses/forecasts.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/floor/layout.hpp"
#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/validity.hpp"
#include "meatslicer/sim/zones/in_force.hpp"
#include "meatslicer/words/blame.hpp"
#include "support/fight.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;

namespace {

sim::GutState& state_of(Fight& fight) {
    return std::get<sim::GutState>(fight.world.rule);
}

/// On floor 1, where a hit costs what it says. The room takes this turn at once.
Fight in_gut(Vec2 player, Vec2 enemy, int turn) {
    Fight fight(sim::stage(stock(), {.player = {player.x, player.y},
                                     .enemies = {{.x = enemy.x, .y = enemy.y, .hp = 1000, .pinned = true},
                                                 {.x = 880, .y = 320, .hp = 1000, .pinned = true}},
                                     .mode = ref<sim::ModeRow>("contract"),
                                     .zone = ref<sim::ZoneRow>("the_gut")}));
    fight.world.room().markers = {{"sump", {200, 270, 500, 370}}, {"sump", {600, 270, 700, 370}, {}, 1}};
    state_of(fight) = {.turn = turn};
    return fight;
}

Fight against(std::string_view boss, Vec2 player) {
    return Fight(sim::stage(stock(), {.floor = 9,
                                      .player = {.x = player.x, .y = player.y, .god = true},
                                      .boss = {{1, ref<sim::BossRow>(boss)}},
                                      .mode = ref<sim::ModeRow>("contract"),
                                      .zone = ref<sim::ZoneRow>("the_gut")}));
}

int deeds(const Fight& fight, std::string_view deed) {
    return static_cast<int>(std::ranges::count(fight.history, deed, &sim::Event::deed));
}

/// Within the 210 px that a butcher walks in a warning, once he has noticed it.
bool can_reach_safety(const sim::World& world) {
    const sim::Dangers dangers = sim::room_dangers(world, stock());
    const auto is_safe = [&](Vec2 at) {
        return std::ranges::none_of(dangers, [&](const sim::Danger& danger) {
            return within(nearest_on_segment(danger.position, danger.position + danger.bar, at), at,
                          danger.radius + 10);
        });
    };
    for (int way = 0; way < 32; ++way) {
        Vec2 at = world.players[0].position;
        for (int stride = 0; stride <= 13; ++stride) {
            if (is_safe(at)) {
                return true;
            }
            at = sim::slide(world.room(), at, core::heading(core::tau * way / 32) * 16, 20);
        }
    }
    return false;
}

} // namespace

TEST_CASE("Bile hurts after 1.7 s, only with a foot in a sump whose turn it is", "[gut]") {
    const auto [at, is_hurt] = GENERATE(table<Vec2, bool>(
        {{{350, 320}, true}, {{350, 379}, true}, {{350, 381}, false}, {{202, 272}, false}, {{650, 320}, false}}));
    Fight fight = in_gut(at, {100, 100}, 0);
    fight.run(4);
    REQUIRE((fight.world.log.damage_taken > 0) == is_hurt);
    if (is_hurt) {
        CHECK(fight.times(EventKind::hurt).at(0) == at_time(1.7));
        CHECK(words::describe(stock(), fight.world.log.last_attacker) == "the bile");
    }
}

TEST_CASE("Bile takes 60% of an enemy's health each second", "[gut]") {
    Fight fight = in_gut({480, 500}, {350, 320}, 0);
    fight.run(2.7);
    CHECK(fight.damage_to(0) == Approx(600).margin(25));
    CHECK(fight.damage_to(1) == 0);
}

TEST_CASE("The nearer walls hurt once as they arrive, keep everyone out, and let go", "[gut]") {
    Fight fight = in_gut({480, 100}, {520, 540}, 1);
    fight.input.set_move({0, -1});
    fight.run(3.2);
    CHECK(fight.times(EventKind::hurt).at(0) == at_time(1.7));
    CHECK(fight.world.log.damage_taken == 1);
    CHECK(words::describe(stock(), fight.world.log.last_attacker) == "the walls");
    CHECK(fight.damage_to(0) == Approx(750));
    CHECK(fight.damage_to(1) == 0);
    CHECK(fight.world.players[0].position.y == Approx(48 + 150 + 10));
    fight.run(1);
    CHECK(fight.world.players[0].position.y < 100);
}

TEST_CASE("Once the room is cleared the bile and the walls are harmless, and go", "[gut]") {
    Fight fight = in_gut({480, 500}, {100, 100}, GENERATE(0, 1));
    fight.run(GENERATE(1.0, 1.5));
    fight.world.enemies.clear();
    fight.world.visit.staged = false;
    fight.run(1);
    REQUIRE(fight.world.room().cleared);
    CHECK((!state_of(fight).tide && !state_of(fight).squeeze));
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("No tide comes that a player could not walk out of", "[gut]") {
    Fight fight = in_gut(middle, {100, 100}, 0);
    fight.world.room().markers = {{"sump", fight.world.room().bounds}};
    fight.run(20);
    CHECK(deeds(fight, sim::bile_wells) == 0);
    CHECK(deeds(fight, sim::walls_squeeze) > 0);
}

TEST_CASE("In each of The Gut's layouts both come, and always leave somewhere to stand", "[gut]") {
    core::Random random{7};
    for (const sim::LayoutRow& layout : stock().layouts) {
        if (layout.zone != ref<sim::ZoneRow>("the_gut")) {
            continue;
        }
        INFO(layout.id);
        Fight fight = in_gut(middle, middle, 0);
        sim::Room& room = fight.world.room();
        room.bounds = stock().rules.shapes[layout.shape].bounds;
        sim::furnish(room, layout, sim::contract::machines(stock()));
        fight.world.floor = 9;
        fight.world.setup.god = true;
        fight.world.enemies.resize(1);
        fight.enemy().sigil = 1000;
        fight.enemy().hp = 1e9;
        for (int turn = 0; turn < 24; ++turn) {
            const double x = random.between(room.bounds.left, room.bounds.right);
            const Vec2 spot{x, random.between(room.bounds.top, room.bounds.bottom)};
            fight.world.players[0].position = sim::safe_spot(room, spot, 20);
            fight.run_until([&] { return state_of(fight).next_turn < 1.5 * sim::dt; });
            fight.step();
            CHECK((state_of(fight).next_turn < 1 || can_reach_safety(fight.world)));
        }
        CHECK(deeds(fight, sim::bile_wells) >= 5);
        CHECK(deeds(fight, sim::walls_groan) >= 5);
    }
}

TEST_CASE("A file's gut must be one that the rule could have made", "[gut]") {
    Fight fight = in_gut({480, 100}, {100, 100}, 1);
    fight.run(1);
    CHECK_FALSE(sim::find_fault(fight.world, stock()));
    state_of(fight).squeeze.value().depth = 1e9;
    CHECK(sim::find_fault(fight.world, stock()));
}

TEST_CASE("An old boss's room has a tide every ten seconds or so, and no squeeze", "[gut]") {
    Fight fight = against("gore_crown", middle);
    fight.run(30);
    CHECK(deeds(fight, sim::bile_wells) == 3);
    CHECK(deeds(fight, sim::walls_groan) == 0);
}

TEST_CASE("Old Ticker gets heartburn if he is led through the bile, and not otherwise", "[gut][bosses]") {
    const bool is_led = GENERATE(false, true);
    Fight fight = against("old_ticker", {480, 330});
    const auto hold = [&](Vec2 at) { fight.world.players[0].position = at; };
    fight.run_until([&] { return sim::routine_pattern(stock(), fight.world.boss.value())->name == "reflux"; });
    CHECK(deeds(fight, sim::bile_wells) == 0);
    hold(is_led ? Vec2{100, 320} : Vec2{350, 320});
    fight.run_until([&] { return deeds(fight, sim::bile_wells) == 1; });
    fight.enemy().position = {480, 320};
    fight.run(4.7);
    CHECK(fight.count(EventKind::boss_plate_broke) == (is_led ? 1 : 0));
    CHECK((fight.damage_to() > 0.01 * fight.enemy().max_hp) == is_led);
    CHECK((!is_led || fight.enemy().exposure > 1));
}

TEST_CASE("Outside The Gut, Old Ticker brings up a pool instead", "[gut][bosses]") {
    Fight fight({.boss = {{1, ref<sim::BossRow>("old_ticker")}}, .god = true});
    fight.run_until([&] { return !fight.world.hazards.empty(); });
    CHECK(fight.world.hazards[0].attacker.how == sim::HarmKind::pool);
}

TEST_CASE("Swollen walls stop everyone's shots, from when they arrive until they let go", "[gut]") {
    const auto [wait, is_swollen] = GENERATE(table<double, bool>({{0.5, false}, {1.8, true}, {3.4, false}}));
    Fight fight = in_gut({480, 100}, {480, 100}, 1);
    fight.world.setup.god = true;
    fight.run(wait);
    const double crushed = fight.damage_to(0);
    // The north wall's swelling reaches down to 198.
    fight.world.players[0].position = {480, 300};
    fight.input.set_aim({480, 0});
    fight.fire_once();
    fight.world.hostile_shots.push_back({.position = {400, 300}, .velocity = {0, -500}});
    fight.run(0.4);
    CHECK((fight.damage_to(0) == crushed) == is_swollen);
    CHECK(fight.world.hostile_shots.empty() == is_swollen);
    if (is_swollen) {
        CHECK(fight.events(EventKind::shot_hit_wall).at(0).position.y == Approx(198).margin(1));
    }
}
