#include "party.hpp"

namespace meatslicer::test {
namespace {

using sim::EventKind;

std::vector<sim::Pickup> items_of(const sim::World& world, int owner) {
    std::vector<sim::Pickup> items = world.room().pickups;
    std::erase_if(items, [&](const sim::Pickup& pickup) { return !pickup.item || pickup.owner != owner; });
    return items;
}

/// Anyone who takes one of these could not help taking the other.
int overlaps(const sim::World& world) {
    int count = 0;
    for (const sim::Pickup& one : world.room().pickups) {
        for (const sim::Pickup& other : world.room().pickups) {
            const bool are_choices =
                (one.item || one.weapon || one.active) && one.id != other.id &&
                (other.item || other.weapon || other.active || other.kind == sim::PickupKind::stairs);
            count += are_choices && within(one.position, other.position, stock().rules.pickups.reach) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

TEST_CASE("An item room and a boss have something for each, set apart", "[party]") {
    const auto [mode, in_item_room] = GENERATE(table<std::string, std::size_t>({{"descent", 1}, {"contract", 2}}));
    const int players = GENERATE(2, 3, 4);
    const int butcher = GENERATE(range(0, 5));
    sim::World world = party_in(mode, players, std::to_string(butcher + 10 * players), stock().butchers[butcher].id);
    world.setup.god = true;
    enter_first(world, sim::RoomType::item);
    CHECK(overlaps(world) == 0);
    for (int player = 0; player < players; ++player) {
        CHECK(items_of(world, player).size() == in_item_room);
    }
    enter_first(world, sim::RoomType::boss);
    Fight fight(world);
    kill_boss(fight);
    CHECK(overlaps(fight.world) == 0);
    for (int player = 0; player < players; ++player) {
        CHECK(items_of(fight.world, player).size() == 1);
    }
}

TEST_CASE("Nobody takes a friend's item, and a choice spoils only the chooser's other", "[party]") {
    sim::World world = party_in("contract", 2);
    enter_first(world, sim::RoomType::item);
    Fight fight(world);
    const sim::Pickup wanted = items_of(fight.world, 1).at(0);
    put(fight.world.players[0], wanted.position);
    fight.run(1);
    CHECK(items_of(fight.world, 1).size() == 2);

    fight.world.players[1].hp = GENERATE(0, 6);
    put(fight.world.players[1], wanted.position);
    fight.run(1);
    CHECK(sim::tier_of(fight.world.players[1], wanted.item) == 1);
    CHECK(items_of(fight.world, 1).empty());
    CHECK(items_of(fight.world, 0).size() == 2);
}

TEST_CASE("A party levels up together, at the mean of its multipliers", "[party]") {
    Fight fight(party_in("descent", 2));
    fight.world.players[1].stats[sim::Stat::xp_gain] = 2;
    const double worth_a_level = 12 / 1.5 * stock().rules.party.two.crowd + 0.01;
    sim::add_pickup(
        fight.world,
        {.kind = sim::PickupKind::gem, .position = fight.world.players[0].position, .amount = worth_a_level});
    fight.run(1);
    for (const sim::Player& player : fight.world.players) {
        CHECK((player.level == 2 && player.xp < 0.1 && player.draft.offers.size() == 3));
    }
}

TEST_CASE("Enemies grow in number more than in health", "[party]") {
    const std::string mode = GENERATE("descent", "contract");
    const int floor = GENERATE(1, 9);
    struct Wave {
        double count = 0;
        double health = 0;
    };
    const auto first_waves = [&](int players) {
        Wave all;
        for (int seed = 0; seed < 10; ++seed) {
            sim::World world = party_in(mode, players, std::to_string(seed));
            sim::Events unseen;
            sim::warp_to_floor(world, stock(), floor, unseen);
            enter_first(world, sim::RoomType::combat);
            all.count += static_cast<double>(world.enemies.size());
            all.health += add_shambler(world, world.room().bounds.centre()).max_hp;
        }
        return all;
    };
    const Wave alone = first_waves(1);
    Wave smaller = alone;
    for (const int players : {2, 3, 4}) {
        const Wave larger = first_waves(players);
        CHECK((larger.count > smaller.count && larger.health >= smaller.health));
        CHECK(larger.count / alone.count > larger.health / alone.health);
        smaller = larger;
    }
}

TEST_CASE("A crowd splits between two who stand together, though one is nearer", "[party]") {
    sim::World world = pair_in_great_hall({400, 300}, {360, 300});
    for (int row = 0; row < 20; ++row) {
        add_shambler(world, {1000, 100.0 + 40 * row}).speed = 0;
    }
    Fight fight(world);
    fight.run(1);
    const auto after_second = std::ranges::count(fight.world.enemies, 1, &sim::Enemy::target);
    CHECK((after_second >= 4 && after_second <= 10));
}

TEST_CASE("A boss gives each player a turn", "[party]") {
    sim::World world = party_in("boss_gauntlet", 4);
    world.setup.god = true;
    enter_first(world, sim::RoomType::boss);
    Fight fight(world);
    std::array<int, 4> ticks{};
    for (int tick = 0; tick < 30 * sim::ticks_per_second; ++tick) {
        fight.step();
        ++ticks.at(sim::boss_body(fight.world)->target);
    }
    CHECK(std::ranges::min(ticks) > 3 * sim::ticks_per_second);
}

TEST_CASE("Each player's kills and damage are their own, and the first keeps what they did alone", "[party]") {
    Fight fight(party_in("descent", 1));
    const auto burn_one = [&](int player, double hp) {
        sim::Enemy& enemy = add_shambler(fight.world, {800, 500});
        enemy.hp = hp;
        enemy.burn = {5, 1000, fight.world.players[player].source(sim::DamageKind::burn)};
        fight.run_until(EventKind::enemy_died);
    };
    burn_one(0, 3);
    fight.partner_input.join = 1;
    fight.step();
    burn_one(1, 5);
    burn_one(0, 4);
    CHECK((fight.world.players[0].contribution.kills == 2 && fight.world.players[0].contribution.damage == Approx(7)));
    CHECK((fight.world.players[1].contribution.kills == 1 && fight.world.players[1].contribution.damage == Approx(5)));
}

} // namespace meatslicer::test
