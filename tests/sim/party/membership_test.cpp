#include "party.hpp"

namespace meatslicer::test {

using sim::EventKind;

TEST_CASE("A friend joins between fights as the butcher they chose, and is as one who began the run", "[party]") {
    Fight fight(party_in("contract", 1));
    fight.partner_input.join = ref<sim::ButcherRow>("the_knacker").index + 1;
    fight.step();
    REQUIRE(sim::party_size(fight.world) == 2);
    CHECK(fight.events(EventKind::joined).at(0).player == 1);
    CHECK(!sim::find_fault(fight.world, stock()));

    const sim::World from_the_start = party_in("contract", 2, "party", "the_knacker");
    const sim::Player& late = fight.world.players[1];
    CHECK(late.stats.values == from_the_start.players[1].stats.values);
    CHECK(late.hp == from_the_start.players[1].hp);
    CHECK(late.arms.special == from_the_start.players[1].arms.special);
    CHECK(fight.world.stats.values == from_the_start.stats.values);
}

TEST_CASE("Nobody joins a fight, a Daily Cut, or as a butcher that does not exist", "[party]") {
    const auto [mode, in_a_fight, butcher] = GENERATE(
        table<std::string, bool, int>({{"descent", true, 1}, {"daily_cut", false, 1}, {"descent", false, 99}}));
    sim::World world = party_in(mode, 1);
    if (in_a_fight) {
        enter_first(world, sim::RoomType::combat);
    }
    Fight fight(world);
    fight.partner_input.join = butcher;
    fight.step();
    CHECK(!fight.world.is_shared());
    CHECK(!party_in("daily_cut", 3).is_shared());
}

TEST_CASE("Three can join on one tick, but none can skip a place", "[party]") {
    sim::World world = party_in("descent", 1);
    sim::Events events;
    sim::step(world, stock(), {{{}, {}, {.join = 1}}}, events);
    CHECK(world.players.size() == 1);
    sim::step(world, stock(), {{{.join = 1}, {.join = 1}, {.join = 2}, {.join = 3}}}, events);
    CHECK(sim::party_size(world) == 4);
    CHECK(events.count(EventKind::joined) == 3);
}

TEST_CASE("One who joins late is owed every draft that they missed", "[party]") {
    Fight fight(party_in("descent", 1));
    fight.input.auto_draft = true;
    sim::give_xp(fight.world, stock(), fight.world.players[0], 12 + 16 + 20 + 5);
    fight.run(1);
    REQUIRE(fight.world.players[0].level == 4);
    fight.partner_input.join = 1;
    fight.step();
    CHECK(fight.world.players[1].level == 4);
    CHECK(fight.world.players[1].xp == 5);
    CHECK(fight.world.players[1].draft.owed == 3);
}

TEST_CASE("A newcomer is issued as many items as a friend holds, and no legendary; one who returns, none", "[party]") {
    Fight fight(party_in(GENERATE("descent", "contract"), 1, std::to_string(GENERATE(range(0, 5)))));
    const auto tiers_of = [&](int player) {
        int tiers = 0;
        for (const sim::OwnedItem& owned : fight.world.players[player].items) {
            tiers += owned.tier;
            CHECK((player == 0 || stock()[owned.item].band != sim::Band::legendary));
        }
        return tiers;
    };
    for (int item = 0; item < 20; ++item) {
        sim::add_item(fight.world, stock(), fight.world.players[0], {item});
    }
    fight.partner_input.join = 1;
    fight.step();
    CHECK(tiers_of(1) == 20);
    fight.partner_input.leave = true;
    fight.step();
    sim::add_item(fight.world, stock(), fight.world.players[0], {20});
    fight.partner_input.join = 1;
    fight.step();
    CHECK(tiers_of(1) == 20);
    CHECK(!sim::find_fault(fight.world, stock()));
}

TEST_CASE("One who leaves is no part of the fight, and comes back as they were", "[party]") {
    Fight fight(party_in("contract", 2));
    sim::add_item(fight.world, stock(), fight.world.players[1], {0});
    fight.world.players[1].hp = 3;
    fight.partner_input.leave = true;
    fight.step();
    CHECK(sim::party_size(fight.world) == 1);
    CHECK(fight.world.stat(sim::WorldStat::boss_health) == party_in("contract", 1).stat(sim::WorldStat::boss_health));

    fight.input.leave = true;
    fight.partner_input.fire = true;
    fight.run(1);
    CHECK(!fight.world.players[0].away);
    CHECK(fight.count(EventKind::fired) + fight.count(EventKind::wailed) == 0);

    fight.partner_input.join = 3;
    fight.step();
    const sim::Player& back = fight.world.players[1];
    CHECK((back.is_standing() && back.hp == 3 && sim::tier_of(back, {0}) == 1));
    CHECK(sim::butcher_of(fight.world, back) == ref<sim::ButcherRow>("the_butcher"));
}

TEST_CASE("The last who stands hands their life to a ghost by leaving", "[party]") {
    Fight fight(party_in("descent", 2));
    fight.world.players[0].hp = 5;
    fight.world.players[1].hp = 0;
    fight.input.leave = true;
    fight.run(1);
    CHECK(fight.world.phase == sim::Phase::playing);
    CHECK((fight.world.players[0].hp == 0 && fight.world.players[1].hp == 5));
    CHECK(!sim::find_fault(fight.world, stock()));
}

TEST_CASE("A draft does not wait for one who leaves it", "[party]") {
    Fight fight(party_in("descent", 2));
    sim::give_xp(fight.world, stock(), fight.world.players[1], sim::xp_needed(stock(), 1));
    fight.run_until(EventKind::draft_opened);
    fight.partner_input.leave = true;
    fight.run(1);
    CHECK(fight.world.phase == sim::Phase::playing);
    CHECK(fight.world.players[1].draft.owed == 1);
}

} // namespace meatslicer::test
