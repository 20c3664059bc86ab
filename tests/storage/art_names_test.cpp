// The expected names are those that release 1.0 chose for the same rows.
#include "meatslicer/storage/content.hpp"
#include "storage/reflect/convert.hpp"
#include "storage/tables/tables.hpp"
#include "support.hpp"

#include <fmt/format.h>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

/// Each text is one row, in a mod of its own.
sim::Content with_rows(const std::string& table, std::vector<std::string> rows) {
    for (std::string& row : rows) {
        row = fmt::format("[\n{}]", row);
    }
    return with_mods(table, rows);
}

std::string new_row(std::string_view keys) {
    return fmt::format(R"({{"id": "new", "name": "New", {}}})", keys);
}

std::string enemy_names(const sim::Content& content, std::string_view id = "new") {
    const sim::EnemyRow& row = content.enemies.at(content.find<sim::EnemyRow>(id).index);
    return fmt::format("{} {} {}", row.art, row.art_radius, row.voice);
}

std::string weapon_names(const sim::Content& content, std::string_view id = "new") {
    const sim::WeaponRow& row = content.weapons.at(content.find<sim::WeaponRow>(id).index);
    const bool held = row.drain > 0 || row.delivery == sim::Delivery::grind;
    return fmt::format("{} {} {}", row.art, row.shot_art, held ? row.held_voice : row.voice);
}

/// As the tables come back from a save, into a game with no mods. Release 1.0 stored none of the names.
sim::Content reopened(const sim::Content& content, bool from_first_release) {
    Node stored = to_node(value_of(content), Catalogue(value_of(content)));
    for (const char* table : {"enemies", "weapons", "bosses"}) {
        for (Node& row : stored.find(table)->children) {
            std::erase_if(row.children, [&](const Node& member) {
                return from_first_release && lists_name("art, art_radius, shot_art, voice, held_voice", member.key);
            });
        }
    }
    complete_tables(stored, *stock_tables());
    return read_tables(stored, true);
}

/// Checks on the way that an old save with these mods gets the same names.
sim::Content with_old_rows(const std::string& table, const std::vector<std::string>& rows) {
    sim::Content content = with_rows(table, rows);
    CHECK(same_tables(reopened(content, true), content));
    return content;
}

} // namespace

TEST_CASE("a new enemy borrows from the first stock enemy with its behaviour") {
    const auto names = [](std::string_view keys) { return enemy_names(with_old_rows("enemies", {new_row(keys)})); };
    CHECK(names(R"("radius": 40)") == "shambler 18 shambler");
    CHECK(names(R"("Behaviour": "Guard")") == "bulwark 23 bulwark");
    CHECK(names(R"("behaviour": "brood")") == "brood_sac 22 brood_sac");
}

TEST_CASE("a new weapon borrows by its delivery, and by whether it is held") {
    const auto names = [](std::string_view keys) { return weapon_names(with_old_rows("weapons", {new_row(keys)})); };
    CHECK(names(R"("damage": 5)") == "ribcage_repeater bone_popper bone_popper");
    CHECK(names(R"("drain": 5)") == "ribcage_repeater bone_popper the_cauterizer");
    CHECK(names(R"("delivery": "grind")") == "red_right_hand red_right_hand red_right_hand");
    CHECK(names(R"("delivery": "jar")") == "swarm_jar swarm_jar swarm_jar");
    CHECK(names(R"("delivery": "sweep", "drain": 5)") == "cleaver_cadence cleaver_cadence the_cauterizer");
}

TEST_CASE("a new boss borrows Bone Saw's voice, whatever its kit") {
    const std::string kit = R"("kit": {"auger_prime": {}})";
    CHECK(with_old_rows("bosses", {new_row(kit)}).bosses.back().voice == "bone_saw");
    CHECK(with_rows("bosses", {new_row(R"("voice": "The Scald")")}).bosses.back().voice == "the_scald");
}

TEST_CASE("a stock row that a mod changes keeps its names, and lends as it did before") {
    const sim::Content enemies =
        with_old_rows("enemies", {R"({"id": "shambler", "behaviour": "guard", "radius": 30})", new_row(R"("hp": 5)")});
    CHECK(enemy_names(enemies, "shambler") == "shambler 18 shambler");
    CHECK(enemy_names(enemies) == "shambler 18 shambler");

    const sim::Content weapons =
        with_old_rows("weapons", {R"({"id": "hemophage", "drain": 3})", R"({"id": "bile_blunderbuss", "drain": 0})",
                                  R"({"id": "the_cauterizer", "drain": 0, "delivery": "bomb"})",
                                  R"({"id": "gut_hook", "delivery": "grind", "reach": 50})"});
    CHECK(weapon_names(weapons, "hemophage") == "hemophage hemophage the_cauterizer");
    CHECK(weapon_names(weapons, "bile_blunderbuss") == "bile_blunderbuss bile_blunderbuss bone_popper");
    CHECK(weapon_names(weapons, "the_cauterizer") == "the_cauterizer the_cauterizer flesh_masher");
    CHECK(weapon_names(weapons, "gut_hook") == "gut_hook gut_hook red_right_hand");
}

TEST_CASE("what is borrowed follows a later mod's change of behaviour") {
    CHECK(enemy_names(with_rows("enemies", {new_row(R"("hp": 5)"), R"({"id": "new", "behaviour": "guard"})"})) ==
          "bulwark 23 bulwark");
}

TEST_CASE("art brings its own radius or shot, unless the row gives one") {
    const auto names = [](std::string_view keys) { return enemy_names(with_rows("enemies", {new_row(keys)})); };
    CHECK(names(R"("art": "Brood Sac")") == "brood_sac 22 shambler");
    CHECK(names(R"("art": "mini", "art_radius": 9, "voice": "runner")") == "mini 9 runner");
    CHECK(names(R"("extends": "runner")") == "runner 15 runner");
    CHECK(names(R"("extends": "runner", "art": "bulwark")") == "bulwark 23 runner");
    CHECK(enemy_names(with_rows("enemies", {R"({"id": "mini", "art": "bulwark"})"}), "mini") == "bulwark 23 mini");
    CHECK(weapon_names(with_rows("weapons", {new_row(R"("art": "gut_hook")")})) == "gut_hook gut_hook bone_popper");
    CHECK(weapon_names(with_rows("weapons", {new_row(R"("shot_art": "hemophage", "art": "gut_hook")")})) ==
          "gut_hook hemophage bone_popper");
}

TEST_CASE("a mod that names what does not exist is refused") {
    const auto refusal = [](const char* table, std::string_view keys) {
        return error_of([&] { with_rows(table, {new_row(keys)}); });
    };
    CHECK_SAYS(refusal("enemies", R"("art": "runer")"),
               R"(enemies.json:2: enemies[0].art: unknown art "runer"; did you mean "runner"?)");
    CHECK_SAYS(refusal("enemies", R"("voice": "")"), R"(enemies[0].voice: unknown voice "")");
    CHECK_SAYS(refusal("enemies", R"("voice": null)"), "expected a name in quotes");
    CHECK_SAYS(refusal("enemies", R"("art_radius": 0)"), "enemies.json:2: enemies[0].art_radius: expected 1 to 1000");
    CHECK_SAYS(refusal("weapons", R"("shot_art": "laser")"), R"(unknown shot_art "laser")");
    CHECK_SAYS(refusal("weapons", R"("voice": "the_cauterizer")"), "is a held_voice, not a voice");
    CHECK_SAYS(refusal("bosses", R"("voice": "runner")"), R"(bosses.json:2: bosses[0].voice: unknown voice)");
}

TEST_CASE("a stock row may not borrow") {
    const ScratchDir data;
    fs::copy(source_dir() / "data", data.path());
    const std::string enemies = slurp(data.path() / "enemies.json");
    spill(data.path() / "enemies.json", replaced(enemies, R"("art": "runner", )", ""));
    CHECK_SAYS(error_of([&] { load_content(data.path()); }), R"(enemies[1]: one of the game's own rows needs "art")");
}

TEST_CASE("stored tables keep the names that exist, and borrow for the others") {
    sim::Content content = with_rows("enemies", {new_row(R"("behaviour": "guard", "art": "mini", "art_radius": 9)")});
    CHECK(same_tables(reopened(content, false), content));
    content.enemies.back().art = "from_a_later_release";
    content.enemies.back().voice = "";
    content.enemies[content.find<sim::EnemyRow>("runner").index].art_radius = 0;
    content.weapons[content.find<sim::WeaponRow>("gut_hook").index].voice = "the_cauterizer";
    const sim::Content stored = reopened(content, false);
    CHECK(enemy_names(stored) == "bulwark 23 bulwark");
    CHECK(enemy_names(stored, "runner") == "runner 15 runner");
    CHECK(weapon_names(stored, "gut_hook") == "gut_hook gut_hook gut_hook");
}

TEST_CASE("the rows of a format 1 replay get their own names") {
    const auto content =
        read_replay(source_dir() / "tests/fixtures/format_1/descent.msreplay", *stock_tables()).content;
    CHECK(enemy_names(*content, "mini") == "mini 14 mini");
    CHECK(weapon_names(*content, "bile_blunderbuss") == "bile_blunderbuss bile_blunderbuss bile_blunderbuss");
    CHECK(content->bosses.back().voice == "the_foreman");
}

TEST_CASE("a new enemy with a zone's behaviour borrows its figures, and comes to every mode's waves") {
    const sim::Content content = with_rows(
        "enemies", {new_row(R"("behaviour": "prod")"), R"({"id": "bull", "name": "Bull", "behaviour": "charge"})"});
    const sim::EnemyRow& prodder = content[content.find<sim::EnemyRow>("new")];
    CHECK(prodder.salvo.size() == 1);
    CHECK(prodder.first_delay.low > 0);
    CHECK(prodder.weight > 0);
    CHECK((!prodder.extra && !prodder.zone));
    const sim::EnemyRow& bull = content[content.find<sim::EnemyRow>("bull")];
    CHECK((bull.dash.speed > 0 && bull.recovery > 0 && bull.art == "ramrod"));
}
