#include "meatslicer/sim/staging.hpp"
#include "support/fight.hpp"

namespace meatslicer::test {
namespace {

using sim::Stat;

sim::World pair_of(std::string_view mode, const sim::Content& content = stock()) {
    return sim::start_run(content,
                          {.seed = "held", .mode = ref<sim::ModeRow>(mode), .butcher = {1}, .partners = {{2}}});
}

/// Adds 1 to damage, doubles damage, and doubles the enemies' health and adds a heart.
sim::Content with_three_items() {
    sim::Content content = stock();
    content.items = {{.id = "add", .cap = 2, .effects = {{Stat::damage, 1}}},
                     {.id = "double", .cap = 2, .effects = {{Stat::damage, 0, 2}}},
                     {.id = "curse", .effects = {{Stat::enemy_health, 0, 2}}, .grant = {.max_hp = 2}}};
    return content;
}

} // namespace

TEST_CASE("Effects apply in the order gained, and leave with the thing", "[holdings]") {
    const sim::Content content = with_three_items();
    sim::World world = pair_of("descent", content);
    sim::Player& player = world.players[0];
    for (const int item : {0, 1, 0}) {
        REQUIRE(sim::add_item(world, content, player, {item}));
    }
    CHECK(player.stat(Stat::damage) == (1 + 1) * 2 + 1);
    CHECK(world.players[1].stat(Stat::damage) == 1);
    REQUIRE(sim::remove_item(world, content, player, {0}));
    CHECK(player.stat(Stat::damage) == (1 + 1) * 2);
    REQUIRE(sim::remove_item(world, content, player, {0}));
    CHECK(player.stat(Stat::damage) == 2);
    CHECK(sim::tier_of(player, {0}) == 0);
    CHECK_FALSE(sim::remove_item(world, content, player, {0}));
}

TEST_CASE("A passed item takes its effects along, but not its grant, and a world stat stays the world's",
          "[holdings]") {
    const sim::Content content = with_three_items();
    sim::World world = pair_of("descent", content);
    sim::Player& giver = world.players[0];
    sim::Player& taker = world.players[1];
    const int hearts = taker.max_hp;
    const double usual_health = world.stat(sim::WorldStat::enemy_health);
    for (const int item : {1, 2}) {
        sim::add_item(world, content, giver, {item});
        REQUIRE(sim::pass_item(world, content, giver, taker, {item}));
    }
    CHECK((giver.stat(Stat::damage) == 1 && taker.stat(Stat::damage) == 2));
    CHECK((giver.max_hp == hearts + 2 && taker.max_hp == hearts));
    CHECK(world.stat(sim::WorldStat::enemy_health) == 2 * usual_health);

    sim::add_item(world, content, giver, {2});
    CHECK_FALSE(sim::pass_item(world, content, giver, taker, {2}));
    CHECK(sim::tier_of(giver, {2}) == 1);
}

TEST_CASE("After any gains, losses, trades and floors, the stats are the holdings' to the last bit", "[holdings]") {
    const int seed = GENERATE(range(0, 12));
    core::Random random = core::Random::derive(seed, "holdings");
    sim::World world = pair_of(seed % 2 == 0 ? "contract" : "descent");
    sim::Events unseen;
    for (int move = 0; move < 150; ++move) {
        sim::Player& player = world.players[random.below(2)];
        const sim::ItemRef any{random.below(stock().items.size())};
        const sim::ItemRef held = player.items.empty() ? any : player.items[random.below(player.items.size())].item;
        switch (random.below(8)) {
        case 0: sim::remove_item(world, stock(), player, held); break;
        case 1: sim::pass_item(world, stock(), player, world.players[1 - player.index], held); break;
        case 2: sim::warp_to_floor(world, stock(), world.floor + 1, unseen); break;
        case 3:
        case 4: sim::add_perk(world, stock(), player, {{random.below(stock().perks.size())}}); break;
        default: sim::add_item(world, stock(), player, any);
        }
        sim::World afresh = world;
        sim::derive_stats(afresh, stock());
        REQUIRE(sim::hash_world(afresh) == sim::hash_world(world));
    }
}

} // namespace meatslicer::test
