#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/probe.hpp"
#include "sim/day_shift/yard.hpp"

namespace meatslicer::test::upstairs {
namespace {

std::string fault_of(const sim::SiteRow& site) {
    const sim::Content content = tables_with(site);
    std::optional<sim::Fault> fault = sim::find_fault(content);
    fault = fault ? fault : sim::find_slip(content);
    return fault ? fault->path + ": " + fault->cause : "";
}

TEST_CASE("Each site has 150 things or more, none overlapping and all at rest", "[day_shift]") {
    for (const char* id : {"head_office", "inspectorate", "incubator", "sub_level_4", "farm_shop"}) {
        for (const char* seed : {"a", "b", "c"}) {
            CAPTURE(id, seed);
            const sim::Probe probe = sim::probe_site(stock(), ref<sim::SiteRow>(id), seed).value();
            CHECK(probe.bodies >= 150);
            CHECK(probe.overlaps == 0);
            CHECK(probe.moving == 0);
        }
    }
}

TEST_CASE("The probe sees an overlap, and what it sets moving", "[day_shift]") {
    const sim::Content content = tables_with(yard_with({{thing("desk"), {400, 400}}, {thing("bin"), {450, 400}}}));
    const sim::Probe probe = sim::probe_site(content, {0}, "1").value();
    CHECK(probe.bodies == 3);
    CHECK(probe.overlaps == 1);
    CHECK(probe.moving == 2);
}

TEST_CASE("Our sites pass what a mod's must, and have every station", "[day_shift]") {
    const std::optional<sim::Fault> slip = sim::find_slip(stock());
    CHECK((slip ? slip->path + ": " + slip->cause : "") == "");
    for (const sim::SiteRow& site : stock().sites) {
        for (const rules::StationKind kind : core::all_of<rules::StationKind>()) {
            CHECK(std::ranges::count(site.stations, kind, &rules::StationPlace::kind) > 0);
        }
    }
}

TEST_CASE("A site with an overlap is refused, with both things and their places named", "[day_shift]") {
    CHECK(fault_of(yard_with({{thing("desk"), {400, 400}}, {thing("desk"), {496, 400}}})).empty());
    CHECK(fault_of(yard_with({{thing("desk"), {400, 400}}, {thing("sofa"), {490, 410}}})) ==
          "sites[0].things[1]: the sofa at (490, 410) overlaps the desk at (400, 400), from things[0]");
    CHECK(fault_of(yard_with({{thing("mug"), station}})) ==
          "sites[0].things[0]: the mug at (200, 100) overlaps the station at (200, 100), from stations[0]");
    CHECK(fault_of(yard_with({{thing("desk"), {60, 400}}})) ==
          "sites[0].things[0]: the desk at (60, 400) is not wholly inside the site");
}

TEST_CASE("A site is refused if a job there could be impossible", "[day_shift]") {
    sim::SiteRow site = yard_with({});
    SECTION("a room with no door") {
        site.walls = {{.area = {48, 400, 300, 416}}, {.area = {48, 700, 300, 716}}, {.area = {284, 400, 300, 716}}};
        CHECK_THAT(fault_of(site), Catch::Matchers::EndsWith("out of reach"));
        site.walls.back().doors = {560};
        CHECK(fault_of(site).empty());
    }
    SECTION("a crack that a mug could roll down") {
        site.fittings = {{"lift", {72, 400, 300, 700}}};
        CHECK_THAT(fault_of(site), Catch::Matchers::EndsWith("out of reach"));
    }
    SECTION("a shredder behind glass") {
        site.walls = {{.area = {1500, 900, 1516, 1200}, .glass = thing("pane_down")},
                      {.area = {1516, 900, 1872, 916}, .glass = thing("pane")}};
        CHECK(fault_of(site) ==
              "sites[0].shredder: the shredder at (1700, 1100) cannot be reached without breaking something");
    }
    SECTION("four cabinets") {
        site.cabinets.pop_back();
        CHECK(fault_of(site) == "sites[0].cabinets: needs five");
    }
}

/// Wanders, and presses everything.
void act_up(Yard& yard, core::Random& random) {
    sim::Input& input = yard.input;
    if (random.chance(0.04)) {
        input.set_move(core::heading(random.between(0, core::tau)));
        input.sprint = random.chance(0.5);
    }
    if (random.chance(0.1)) {
        input.set_aim(yard.butcher().position + core::heading(random.between(0, core::tau)) * 70);
        input.fire = random.chance(0.6);
    }
    input.search = random.chance(0.03);
    input.dash = random.chance(0.02);
    input.gun = random.chance(0.02) ? random.whole(1, 6) : 0;
}

/// The first thing, or the butcher, that is out of the site or sunk in its building.
std::string stray_of(const sim::World& world) {
    const sim::Room& room = world.room();
    const auto is_astray = [&](Vec2 point) {
        return !room.bounds.contains(point) || std::ranges::any_of(room.props, [&](const sim::Prop& prop) {
            return prop.area.inset(2).contains(point);
        });
    };
    for (const sim::Body& body : room.bodies.list) {
        if (is_astray(body.position)) {
            return stock()[body.thing].id;
        }
    }
    return is_astray(world.players.front().position) ? "the butcher" : "";
}

void riot(int seeds, double seconds) {
    for (const sim::SiteRow& site : stock().sites) {
        for (int seed = 0; seed < seeds; ++seed) {
            CAPTURE(site.id, seed);
            Yard yard(tables_with(site), "clear_out", std::to_string(seed));
            core::Random random = core::Random::derive(seed, "riot");
            while (yard.time() < seconds) {
                act_up(yard, random);
                yard.step();
                if (yard.world.tick % 10 == 0 && !stray_of(yard.world).empty()) {
                    FAIL(stray_of(yard.world) << " is astray at " << yard.time());
                }
            }
            const std::vector<sim::Body>& list = yard.world.room().bodies.list;
            const auto left = std::ranges::count_if(
                list, [&](const sim::Body& body) { return rules::is_to_be_broken(yard.world, body); });
            const rules::Wreckage& wreckage = yard.state().wreckage;
            CHECK(wreckage.broken + left + (yard.state().worker.carried ? 1 : 0) == wreckage.things);
        }
    }
}

TEST_CASE("Whatever is pressed, nothing leaves a site or sinks into it, and every thing is accounted for",
          "[day_shift]") {
    riot(1, 10);
}

TEST_CASE("No folder is wedged into the crack behind a cabinet", "[day_shift]") {
    sim::SiteRow site = yard_with({});
    site.cabinets[0] = {400, 68};
    site.walls = {{.area = {426, 48, 442, 300}}};
    for (int seed = 0; seed < 6; ++seed) {
        Yard yard(tables_with(site), "audit", std::to_string(seed));
        yard.stand_at({356, 90});
        yard.input.set_aim({400, 40});
        yard.press_key();
        yard.click();
        yard.draw(rules::Tool::extinguisher);
        yard.strike();
        yard.run(0.5);
        REQUIRE(yard.count_of("folder") > 0);
        CHECK(stray_of(yard.world).empty());
    }
}

TEST_CASE("Nor does anything stray in a longer riot", "[day_shift][long]") {
    riot(3, 60);
}

} // namespace
} // namespace meatslicer::test::upstairs
