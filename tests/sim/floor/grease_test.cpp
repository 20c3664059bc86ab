#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/zones/in_force.hpp"
#include "meatslicer/words/blame.hpp"
#include "sim/zones/hooks.hpp"
#include "support/fight.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;

namespace {

/// From x = 200 to 700 through the middle, with a patch every 25 px.
Fight with_fuse(const FightSetup& setup, bool is_lit = true) {
    Fight fight(setup);
    fight.world.grease.blaze = {.pace = 100, .warning = 0.5, .life = 1, .harm = 2, .damage = 40, .keeps = 20};
    for (int patch = 0; patch <= 20; ++patch) {
        fight.world.grease.patches.push_back({.position = {200.0 + 25 * patch, 320}, .age = 1});
    }
    fight.world.grease.patches[0].lit = is_lit ? std::optional(0.0) : std::nullopt;
    return fight;
}

auto count_caught(const Fight& fight) {
    return std::ranges::count_if(fight.world.grease.patches, &sim::GreasePatch::has_caught);
}

/// A bare hall has a brazier at (895, 467), at the end of a gutter.
Fight in_smokehouse(Vec2 at, std::string_view weapon = {}) {
    sim::Scenario scenario{.floor = 4, .mode = ref<sim::ModeRow>("contract"), .zone = ref<sim::ZoneRow>("smokehouse")};
    scenario.player.weapon = ref<sim::WeaponRow>(weapon);
    Fight fight(sim::stage(stock(), scenario));
    fight.world.players[0].position = at;
    return fight;
}

void refit(Fight& fight, const sim::LayoutRow& layout) {
    sim::Room& room = fight.world.room();
    room.bounds = stock().rules.shapes[layout.shape].bounds;
    sim::furnish(room, layout, sim::contract::machines(stock()));
    sim::Events events;
    sim::Tick tick(fight.world, stock(), events);
    sim::fit_out_for_rule(stock()[fight.world.zone], fight.world.rooms, tick.random());
    sim::begin_rule(tick);
}

} // namespace

TEST_CASE("Fire runs along grease at its pace, and warns before it hurts a foot that is in it", "[grease]") {
    const auto [y, hp] = GENERATE(table<double, int>({{320, 4}, {351, 4}, {353, 6}}));
    Fight fight = with_fuse({.at = {500, y}});
    fight.world.players[0].stats[sim::Stat::hurt_immunity] = 9;
    fight.run(8);
    CHECK(fight.world.players[0].hp == hp);
    CHECK(fight.world.grease.patches.empty());
    if (y == 320) {
        // The patch at 475 is the first that reaches him.
        CHECK(fight.times(EventKind::hurt).at(0) == Approx(2.75 + 0.5).margin(0.2));
        CHECK(words::describe(stock(), fight.world.log.last_attacker) == "a grease fire");
    }
}

TEST_CASE("Fire stops at a gap, and grease that is never lit dries", "[grease]") {
    Fight fight = with_fuse({.at = {100, 550}});
    fight.world.grease.patches.erase(fight.world.grease.patches.begin() + 10);
    fight.run(8);
    CHECK(fight.world.grease.patches.size() == 10);
    fight.run(12);
    CHECK(fight.world.grease.patches.empty());
}

TEST_CASE("A grease fire burns enemies once however many patches they stand in, but not the fireproof", "[grease]") {
    Fight fight =
        with_fuse({.enemies = {dummy(-80), {.type = "kipper", .at = {550, 320}, .pinned = true}, dummy(0, 60)},
                   .at = {100, 550}});
    fight.run(8);
    // Three patches reach it, which light over half a second.
    CHECK(fight.damage_to(0) == Approx(40 * 1.5).margin(4));
    CHECK(fight.damage_to(1) == 0);
    CHECK(fight.damage_to(2) == 0);
}

TEST_CASE("A player's own fire and blasts light grease, and plain shots do not", "[grease]") {
    const auto [weapon, lights] =
        GENERATE(table<std::string, bool>({{"", false}, {"incinerator", true}, {"the_cauterizer", true}}));
    Fight fight = with_fuse({.weapon = weapon, .at = {150, 320}}, false);
    fight.fire_once();
    fight.run(0.5);
    CHECK((count_caught(fight) > 0) == lights);

    Fight blast = with_fuse({.enemies = {{"exploder", {400, 320}}}, .at = {400, 360}, .god = true}, false);
    blast.run_until(EventKind::hostile_blast);
    CHECK(count_caught(blast) > 0);
}

TEST_CASE("A struck brazier lights its gutter, which seeps back, and the brazier can be used again", "[grease]") {
    Fight fight = in_smokehouse({740, 400});
    const std::size_t patches = fight.world.grease.patches.size();
    fight.input.set_aim({895, 467});
    for (int use = 0; use < 2; ++use) {
        fight.fire_once();
        fight.run(1.6);
        CHECK(count_caught(fight) >= 8);
        fight.run(7);
        CHECK(count_caught(fight) == 0);
        CHECK(fight.world.grease.patches.size() == patches);
    }
    CHECK(fight.world.room().bodies.list.size() == 4);
}

TEST_CASE("Fires go out when the room is cleared, and none can be lit", "[grease]") {
    Fight fight = in_smokehouse({740, 467});
    fight.input.set_aim({895, 467});
    fight.fire_once();
    fight.run(0.6);
    REQUIRE(count_caught(fight) > 0);
    fight.world.room().cleared = true;
    fight.run(6);
    fight.fire_once();
    fight.run(2);
    CHECK(count_caught(fight) == 0);
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("In each of the Smokehouse's layouts the braziers can burn all the grease, and bar no door", "[grease]") {
    int layouts = 0;
    for (const sim::LayoutRow& layout : stock().layouts) {
        if (layout.zone != ref<sim::ZoneRow>("smokehouse")) {
            continue;
        }
        ++layouts;
        INFO(layout.id);
        Fight fight = in_smokehouse(middle);
        fight.world.setup.god = true;
        refit(fight, layout);
        const sim::Room& room = fight.world.room();
        const sim::PathField way(room, sim::door_position(room.bounds, sim::Side::north) + Vec2{0, 44}, 20);
        for (const sim::Side side : {sim::Side::east, sim::Side::south, sim::Side::west}) {
            CHECK(way.direction_from(sim::door_position(room.bounds, side) - sim::outward(side) * 44));
        }
        for (const sim::Brazier& brazier : std::get<sim::GreaseState>(fight.world.rule).braziers) {
            for (const sim::Side side : core::all_of<sim::Side>()) {
                CHECK(distance(brazier.position, sim::door_position(room.bounds, side)) > 80);
            }
        }
        sim::Grease& grease = fight.world.grease;
        CHECK(grease.patches.size() < sim::max_patches / 2);
        grease.blaze = {.pace = 4000, .life = 60};
        for (sim::GreasePatch& patch : grease.patches) {
            const auto is_by = [&](const sim::Brazier& brazier) {
                return within(brazier.position, patch.position, 60);
            };
            if (std::ranges::any_of(std::get<sim::GreaseState>(fight.world.rule).braziers, is_by)) {
                patch.lit = 0;
            }
        }
        fight.run(1.5);
        CHECK(count_caught(fight) == std::ssize(grease.patches));
    }
    CHECK(layouts >= 17);
}

TEST_CASE("The bot is told of grease that has caught, and of no other", "[grease]") {
    Fight fight = with_fuse({.at = {300, 400}});
    fight.run(0.9);
    const sim::Dangers dangers = sim::room_dangers(fight.world, stock());
    REQUIRE(dangers.size() == 1);
    CHECK(dangers[0].position == Vec2{200, 320});
    CHECK(dangers[0].bar == Vec2{75, 0});
}
