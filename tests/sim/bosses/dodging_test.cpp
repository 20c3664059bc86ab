#include "sim/bosses/dodger.hpp"

#include "meatslicer/sim/staging.hpp"
#include "sim/bosses/routines.hpp"
#include "support/fight.hpp"

#include <fmt/ranges.h>
#include <map>

using namespace meatslicer;
using namespace meatslicer::test;

namespace {

using Names = std::set<std::string>;

/// For each floor of Contract on which the boss may come, a seed that brings it.
std::map<int, std::string> floors_of(sim::BossRef boss) {
    constexpr int seeds = 60;
    const sim::ModeRef mode = ref<sim::ModeRow>("contract");
    std::map<int, std::string> floors;
    for (int seed = 0; seed < seeds; ++seed) {
        sim::World world;
        world.setup.mode = mode;
        world.seed = core::hash_text(std::to_string(seed));
        for (int floor = 1; floor <= stock()[mode].final_floor; ++floor) {
            if (sim::boss_of_floor(world, stock(), floor) == boss) {
                floors.emplace(floor, std::to_string(seed));
            }
        }
    }
    return floors;
}

/// One in each phase, and one enraged.
std::set<double> healths_of(const sim::BossRow& row) {
    constexpr double just_under = 0.01;
    std::set<double> healths{1, row.enrage_below - just_under};
    if (const sim::Routine* routine = routine_of(row)) {
        for (const sim::BossPhase& phase : routine->phases) {
            healths.insert(phase.below < 1 ? phase.below - just_under : 1);
        }
    } else if (const auto* foreman = std::get_if<sim::ForemanKit>(&row.kit)) {
        for (const sim::Shift& shift : foreman->shifts) {
            healths.insert(shift.below < 1 ? shift.below - just_under : 1);
        }
    }
    return healths;
}

int tier_on(sim::BossRef boss, int floor, const std::string& seed) {
    sim::World world =
        sim::start_run(stock(), {.seed = seed, .mode = ref<sim::ModeRow>("contract"), .start_floor = floor});
    sim::add_boss(world, stock(), boss);
    return world.boss ? world.boss->tier : 0;
}

/// Those that it has by this tier.
Names patterns_of(const sim::BossRow& row, int tier) {
    if (const auto* scald = std::get_if<sim::ScaldKit>(row.revised_kit ? &*row.revised_kit : &row.kit);
        scald != nullptr && tier >= scald->ring.back().from_tier) {
        return {"pools", "ring", "ring x2"};
    }
    if (const auto* father = std::get_if<sim::PlateFatherKit>(&row.kit);
        father != nullptr && tier < father->ring.back().from_tier) {
        return {"fires", "ring"};
    }
    if (const sim::Routine* routine = routine_of(row)) {
        Names names;
        for (const sim::BossPattern& pattern : routine->patterns) {
            names.insert(pattern.name);
        }
        return names;
    }
    const std::map<std::string, Names> unwritten{
        {"bone_saw", {"charge", "fan"}},
        {"gore_crown", {"fan", "ring", "summon"}},
        {"knife_floor_crawl", {"charge", "knives"}},
        {"veal_mother", {"fan", "ring", "summon"}},
        {"the_flenser", {"blink"}},
        {"hook_choir", {"fan", "hooks", "summon"}},
        {"plate_father", {"fires", "ring x2"}},
        {"auger_prime", {"beam"}},
        {"the_scald", {"pools", "ring"}},
        {"the_foreman", {"bolts", "charge", "hands", "line", "saws", "stamps", "whistle"}}};
    return unwritten.at(row.id);
}

} // namespace

TEST_CASE("Every pattern of every boss in Contract can be walked out of", "[bosses][dodging][long]") {
    const sim::BossRow& row = stock().bosses.at(GENERATE(range<std::size_t>(0, stock().bosses.size())));
    DYNAMIC_SECTION(row.id) {
        const sim::BossRef boss = stock().ref_to(row);
        Names met;
        Names expected;
        const std::map<int, std::string> floors = floors_of(boss);
        REQUIRE_FALSE(floors.empty());
        for (const auto& [floor, seed] : floors) {
            expected.merge(patterns_of(row, tier_on(boss, floor, seed)));
            for (const double health : healths_of(row)) {
                Dodges dodges = try_to_dodge(stock(), {ref<sim::ModeRow>("contract"), boss, floor, seed, health});
                met.merge(dodges.met);
                INFO(row.id << " on floor " << floor << " at " << health);
                CHECK(dodges.failed == Names{});
            }
        }
        CHECK(met == expected);
    }
}

TEST_CASE("The search fails a ring with no gap, and The Flenser's unrevised fan", "[bosses][dodging]") {
    sim::Content content = stock();
    const sim::ModeRef contract = ref<sim::ModeRow>("contract");
    const sim::BossRef goat = ref<sim::BossRow>("judas_goat");
    sim::Routine& routine = std::get<sim::JudasGoatKit>(content.bosses[goat.index].kit).routine;
    routine.phases = {{.order = {"toll"}}};
    sim::Volley& ring = routine.patterns.front().steps.front().salvo.front();
    ring.missing = {};
    ring.count = {.base = 120};
    ring.speed = 500;
    CHECK(try_to_dodge(content, {contract, goat, 3, floors_of(goat).at(3)}).failed ==
          Names{"toll, by a wall", "toll, far", "toll, near"});

    const sim::BossRef flenser = ref<sim::BossRow>("the_flenser");
    content.bosses[flenser.index].revised_kit.reset();
    CHECK_FALSE(try_to_dodge(content, {contract, flenser, 5, "1", 0.3}).failed.empty());
}

TEST_CASE("In Contract, a plain step aside once The Flenser has arrived clears its fan", "[bosses][dodging]") {
    constexpr double reaction = 0.3;
    const std::string mode = GENERATE("contract", "descent");
    Fight fight({.boss = {{GENERATE(1.0, 0.3), ref<sim::BossRow>("the_flenser")}}, .floor = 5, .mode = mode});
    fight.enemy().speed = 0;
    fight.run_until([&] { return fight.enemy().stance == sim::Stance::gone; });
    fight.run(reaction);
    fight.input.set_move(core::right_of(fight.enemy().facing));
    fight.run(1.1);
    CHECK(fight.count(sim::EventKind::boss_attack) >= 2);
    CHECK((fight.world.log.damage_taken == 0) == (mode == "contract"));
}
