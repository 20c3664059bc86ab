#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/words/describe.hpp"
#include "meatslicer/words/figures.hpp"
#include "meatslicer/words/preview.hpp"
#include "meatslicer/words/stat_lines.hpp"
#include "sim/arsenal/trial.hpp"

#include <fmt/format.h>

#include <cctype>

namespace meatslicer::test::arsenal {
namespace {

using Phrases = std::vector<std::string>;

sim::World run_of(std::string_view mode, int floor = 1) {
    return sim::start_run(stock(), {.seed = "WORDS", .mode = ref<sim::ModeRow>(mode), .start_floor = floor});
}

std::string sheet_of(const sim::World& world) {
    std::string sheet;
    for (const words::StatLine& line : words::stat_lines(world, stock(), world.players[0])) {
        sheet += fmt::format("{} {}; ", line.name, line.figure);
    }
    return sheet;
}

std::string preview_of(const sim::World& world, std::string_view perk) {
    const words::Change change =
        words::preview(world, stock(), world.players[0], sim::PerkOffer{ref<sim::PerkRow>(perk)}).at(0);
    return fmt::format("{} {} to {}", change.name, change.before, change.after);
}

/// Every phrase that a card can show.
Phrases all_phrases() {
    const sim::Content& content = stock();
    Phrases all;
    const auto add = [&all](const Phrases& more) { all.insert(all.end(), more.begin(), more.end()); };
    for (const sim::ItemRow& row : content.items) {
        add(words::describe(content, content.ref_to(row)));
        add(words::describe_held(content, row.effects, row.grant, row.cap));
    }
    const sim::ModeRow& contract = content[ref<sim::ModeRow>("contract")];
    for (const sim::PerkRow& row : content.perks) {
        for (int strength = -1; strength < std::ssize(contract.perk_strengths); ++strength) {
            add(words::describe(content, contract, {content.ref_to(row), strength}));
        }
    }
    for (const sim::WeaponRow& row : content.weapons) {
        add(words::describe(content, content.ref_to(row)));
    }
    for (const sim::ActiveRow& row : content.actives) {
        all.push_back(words::describe(content, content.ref_to(row)));
    }
    return all;
}

} // namespace

TEST_CASE("A description gives one phrase for each effect, with the row's own figure", "[items][descriptions]") {
    const auto phrases = [](std::string_view id) { return words::describe(stock(), ref<sim::ItemRow>(id)); };
    CHECK(phrases("marrow_glut") == Phrases{"+20% damage", "−10% fire rate"});
    CHECK(phrases("blood_debt") == Phrases{"+35% damage", "−1 max HP"});
    CHECK(phrases("abattoir_engine") == Phrases{"+100% pressure gain", "+50% score", "+50% luck with drops"});
    CHECK(phrases("vampire_dentures") == Phrases{"12% chance that a kill heals you"});
    for (const sim::ItemRow& row : stock().items) {
        INFO(row.id);
        CHECK(phrases(row.id).size() >= std::max<std::size_t>(1, row.effects.size()));
        for (const std::string& phrase : phrases(row.id)) {
            CHECK(phrase.find('{') == std::string::npos);
        }
    }
    for (const sim::ActiveRow& row : stock().actives) {
        INFO(row.id);
        CHECK(words::describe(stock(), stock().ref_to(row)).find('{') == std::string::npos);
    }
}

TEST_CASE("A preview says when pierce, bounce or homing will become damage", "[items][descriptions]") {
    const auto last_change = [](std::string_view weapon) {
        const sim::World world = Fight({.weapon = weapon}).world;
        return words::preview(world, stock(), world.players[0], ref<sim::ItemRow>("ricochet_ribs")).back();
    };
    CHECK(last_change("cleaver_cadence").after == "106%");
    CHECK(last_change("hemophage").name == "Wall bounces");
}

TEST_CASE("A figure is rounded as a person would, but never to nothing or to a certainty", "[descriptions]") {
    CHECK(words::percent(0.157625) == "16%");
    CHECK(words::percent(0.031) == "3%");
    CHECK(words::percent(0.035) == "3.5%");
    CHECK(words::percent(0.004) == "0.4%");
    CHECK(words::percent(0.00002) == "0.002%");
    CHECK(words::percent(0.997) == "99%");
    CHECK(words::percent(1) == "100%");
    CHECK(words::percent(0) == "0%");
    CHECK(words::number(4.5) == "4.5");
    CHECK(words::number(11.11) == "11");
    CHECK(words::seconds(0.15) == "0.15\u00a0s");
    CHECK(words::paces(105) == "3.5\u00a0paces");
}

TEST_CASE("No card has jargon, a slot left open or a decimal that nobody would say", "[descriptions]") {
    for (const std::string& phrase : all_phrases()) {
        INFO(phrase);
        for (const char* jargon : {"rating", "px", "(", "{", "pull", "orbital", "nova", "volley", "+0%", " 0%"}) {
            CHECK(phrase.find(jargon) == std::string::npos);
        }
        const std::size_t sign = phrase.find('%');
        const bool has_tenths = sign != std::string::npos && sign >= 3 && phrase[sign - 2] == '.';
        CHECK_FALSE((has_tenths && sign >= 4 && std::isdigit(static_cast<unsigned char>(phrase[sign - 4])) != 0));
    }
    const sim::ModeRow& contract = stock()[ref<sim::ModeRow>("contract")];
    CHECK(words::describe(stock(), contract, {ref<sim::PerkRow>("deadeye"), 1}) == Phrases{"+16% shot speed"});
}

TEST_CASE("What is held is described by its total, up to the stat's cap", "[descriptions]") {
    const auto held = [](std::string_view id, int tier) {
        const sim::ItemRow& row = stock()[ref<sim::ItemRow>(id)];
        return words::describe_held(stock(), row.effects, row.grant, tier);
    };
    CHECK(held("hollow_points", 2) == Phrases{"+56% damage"});
    CHECK(held("split_tongue", 1) == Phrases{"1 more shot alongside"});
    CHECK(held("split_tongue", 3) == Phrases{"3 more shots alongside"});
    CHECK(held("ember_jar", 5) == Phrases{"90% chance to set enemies on fire"});
    CHECK(held("iron_stomach", 3) == Phrases{"+3 max HP"});
}

TEST_CASE("Both ways of stunning read as the one chance that the rules roll", "[descriptions]") {
    sim::World world = run_of("descent");
    const sim::PerkOffer weave{ref<sim::PerkRow>("sinew_weave")};
    CHECK(words::describe(stock(), stock().modes.front(), weave) == Phrases{"3% chance to stun"});
    sim::add_item(world, stock(), world.players[0], ref<sim::ItemRow>("sledge_rounds"));
    CHECK(preview_of(world, "sinew_weave") == "Chance to stun 8% to 11%");
    for (int pick = 0; pick < 30; ++pick) {
        sim::add_perk(world, stock(), world.players[0], weave);
    }
    // 8% + 0.93 / 1.93, and then 8% + 0.961 / 1.961.
    CHECK(preview_of(world, "sinew_weave") == "Chance to stun 56% to 57%");
    for (int pick = 0; pick < 30; ++pick) {
        sim::add_perk(world, stock(), world.players[0], weave);
    }
    CHECK(sheet_of(world).ends_with("Chance to stun 58%; "));
}

TEST_CASE("A mode's tuning is in neither the stat sheet nor a preview", "[descriptions]") {
    const std::string plain = sheet_of(run_of("descent"));
    CHECK(plain == "Damage 100%; Fire rate 100%; Range 100%; Shot speed 100%; Move speed 100%; Critical chance 5%; "
                   "Critical damage 200%; Luck 0%; ");
    for (const char* mode : {"contract", "boss_gauntlet"}) {
        for (const int floor : {1, 7, 12}) {
            CAPTURE(mode, floor);
            sim::World world = run_of(mode, floor);
            std::erase_if(world.holdings, [](const sim::Holding& holding) { return holding.floor == 0; });
            sim::derive_stats(world, stock());
            CHECK(sheet_of(world) == plain + "Ammo a kill 20%; ");
            CHECK(preview_of(world, "bloodrush") == "XP 100% to 110%");
            sim::add_item(world, stock(), world.players[0], ref<sim::ItemRow>("meat_grinder"));
            CHECK(sheet_of(world) == plain + "Extra HP lost a hit 1; Ammo a kill 20%; ");
        }
    }
}

} // namespace meatslicer::test::arsenal
