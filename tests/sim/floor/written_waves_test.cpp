#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/zones/cold_staff.hpp"
#include "support/fight.hpp"

#include <set>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::Formation;

namespace {

/// Just inside the first combat room of a floor.
sim::World enter(const sim::Content& content, sim::ZoneRef zone, int floor_of_act, int seed,
                 std::optional<core::Rect> bounds = {}) {
    sim::World world =
        sim::start_run(content, {.seed = std::to_string(seed), .mode = ref<sim::ModeRow>("contract"), .god = true});
    sim::Events unseen;
    sim::warp_to_zone(world, content, zone, floor_of_act, unseen);
    const auto room = std::ranges::find(world.rooms, sim::RoomType::combat, &sim::Room::type);
    REQUIRE(room != world.rooms.end());
    if (bounds) {
        *room = {.bounds = *bounds};
    }
    sim::warp_to_room(world, content, static_cast<int>(room - world.rooms.begin()), unseen);
    return world;
}

sim::ZoneRef stockyard() {
    return ref<sim::ZoneRow>("stockyard");
}

constexpr core::Rect hall{48, 48, 912, 592};

/// A wave that is this one group and no more, about a player in the middle.
sim::World wave_of(const std::vector<sim::GroupMember>& members, int seed) {
    sim::Content content = stock();
    content.zones[stockyard().index].groups = {{.members = members}};
    for (sim::EnemyRow& row : content.enemies) {
        row.weight = 0;
    }
    Fight fight(enter(content, stockyard(), 1, seed, hall), content);
    fight.world.enemies.clear();
    fight.world.visit.groups_sent.clear();
    fight.world.players[0].position = middle;
    fight.run_until(sim::EventKind::wave_began);
    return fight.world;
}

} // namespace

TEST_CASE("written waves repeat no group in a room, and appear clear of the player and of cover", "[waves]") {
    for (const sim::ZoneRow& zone : stock().zones) {
        for (int seed = 0; seed < 12 && !zone.groups.empty() && zone.act <= 3; ++seed) {
            INFO(zone.id << ", seed " << seed);
            const int floor_of_act = 1 + seed % 3;
            Fight fight(enter(stock(), stock().ref_to(zone), floor_of_act, seed));
            const sim::World& world = fight.world;
            CHECK(world.visit.wave_count == (world.floor < 5 ? 2 : 3));
            for (;;) {
                CHECK(world.enemies.size() >= 3);
                for (const sim::Enemy& enemy : world.enemies) {
                    if (sim::is_lurking(stock(), enemy)) {
                        continue;
                    }
                    CHECK(distance(enemy.position, world.players[0].position) >= 170);
                    CHECK(distance(sim::settle(world.room(), enemy.position, enemy.radius), enemy.position) < 1);
                }
                if (world.visit.waves_sent == world.visit.wave_count) {
                    break;
                }
                fight.world.enemies.clear();
                fight.run_until(sim::EventKind::wave_began);
            }
            const std::vector<int>& sent = world.visit.groups_sent;
            CHECK(std::ssize(sent) >= world.visit.wave_count);
            CHECK(std::set(sent.begin(), sent.end()).size() == sent.size());
            for (const int group : sent) {
                CHECK(zone.groups[group].first_floor <= floor_of_act);
                CHECK((!zone.groups[group].needs_space || world.room().bounds.shorter_side() >= 300));
            }
        }
    }
}

TEST_CASE("a hall's wave is 5 to 8 on floor 1 and 12 to 18 on floor 9, and follows the room's size", "[waves]") {
    sim::Content late = stock();
    late.zones[stockyard().index].act = 3;
    std::size_t in_halls = 0;
    std::size_t in_corridors = 0;
    std::size_t in_great_halls = 0;
    for (int seed = 0; seed < 10; ++seed) {
        CHECK(enter(stock(), stockyard(), 1, seed, hall).enemies.size() == Approx(6.5).margin(1.5));
        const std::size_t size = enter(late, stockyard(), 3, seed, hall).enemies.size();
        CHECK(size == Approx(15).margin(3));
        in_halls += size;
        in_corridors += enter(late, stockyard(), 3, seed, core::Rect{48, 208, 912, 432}).enemies.size();
        const sim::World great = enter(late, stockyard(), 3, seed, core::Rect{48, 48, 1872, 1232});
        in_great_halls += great.enemies.size();
        for (const sim::Enemy& enemy : great.enemies) {
            CHECK(distance(enemy.position, great.players[0].position) < 800);
        }
    }
    CHECK(in_corridors < in_halls);
    CHECK(in_halls < in_great_halls);
}

TEST_CASE("a screen stands before its shooter, a pincer on both flanks and a ring all round", "[waves]") {
    const int seed = GENERATE(1, 2, 3, 4);
    const auto shambler = ref<sim::EnemyRow>("shambler");
    const auto prodder = ref<sim::EnemyRow>("prodder");

    const sim::World screened = wave_of({{shambler, 3, Formation::screen}, {prodder, 1, Formation::rank}}, seed);
    REQUIRE(screened.enemies.size() == 4);
    const Vec2 player = screened.players[0].position;
    const Vec2 shooter = std::ranges::find(screened.enemies, prodder, &sim::Enemy::type)->position - player;
    for (const sim::Enemy& enemy : screened.enemies) {
        CHECK(length(enemy.position - player) <= length(shooter));
        CHECK(dot(normalized(enemy.position - player), normalized(shooter)) > 0.85);
    }

    const sim::World pincer = wave_of({{shambler, 2, Formation::pincer}}, seed);
    CHECK(dot(pincer.enemies.at(0).position - player, pincer.enemies.at(1).position - player) < 0);

    Vec2 sum;
    for (const sim::Enemy& enemy : wave_of({{shambler, 5, Formation::ring}}, seed).enemies) {
        sum += normalized(enemy.position - player);
    }
    CHECK(length(sum) < 1);
}

TEST_CASE("an enemy that no group names still comes by its weight, and only to its own zone", "[waves]") {
    sim::Content content = stock();
    sim::EnemyRow stranger = content.enemies[0];
    content.enemies.push_back(stranger);
    stranger.zone = ref<sim::ZoneRow>("kill_floor");
    content.enemies.push_back(stranger);
    std::set<int> met;
    for (int seed = 0; seed < 30; ++seed) {
        for (const sim::Enemy& enemy : enter(content, stockyard(), 1, seed).enemies) {
            met.insert(enemy.type.index - static_cast<int>(stock().enemies.size()));
        }
    }
    CHECK(met.contains(0));
    CHECK(!met.contains(1));
}

TEST_CASE("a zone with no groups sends the waves that Descent would", "[waves]") {
    sim::Content content = stock();
    content.zones[stockyard().index].groups.clear();
    const sim::World world = enter(content, stockyard(), 2, 1);
    const std::vector<int> sizes = sim::wave_sizes(content, 2, world.stat(sim::WorldStat::wave_size));
    CHECK(std::ssize(world.enemies) == sizes.front());
    CHECK(world.visit.wave_count == std::ssize(sizes));
}
