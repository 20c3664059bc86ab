#include "sim/day_shift/yard.hpp"

namespace meatslicer::test::upstairs {
namespace {

using rules::Tool;
using sim::EventKind;
using sim::Material;

constexpr Vec2 ahead = start + Vec2{50, 0};

/// Of a block of this material that no blow breaks.
Yard facing_slab(Material material, double mass = 0) {
    sim::Content content = tables_with(yard_with({{thing("big_box"), ahead}}));
    sim::ThingRow& slab = content.things[thing("big_box").index];
    slab.material = material;
    slab.mass = mass;
    slab.hp = 1000;
    return Yard(std::move(content));
}

TEST_CASE("Each tool deals its power times the table's factor to each material", "[day_shift]") {
    constexpr double useless = 0;
    constexpr double poor = 0.35;
    constexpr double ok = 1;
    constexpr double good = 1.6;
    constexpr double great = 2.5;
    constexpr double shreds = 4;
    constexpr std::array materials{Material::cardboard, Material::paper, Material::vinyl,
                                   Material::glass,     Material::wood,  Material::steel};
    constexpr std::array<std::array<double, 6>, 6> table{{{ok, good, ok, ok, poor, useless},
                                                          {shreds, shreds, good, poor, useless, useless},
                                                          {good, poor, great, great, ok, poor},
                                                          {ok, poor, ok, good, good, great},
                                                          {ok, poor, ok, great, great, great},
                                                          {ok, poor, ok, great, good, good}}};
    for (std::size_t column = 0; column < materials.size(); ++column) {
        Yard yard = facing_slab(materials[column]);
        for (const Tool tool : core::all_of<Tool>()) {
            CAPTURE(core::name_of(tool), core::name_of(materials[column]));
            const double factor = table[static_cast<std::size_t>(tool)][column];
            const double before = yard.body("big_box").hp;
            yard.history.clear();
            yard.draw(tool);
            yard.strike();
            CHECK(before - yard.body("big_box").hp == Approx(stock().rules.day_shift.tools[tool].power * factor));
            CHECK(yard.count(EventKind::body_hit) == (factor > 0 ? 1 : 0));
            CHECK(yard.deeds_of(deeds::futile) == (factor > 0 ? 0 : 1));
        }
    }
}

TEST_CASE("Every tool bursts produce into a puddle that stays, and it is counted in litres", "[day_shift]") {
    for (const Tool tool : core::all_of<Tool>()) {
        Yard yard({{thing("melon"), ahead}});
        yard.draw(tool);
        yard.strike();
        yard.run(3);
        CHECK(yard.count_of("melon") == 0);
        REQUIRE(yard.world.room().slicks.size() == 1);
        CHECK(yard.world.room().slicks.front().area.contains(ahead));
        CHECK(yard.state().wreckage.litres == stock()[thing("melon")].litres);
    }
}

TEST_CASE("A futile blow scores nothing, ends the combo, and names a better tool", "[day_shift]") {
    Yard yard({{thing("filing_cabinet"), start - Vec2{50, 0}}});
    yard.smash("mug");
    REQUIRE(yard.state().wreckage.combo == 1);
    const std::int64_t score = yard.world.score;
    yard.draw(Tool::hands);
    yard.input.set_aim(start - Vec2{50, 0});
    yard.strike();
    CHECK(yard.world.score == score);
    CHECK(yard.state().wreckage.combo == 0);
    const auto clank = std::ranges::find(yard.history, deeds::futile, &sim::Event::deed);
    REQUIRE(clank != yard.history.end());
    const auto hint = static_cast<Tool>(clank->amount);
    CHECK((hint == Tool::crowbar || hint == Tool::sledgehammer));
}

TEST_CASE("A dent shoves a loose thing away", "[day_shift]") {
    Yard yard = facing_slab(Material::wood, 20);
    yard.strike();
    yard.run(1);
    CHECK(yard.body("big_box").position.x > ahead.x + 10);
}

TEST_CASE("A blow lands at once for the cutter, and late in its swing for the sledge", "[day_shift]") {
    Yard yard = facing_slab(Material::cardboard);
    yard.draw(Tool::cutter);
    yard.click();
    CHECK(yard.count(EventKind::body_hit) == 1);
    yard.run(1);

    yard.draw(Tool::sledgehammer);
    const double began = yard.time();
    yard.strike();
    const double landed = yard.time() - began;
    yard.run_until([&] { return !yard.state().worker.swing; });
    CHECK(landed > 0.5);
    CHECK(landed > (yard.time() - began) / 2);
    CHECK(landed < yard.time() - began);
}

TEST_CASE("A click during a swing brings one more", "[day_shift]") {
    Yard yard = facing_slab(Material::wood);
    yard.click();
    yard.run(0.2);
    yard.click();
    yard.run(2);
    CHECK(yard.count(EventKind::body_hit) == 2);
}

TEST_CASE("Numbers and the wheel choose a tool, and one key returns to the last", "[day_shift]") {
    Yard yard(std::vector<rules::Placement>{});
    const auto in_hand = [&] { return yard.state().worker.tool; };
    yard.draw(Tool::crowbar);
    yard.draw(Tool::extinguisher);
    yard.input.swap = true;
    yard.step();
    CHECK(in_hand() == Tool::crowbar);
    yard.input.swap = true;
    yard.step();
    CHECK(in_hand() == Tool::extinguisher);
    yard.input.cycle = 1;
    yard.step();
    CHECK(in_hand() == Tool::hands);
    yard.input.cycle = -1;
    yard.step();
    CHECK(in_hand() == Tool::extinguisher);
    yard.input.gun = 7;
    yard.step();
    CHECK(in_hand() == Tool::extinguisher);
}

TEST_CASE("No blow and no hand reaches through a wall, or behind the butcher", "[day_shift]") {
    sim::SiteRow site = yard_with({{thing("mug"), start + Vec2{50, 0}}, {thing("pumpkin"), start - Vec2{50, 0}}});
    site.walls = {{.area = Rect::sized(start.x + 22, start.y - 100, 16, 200)}};
    Yard yard(tables_with(site));
    yard.strike();
    yard.press_key();
    CHECK(yard.count_of("mug") == 1);
    CHECK(yard.count_of("pumpkin") == 1);
}

TEST_CASE("The printer is steel, and five times as tough as a filing cabinet", "[day_shift]") {
    const Yard yard({{thing("printer"), {300, 600}}, {thing("filing_cabinet"), {500, 600}}});
    const std::vector<sim::Body>& list = yard.world.room().bodies.list;
    CHECK(list[0].material == Material::steel);
    CHECK(list[0].hp == 5 * list[1].hp);
}

} // namespace
} // namespace meatslicer::test::upstairs
