// A mod may use any name that a stock row uses, so each must exist. art_coverage_test.cpp holds `art`.
#include "meatslicer/storage/content.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"
#include "view/effects/weapon_looks.hpp"

using namespace meatslicer;

TEST_CASE("every voice in the tables is baked", "[sound]") {
    const sim::Content content = storage::load_content(test::source_dir() / "data");
    std::vector<std::string> files;
    const auto add_effect = [&](const std::string& name) { files.push_back("sfx/" + name + "_0.ogg"); };
    for (const sim::WeaponRow& weapon : content.weapons) {
        add_effect("fire_" + weapon.voice);
        add_effect("hold_" + weapon.held_voice);
    }
    for (const sim::EnemyRow& enemy : content.enemies) {
        add_effect("tell_" + enemy.voice);
        add_effect("death_" + enemy.voice);
    }
    for (const sim::BossRow& boss : content.bosses) {
        for (const char* family : {"roar_", "strike_"}) {
            add_effect(family + boss.voice);
        }
        files.push_back("music/" + boss.voice + ".ogg");
    }
    std::erase_if(
        files, [](const std::string& file) { return std::filesystem::exists(test::source_dir() / "assets" / file); });
    CHECK(files == std::vector<std::string>{});
}

TEST_CASE("every shot_art in the tables is a look, and another name is reported", "[art]") {
    sim::Content content = storage::load_content(test::source_dir() / "data");
    const platform::Sprites sprites(test::source_dir() / "assets");
    const view::WeaponLooks stock(sprites, content);
    CHECK(sprites.missing().empty());
    content.weapons.front().shot_art = "no_such_look";
    const view::WeaponLooks broken(sprites, content);
    CHECK(sprites.missing().size() == 1);
}
