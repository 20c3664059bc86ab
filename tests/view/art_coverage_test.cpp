#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/storage/content.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <string>
#include <vector>

using namespace meatslicer;
using platform::Tier;

namespace {

template <class Row>
void add_names(std::vector<std::string>& names, const std::vector<Row>& rows, std::string_view kind,
               std::initializer_list<std::string_view> suffixes, std::string Row::*name = &Row::id) {
    REQUIRE_FALSE(rows.empty());
    for (const Row& row : rows) {
        for (const std::string_view suffix : suffixes) {
            names.push_back(fmt::format("{}/{}{}", kind, row.*name, suffix));
        }
    }
}

std::vector<std::string> absent(const platform::Sprites& sprites, const std::vector<std::string>& names) {
    std::vector<std::string> result;
    for (const std::string& name : names) {
        const auto sprite = sprites.find(name);
        if (!sprite || !sprites.exists_in(*sprite, Tier::sd) || !sprites.exists_in(*sprite, Tier::hd)) {
            result.push_back(name);
        }
    }
    return result;
}

} // namespace

TEST_CASE("every id in the tables has its art in both tiers", "[art]") {
    const sim::Content content = storage::load_content(test::source_dir() / "data");
    const platform::Sprites sprites(test::source_dir() / "assets");
    std::vector<std::string> names;
    add_names(names, content.items, "item", {"", "/small"});
    add_names(names, content.perks, "perk", {"", "/large"});
    // A cut is shown as the weapon that it makes.
    std::vector<sim::RecipeRow> recipes = content.recipes;
    std::erase_if(recipes, [](const sim::RecipeRow& row) { return row.kind() == sim::RecipeKind::cut; });
    add_names(names, recipes, "recipe", {"", "/small", "/large"});
    add_names(names, content.actives, "active", {""});
    add_names(names, content.weapons, "weapon", {""});
    add_names(names, content.weapons, "held", {"", "/use_0"}, &sim::WeaponRow::art);
    add_names(names, content.bosses, "boss", {"/portrait", "/corpse"});
    add_names(names, content.enemies, "enemy",
              {"/walk_0", "/walk_1", "/walk_2", "/walk_3", "/walk_4", "/walk_5", "/windup_0", "/attack_0", "/hurt",
               "/death_0", "/corpse", "/walk_0/crown"},
              &sim::EnemyRow::art);
    for (const sim::AffixKind kind : core::all_of<sim::AffixKind>()) {
        names.push_back("affix/emblem/" + std::string(core::name_of(kind)));
    }
    add_names(names, content.butchers, "butcher",
              {"/head", "/head_back", "/torso", "/legs_0", "/upper_arm", "/forearm", "/hand", "/death_0", "/portrait"});

    CHECK(absent(sprites, names) == std::vector<std::string>{});
    CHECK(absent(sprites, {"item/no_such_thing"}).size() == 1);
}

TEST_CASE("the tiers hold the same sprites, and every page can be read", "[art][long]") {
    const platform::Sprites sprites(test::source_dir() / "assets");
    CHECK(absent(sprites, sprites.names_starting("")) == std::vector<std::string>{});
    platform::Canvas canvas(sprites, GENERATE(Tier::sd, Tier::hd));
    canvas.finish_loading();
    CHECK(canvas.take_problems() == std::vector<std::string>{});
    CHECK(sprites.problems() == std::vector<std::string>{});
}

TEST_CASE("all the art stays under 60 MB", "[art]") {
    std::uintmax_t bytes = 0;
    for (const char* tier : {"sd", "hd"}) {
        for (const auto& file : std::filesystem::directory_iterator(test::source_dir() / "assets" / tier)) {
            bytes += file.file_size();
        }
    }
    CHECK(bytes < 60'000'000);
}
