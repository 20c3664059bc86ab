#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/schema.hpp"
#include "storage/json/json.hpp"
#include "storage/reflect/convert.hpp"
#include "support.hpp"

#include <fmt/format.h>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

sim::Content with_stock_modes(const std::string& rows) {
    const ScratchDir data;
    fs::copy(source_dir() / "data", data.path());
    spill(data.path() / "modes.json", rows);
    return load_content(data.path());
}

std::string refusal(const std::string& enemies) {
    return error_of([&] { with_mods("enemies", {enemies}); });
}

template <class Row>
Row row(const sim::Content& content, std::string_view id) {
    REQUIRE(content.find<Row>(id));
    return content[content.find<Row>(id)];
}

constexpr auto enemy = row<sim::EnemyRow>;
constexpr auto weapon = row<sim::WeaponRow>;
constexpr auto mode = row<sim::ModeRow>;

/// Rows have no `==`. The stock catalogue serves, since these rows name only stock rows.
template <class Row>
bool same_but_for_id(Row copy, const Row& parent) {
    const Catalogue catalogue(value_of(*stock_tables()));
    copy.id = parent.id;
    return json_line(to_node(value_of(copy), catalogue)) == json_line(to_node(value_of(parent), catalogue));
}

} // namespace

TEST_CASE("Daily Cut is Contract with the date's butcher") {
    sim::ModeRow daily = mode(*stock_tables(), "daily_cut");
    const sim::ModeRow contract = mode(*stock_tables(), "contract");
    CHECK((daily.name == "Daily Cut" && daily.daily && !daily.picks_butcher));
    daily.name = contract.name;
    daily.text = contract.text;
    daily.daily = false;
    daily.picks_butcher = true;
    CHECK(same_but_for_id(daily, contract));
}

TEST_CASE("a mod that changes Contract leaves Daily Cut alone") {
    const sim::Content content = with_mods("modes", {R"([{"id": "contract", "dash_reach": 3, "effects": []}])"});
    CHECK(mode(content, "contract").dash_reach == 3);
    CHECK(same_but_for_id(mode(content, "daily_cut"), mode(*stock_tables(), "daily_cut")));
}

TEST_CASE("a row that only extends another is a copy of it, zeros included") {
    const sim::Content guns = with_mods("weapons", {R"([{"id": "copy", "extends": "bone_popper"}])"});
    CHECK(same_but_for_id(weapon(guns, "copy"), weapon(guns, "bone_popper")));
    const sim::Content bosses = with_mods("bosses", {R"([{"id": "copy", "extends": "the_scald"}])"});
    CHECK(same_but_for_id(bosses.bosses.back(), row<sim::BossRow>(bosses, "the_scald")));
    const sim::LayoutRow& layout = stock_tables()->layouts.back();
    const sim::Content rooms = with_mods("layouts", {fmt::format(R"([{{"id": "copy", "extends": "{}"}}])", layout.id)});
    CHECK(rooms.layouts.back().id == "copy");
    CHECK(same_but_for_id(rooms.layouts.back(), layout));
}

TEST_CASE("its own keys merge over the copy, in any letter case") {
    const sim::Content content = with_mods("enemies", {R"([
        {"id": "Hoser", "EXTENDS": "Spitter", "name": "Hoser", "Move": {"Count": 5}, "distance": {"high": 300}}])"});
    const sim::EnemyRow spitter = enemy(*stock_tables(), "spitter");
    sim::EnemyRow wanted = spitter;
    wanted.name = "Hoser";
    wanted.move.count = 5;
    wanted.distance.high = 300;
    CHECK(same_but_for_id(enemy(content, "hoser"), wanted));
    CHECK(same_but_for_id(enemy(content, "spitter"), spitter));

    const sim::Content modes = with_mods("modes", {R"([
        {"id": "easy", "extends": "contract", "effects": [{"stat": "damage", "multiply": 2}]}])"});
    CHECK(mode(modes, "easy").effects.size() == 1);
}

TEST_CASE("the copy is of the parent as it stands then") {
    const sim::Content content = with_mods("enemies", {R"([{"id": "runner", "hp": 101}])", R"([
        {"id": "early", "extends": "runner"}, {"id": "runner", "hp": 102}, {"id": "late", "extends": "runner"}])",
                                                       R"([{"id": "runner", "hp": 103}])"});
    CHECK(enemy(content, "early").hp == 101);
    CHECK(enemy(content, "late").hp == 102);
}

TEST_CASE("a parent may come later in the file, and the rows keep their order") {
    const sim::Content content = with_mods("enemies", {R"([
        {"id": "third", "extends": "second", "xp": 3, "move": {"count": 4}},
        {"id": "second", "extends": "first", "hp": 77},
        {"id": "first", "name": "First", "behaviour": "spit", "touch": 2, "Move": {"interval": 7, "life": 1}}])"});
    const sim::EnemyRow third = content.enemies.at(stock_tables()->enemies.size());
    CHECK((third.id == "third" && third.xp == 3 && third.hp == 77 && third.touch == 2));
    CHECK((third.move.count == 4 && third.move.interval == 7));
    CHECK(content.enemies.back().id == "first");

    const sim::Content stock = with_stock_modes(
        R"([{"id": "descent", "extends": "later", "name": "Descent"}, {"id": "later", "name": "L", "dash_reach": 2}])");
    CHECK((stock.modes[0].id == "descent" && stock.modes[0].dash_reach == 2));
}

TEST_CASE("a copy has what its parent borrowed, and borrows for itself only if it works in another way") {
    const sim::Content content = with_mods("enemies", {R"([
        {"id": "parent", "name": "Parent", "behaviour": "spit"},
        {"id": "child", "extends": "parent", "hp": 9, "weight": 1, "move": {"count": 4}}])"});
    const sim::EnemyRow spitter = enemy(content, "spitter");
    CHECK(enemy(content, "child").speed == spitter.speed);
    CHECK(enemy(content, "child").move.interval == spitter.move.interval);
    CHECK(enemy(content, "child").move.count == 4);

    const sim::Content arms = with_mods("weapons", {R"([{"id": "axe", "extends": "gut_hook", "delivery": "sweep"}])"});
    CHECK(weapon(arms, "axe").reach == weapon(arms, "cleaver_cadence").reach);
    CHECK(weapon(arms, "axe").damage == weapon(arms, "gut_hook").damage);
}

TEST_CASE("a wrong extends is refused at its line") {
    CHECK_SAYS(refusal("[{\"id\": \"runer2\",\n\"extends\": \"runer\"}]"),
               R"(enemies.json:2: enemies[0].extends: unknown enemy "runer"; did you mean "runner"?)");
    CHECK_SAYS(refusal("[{\"id\": \"a\",\n\"extends\": \"A\"}]"),
               "enemies.json:2: enemies[0].extends: a row cannot extend itself");
    CHECK_SAYS(refusal(R"([{"id": "a", "extends": "b"},
                           {"id": "b", "extends": "c"},
                           {"id": "c", "extends": "b"}])"),
               R"(enemies.json:3: enemies[2].extends: "b" leads back to this row)");
    CHECK_SAYS(refusal("[{\"id\": \"runner\",\n\"extends\": \"mini\"}]"),
               R"(enemies.json:2: enemies[0].extends: "runner" already exists)");
    CHECK_SAYS(refusal(R"([{"id": "a", "extend": "mini"}])"), R"(unknown key "extend"; did you mean "extends"?)");
    CHECK_SAYS(refusal(R"([{"id": "a", "extends": ""}])"), R"(unknown enemy "")");
    for (const char* value : {"3", "null", "true", R"(["mini"])", "{}"}) {
        CHECK_SAYS(refusal(fmt::format(R"([{{"id": "a", "extends": {}}}])", value)),
                   "enemies.json:1: enemies[0].extends: expected the id of a row in quotes");
    }
    CHECK_SAYS(refusal(R"([{"id": "a", "name": "A", "distance": [1, 2, 3]},
                           {"id": "b", "extends": "a", "distance": {"low": 1}}])"),
               "enemies.json:1: enemies[0].distance: expected a list of 2");
    CHECK_SAYS(error_of([] { with_stock_modes(R"([{"id": "a", "extends": "b"}, {"id": "b", "extends": "a"}])"); }),
               "modes.json:1: modes[1].extends: \"a\" leads back");
}

TEST_CASE("a small file cannot fill the memory with copies") {
    std::string rows = fmt::format(R"([{{"id": "big", "name": "Big", "text": [{}0]}})", [] {
        std::string zeros;
        for (int count = 0; count < 10'000; ++count) {
            zeros += "0,";
        }
        return zeros;
    }());
    for (int count = 0; count < 100; ++count) {
        rows += fmt::format(R"(, {{"id": "copy_{}", "extends": "big"}})", count);
    }
    CHECK_SAYS(refusal(rows + "]"), "limit of 64 MiB");
}

TEST_CASE("the schema of every table of rows has the key") {
    for (const char* table :
         {"weapons", "items", "perks", "actives", "enemies", "bosses", "butchers", "modes", "twists", "layouts"}) {
        CHECK_SAYS(json_schema(table), "\"extends\"");
    }
    for (const char* other : {"rules", "stats", "scenario", "settings"}) {
        CHECK(json_schema(other).find("\"extends\"") == std::string::npos);
    }
}
