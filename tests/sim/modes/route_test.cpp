#include "meatslicer/sim/zones/route.hpp"
#include "sim/crawl.hpp"

#include <map>
#include <set>

using namespace meatslicer;
using namespace meatslicer::test;
using sim::PickupKind;
using sim::RoomType;
using Ids = std::set<std::string>;

namespace {

const std::array<Ids, 4> acts{
    {{"stockyard", "kill_floor"}, {"cold_store", "smokehouse"}, {"rendering_plant", "the_gut"}, {"front_office"}}};

std::string zone_of(const sim::World& world) {
    return world.zone ? stock()[world.zone].id : "";
}

std::vector<sim::Pickup> hatches_after_boss(Crawl& run) {
    run.warp(RoomType::boss);
    run.clear_room();
    return lying(run.world, PickupKind::stairs);
}

} // namespace

TEST_CASE("The seed picks the first zone, evenly", "[zones]") {
    constexpr int seeds = 400;
    std::map<std::string, double> starts;
    for (int seed = 0; seed < seeds; ++seed) {
        ++starts[zone_of(Crawl({.mode = "contract", .seed = seed}).world)];
    }
    CHECK(starts.size() == 2);
    for (const std::string& zone : acts[0]) {
        CHECK(starts[zone] / seeds == about_chance(0.5, seeds));
    }
}

TEST_CASE("After floors 3 and 6 two hatches offer the next act's zones, and the one taken is kept", "[zones]") {
    const std::size_t side = GENERATE(0U, 1U);
    Crawl run({.mode = GENERATE("contract", "daily_cut"), .god = true});
    std::vector<sim::ZoneRef> walked{run.world.zone};
    for (int floor = 1; floor < 10; ++floor) {
        INFO("floor " << floor);
        REQUIRE(run.world.floor == floor);
        CHECK(run.world.zone == walked.back());
        CHECK(std::ranges::count(run.world.rooms, stock()[walked.back()].theme, &sim::Room::theme) ==
              std::ssize(run.world.rooms));
        const std::vector<sim::Pickup> hatches = hatches_after_boss(run);
        REQUIRE(hatches.size() == (floor == 3 || floor == 6 ? 2U : 1U));
        const sim::Pickup& taken = hatches[side % hatches.size()];
        if (floor % 3 == 0) {
            Ids offered;
            for (const sim::Pickup& hatch : hatches) {
                offered.insert(stock()[hatch.zone].id);
            }
            CHECK(offered == acts.at(floor / 3));
            walked.push_back(taken.zone);
        }
        run.fetch(taken);
    }
    CHECK(zone_of(run.world) == "front_office");
    CHECK(run.world.log.zones == walked);
}

TEST_CASE("Overtime goes through the acts again", "[zones]") {
    for (int floor = 11; floor <= 21; ++floor) {
        CHECK(acts.at((floor - 1) % 10 / 3).contains(zone_of(Crawl({.mode = "contract", .floor = floor}).world)));
    }
}

TEST_CASE("Descent and Boss Gauntlet have no zones, and one hatch", "[zones]") {
    Crawl run({.mode = GENERATE("descent", "boss_gauntlet"), .floor = 3, .god = true});
    CHECK_FALSE(run.world.zone);
    CHECK(hatches_after_boss(run).size() == 1);
}

TEST_CASE("Before Overtime no hit in Contract costs more than 3 HP", "[contract]") {
    const auto cost_of_a_ten = [](std::string_view mode, int floor) {
        Fight fight({.floor = floor, .mode = mode});
        sim::Player& player = fight.world.players[0];
        player.hp = player.max_hp = 50;
        suffer(fight, 10);
        return 50 - player.hp;
    };
    CHECK(cost_of_a_ten("contract", 1) == 3);
    CHECK(cost_of_a_ten("contract", 10) == 3);
    CHECK(cost_of_a_ten("contract", 11) >= 10);
    CHECK(cost_of_a_ten("descent", 10) == 10);
}
