#include "meatslicer/platform/sprites.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/modes/day_shift/names.hpp"
#include "meatslicer/storage/content.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

using namespace meatslicer;

namespace {

std::vector<std::string> pictures_of(const sim::ThingRow& row) {
    std::vector<std::string> pictures{"whole", "damaged", "wreck"};
    if (row.litres > 0) {
        pictures.emplace_back("puddle");
    }
    if (row.seat) {
        pictures.insert(pictures.end(), {"turn_0", "turn_7"});
    }
    if (row.swings) {
        pictures.emplace_back("chain");
    }
    return pictures;
}

} // namespace

TEST_CASE("every thing, material and tool has its art in both tiers", "[art][day_shift]") {
    const sim::Content content = storage::load_content(test::source_dir() / "data");
    const platform::Sprites sprites(test::source_dir() / "assets");
    std::vector<std::string> names{"tool/drawer", "thing/printer/ruined"};
    REQUIRE_FALSE(content.things.empty());
    for (const sim::ThingRow& row : content.things) {
        for (const std::string& picture : pictures_of(row)) {
            names.push_back(fmt::format("thing/{}/{}", row.art.empty() ? row.id : row.art, picture));
        }
    }
    for (const char* mood : {"seeking", "eating", "fleeing"}) {
        names.push_back(fmt::format("thing/robot_vacuum/{}_1", mood));
    }
    for (const sim::Material material : core::all_of<sim::Material>()) {
        names.push_back(fmt::format("material/{}/bit_3", core::name_of(material)));
    }
    for (const auto tool : core::all_of<sim::day_shift::Tool>()) {
        for (const char* picture : {"held", "icon"}) {
            names.push_back(fmt::format("tool/{}/{}", core::name_of(tool), picture));
        }
    }

    std::erase_if(names, [&](const std::string& name) {
        const auto sprite = sprites.find(name);
        return sprite && sprites.exists_in(*sprite, platform::Tier::sd) &&
               sprites.exists_in(*sprite, platform::Tier::hd);
    });
    CHECK(names == std::vector<std::string>{});
}
