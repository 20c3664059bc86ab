#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/ids.hpp"
#include "meatslicer/storage/scenario.hpp"
#include "support.hpp"

#include <array>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

sim::Content with_mod(const fs::path& mod) {
    return load_content(source_dir() / "data", std::array{mod});
}

sim::Content with_file(const std::string& name, std::string_view bytes) {
    const ScratchDir mod;
    spill(mod.path() / name, bytes);
    return with_mod(mod.path());
}

const sim::ItemRow& item(const sim::Content& content, std::string_view id) {
    return content.items.at(content.find<sim::ItemRow>(id).index);
}

std::uint64_t outcome(const std::string& scenario, const sim::Content& content = *stock_tables()) {
    return sim::hash_world(sim::run_scenario(content, parse_scenario(scenario, "fight.json", content)).world);
}

} // namespace

TEST_CASE("an id may be typed in any case, with spaces, or as the display name") {
    const auto& items = stock_tables()->items;
    for (const char* typed : {"dead_mans_clock", "DEAD_MANS_CLOCK", "dead mans clock", " Dead Man's Clock ",
                              "Dead Man\xe2\x80\x99s Clock", "dead-mans-clock"}) {
        CHECK(items[choose_row("item", typed, items)].id == "dead_mans_clock");
    }
    CHECK(error_of([&] { choose_row("item", "ember jra", items); }) ==
          R"(unknown item "ember jra"; did you mean "ember_jar"?)");
    CHECK(error_of([&] { choose_row("item", "zzzzzzzz", items); }) == R"(unknown item "zzzzzzzz")");
    CHECK(error_of([&] { choose_row("item", "", items); }) == R"(unknown item "")");
    CHECK_SAYS(error_of([] { choose_name("skill", "x", "novice, expert"); }), "choose from novice, expert");
    CHECK_SAYS(error_of([] { choose_row("weapon", "cauterizer", stock_tables()->weapons); }), "the_cauterizer");
}

TEST_CASE("a mod changes only the keys that it gives") {
    const sim::Content& stock = *stock_tables();
    const sim::Content modded = with_file("items.json", R"([{"id": "Ember Jar", "cap": 2}])");
    CHECK(item(modded, "ember_jar").cap == 2);
    CHECK(item(modded, "ember_jar").name == "Ember Jar");
    CHECK(modded.items.size() == stock.items.size());
    CHECK_FALSE(same_tables(modded, stock));

    const sim::Rules rules = with_file("rules.json", R"({"pressure": {"range": {"high": 3}}})").rules;
    CHECK(rules.pressure.range.low == 0.6);
    CHECK(rules.pressure.range.high == 3);
    CHECK(rules.player.speed == 178);
    CHECK(same_tables(with_file("items.json", "[]"), stock));
}

TEST_CASE("the example mod adds a plain stat item with one row and an icon") {
    const fs::path example = source_dir() / "examples" / "soup_kitchen";
    UserDir nowhere({});
    const ModdedContent modded = load_modded_content(source_dir() / "data", nowhere, std::array{example});
    CHECK(modded.mods == std::vector<std::string>{"soup_kitchen"});
    REQUIRE(modded.icons.size() == 1);
    CHECK(modded.icons[0].sprite == "item/soup_bone");
    const sim::Content& content = *modded.content;
    const sim::World world =
        sim::stage(content, parse_scenario(R"({"player": {"items": {"soup_bone": 2}}})", "", content));
    CHECK(world.players[0].stat(sim::Stat::damage) == Approx(1.2 * 1.2));
}

TEST_CASE("a mod edited in Notepad reads as the clean file does") {
    const std::string clean = "[{\n\"id\": \"ember_jar\",\n\"band\": \"rare\",\n"
                              "\"effects\": [{\"stat\": \"luck\", \"add\": 0.5}]\n}]\n";
    const sim::Content expected = with_file("items.json", clean);
    for (const auto& [name, bytes] : as_people_save_it(clean)) {
        INFO(name);
        CHECK(same_tables(with_file("Items.JSON", bytes), expected));
    }
}

TEST_CASE("a wrong table is told its file, line, path and cause") {
    const std::array<std::array<std::string, 3>, 17> cases{{
        {"items.json", "[\n{\"id\": \"ember_jar\",\n \"capp\": 2}]",
         R"(items.json:3: items[0].capp: unknown key "capp"; did you mean "cap"?)"},
        {"items.json", "[{\"id\": \"ember_jar\",\r\n\"cap\": 2.5\r\n}]",
         "items.json:2: items[0].cap: expected a whole number, found 2.5"},
        {"items.json", R"([{"id": "ember_jar", "effects": [{"stat": "damge"}]}])",
         R"(items[0].effects[0].stat: unknown stat "damge"; did you mean "damage"?)"},
        {"items.json", R"([{"id": "ember_jra", "cap": 2}])", R"(did you mean "ember_jar"? (a new row needs a "name"))"},
        {"items.json", "[{\"id\": \"ember_jar\"},\n{\"id\": \"ember_jar\"}]", "is already on line 1"},
        {"items.json", R"([{"id": "ember_jar", "cap": 2, "Cap": 3}])", "the key \"Cap\" is already on line 1"},
        {"items.json", R"([{"cap": 2}])", "items[0]: a row is an object with an \"id\""},
        {"items.json", R"({"id": "ember_jar"})", "expected a list of rows"},
        {"items.json", "[\n{\"id\": \"ember_jar\"\n\"cap\": 2}]", "items.json:3: [0]: not valid JSON"},
        {"items.json", "[{\"id\": \"caf\xe9\"}]", "UTF-8"},
        {"items.json", R"([{"id": "ember_jar", "name": "Jar\u0000"}])", "items[0].name: holds a line break or another"},
        {"items.json", R"([{"id": "ember_jar", "name": ""}])", "items[0].name: is empty"},
        {"itmes.json", "[]", R"(itmes.json: unknown table "itmes"; did you mean "items"?)"},
        {"enemies.json", R"([{"id": "splitter", "young": "minis"}])", R"(unknown enemy "minis"; did you mean "mini"?)"},
        {"weapons.json", "[\n{\"id\": \"hemophage\",\n\"interval\": 0}]", "weapons.json:3: weapons[0].interval"},
        {"icons/item/ember_jar.png", "GIF89a", "ember_jar.png: not a PNG"},
        {"readme.txt", "", "holds no table"},
    }};
    for (const auto& entry : cases) {
        CHECK_SAYS(error_of([&] { with_file(entry[0], entry[1]); }), entry[2]);
    }
}

TEST_CASE("a mod can give a recipe its icon") {
    const ScratchDir scratch;
    const std::string recipe = stock_tables()->recipes.back().id;
    spill(scratch.path() / "icons" / "recipe" / (recipe + ".png"),
          slurp(source_dir() / "examples" / "soup_kitchen" / "icons" / "item" / "soup_bone.png"));
    UserDir nowhere({});
    const ModdedContent modded = load_modded_content(source_dir() / "data", nowhere, std::array{scratch.path()});
    REQUIRE(modded.icons.size() == 1);
    CHECK(modded.icons[0].sprite == "recipe/" + recipe);
}

TEST_CASE("a broken mod is skipped whole, with its message, and the others stand in order") {
    const ScratchDir scratch;
    UserDir user(scratch.path());
    spill(user.mods() / "a" / "items.json", R"([{"id": "ember_jar", "cap": 2, "name": "Jar of Coals"}])");
    spill(user.mods() / "b" / "enemies.json", R"([{"id": "runner", "hp": 1}])");
    spill(user.mods() / "b" / "items.json", "[\n{\"id\": \"ember_jar\", \"cap\": \"many\"}]");
    spill(scratch.path() / "c" / "items.json", R"([{"id": "ember_jar", "cap": 4}])");
    const ModdedContent modded =
        load_modded_content(source_dir() / "data", user, std::array{scratch.path() / "c" / ""});
    const sim::Content& content = *modded.content;
    CHECK(modded.mods == std::vector<std::string>{"a", "c"});
    CHECK(item(content, "ember_jar").cap == 4);
    CHECK(item(content, "ember_jar").name == "Jar of Coals");
    CHECK(content[content.find<sim::EnemyRow>("runner")].hp == 12);
    CHECK(notices_of(user) == "The mod \"b\" is skipped. " + (fs::path("b") / "items.json").string() +
                                  ":2: items[0].cap: expected a whole number, found \"many\"\n");
}

TEST_CASE("a scenario reads the same however it was saved, and the seeds 1 and \"1\" are one") {
    const std::string clean = R"({"seed": 1,
        "player": {"weapon": "hemophage", "items": {"ember_jar": 2}, "perks": ["sharpened"]},
        "enemies": [{"type": "shambler", "pinned": true}],
        "input": [{"ticks": 40, "aim": [600, 320], "fire": true}]})";
    const std::uint64_t expected = outcome(clean);
    for (const auto& [name, bytes] : as_people_save_it(clean)) {
        INFO(name);
        CHECK(outcome(bytes) == expected);
    }
    CHECK(outcome(replaced(clean, "1,", "\"1\",")) == expected);
    CHECK(outcome(replaced(clean, "1,", "1.0,")) == expected);
    CHECK(outcome(replaced(clean, "1,", "2,")) != expected);
}

TEST_CASE("a scenario past a limit is refused by name") {
    const auto refusal = [](const std::string& text) { return error_of([&] { outcome(text); }); };
    CHECK_SAYS(refusal(std::string(100'000, '[')), "nested deeper than the limit of 32");
    CHECK_SAYS(refusal(std::string(5 << 20, ' ')), "larger than the limit");
    CHECK_SAYS(refusal(R"({"floor": 0})"), "fight.json:1: floor: expected 1 to 9999, found 0");
    CHECK_SAYS(refusal(R"({"pressure": 1e999})"), "too big");
    CHECK_SAYS(refusal(R"({"input": [{"ticks": 20000000}], "repeat": 20000000})"), "ticks in all");
    CHECK_SAYS(refusal(R"({"input": [{"move": [1]}]})"), "input[0].move: expected a list of 2 numbers");
    CHECK_SAYS(refusal(R"({"player": {"perks": [null]}})"), "player.perks[0]");
    CHECK_SAYS(refusal(R"({"player": {"items": {"ember_jar": -1}}})"), "player.items.ember_jar: expected 0 to");
    std::string crowd = R"({"enemies": [)";
    for (int count = 0; count <= sim::max_enemies; ++count) {
        crowd += "{},";
    }
    CHECK_SAYS(refusal(crowd + "]}"), "enemies: a room holds at most 128");
}
