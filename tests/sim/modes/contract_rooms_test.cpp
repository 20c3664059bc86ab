// The rooms that Contract adds to a floor.
#include "sim/modes/plain_contract.hpp"

#include <algorithm>
#include <array>
#include <map>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;
using sim::Key;
using sim::PickupKind;
using sim::RoomType;
using sim::Side;
using sim::Stat;

namespace {

/// Clears the room that has a door to this type of room, and returns the door's side.
Side go_next_to(Crawl& run, RoomType type) {
    const int goal = room_of(run.world.rooms, type);
    for (const Side side : core::all_of<Side>()) {
        if (const int host = run.world.rooms.at(goal).doors[side].to; host >= 0) {
            run.warp(host);
            run.clear_room();
            return sim::opposite(side);
        }
    }
    FAIL("the room has no door");
    return Side::north;
}

} // namespace

TEST_CASE("An item room offers two items, and taking one spoils the other", "[contract]") {
    Crawl run({.mode = "contract", .seed = GENERATE(1, 2, 3)});
    run.warp(RoomType::item);
    const std::vector<sim::Pickup> offers = lying(run.world, PickupKind::item);
    REQUIRE(offers.size() == 2);
    CHECK(offers[0].item != offers[1].item);
    const int chosen = GENERATE(0, 1);
    run.fetch(offers[chosen]);
    CHECK(sim::tier_of(run.world.players[0], offers[chosen].item) == 1);
    CHECK(run.events(EventKind::spoiled).at(0).item == offers[1 - chosen].item);
    run.warp(RoomType::start);
    run.warp(RoomType::item);
    CHECK(lying(run.world, PickupKind::item).empty());
}

TEST_CASE("The Counter sells items, a heart, ammo and a reroll for scraps", "[contract]") {
    const PickupKind kind = GENERATE(PickupKind::item, PickupKind::heart, PickupKind::ammo, PickupKind::reroll,
                                     PickupKind::armor, PickupKind::backpack);
    CAPTURE(core::name_of(kind));
    Crawl run({.mode = "contract", .floor = kind == PickupKind::backpack ? 2 : 1});
    sim::Player& player = run.world.players[0];
    run.warp(RoomType::counter);
    player.hp = 1;
    player.arms.ammo = 0;
    const sim::Pickup goods = lying(run.world, kind).at(0);
    REQUIRE(goods.price > 0);

    run.world.purse = goods.price - 1;
    player.position = goods.position;
    run.run(2);
    CHECK(run.count(EventKind::refused) == 1);
    CHECK(run.count(EventKind::picked_up) == 0);

    player.position = middle;
    for (int scrap = 0; scrap < 3; ++scrap) {
        step_on(run, {.kind = PickupKind::scrap, .amount = 1});
    }
    player.position = goods.position;
    run.step();
    CHECK(run.world.purse == 2);
    const std::map<PickupKind, bool> delivered{
        {PickupKind::item, !player.items.empty()},
        {PickupKind::heart, player.hp == 3},
        {PickupKind::ammo, player.arms.ammo > 0},
        {PickupKind::reroll, player.rerolls == 1},
        {PickupKind::armor, sim::contract::supplies_of(run.world, player).plating > 0},
        {PickupKind::backpack, sim::contract::supplies_of(run.world, player).backpacks == 1}};
    CHECK(delivered.at(kind));
}

TEST_CASE("The Counter sells nothing that is of no use", "[contract]") {
    Crawl run({.mode = "contract"});
    sim::Player& player = run.world.players[0];
    run.warp(RoomType::counter);
    run.world.purse = 500;
    player.arms.ammo = sim::ammo_capacity(run.world, stock(), run.world.players[0]);
    for (const PickupKind kind : {PickupKind::heart, PickupKind::ammo}) {
        player.position = lying(run.world, kind).at(0).position;
        run.run(1);
    }
    CHECK(run.world.purse == 500);
}

TEST_CASE("Nothing is bought or chosen by walking straight in from a door", "[contract]") {
    Crawl run({.mode = "contract", .floor = 2});
    run.warp(GENERATE(RoomType::counter, RoomType::block, RoomType::item));
    run.world.purse = 500;
    run.world.players[0].hp = 1;
    run.world.players[0].stats[Stat::magnet] = 20;
    for (const Side side : core::all_of<Side>()) {
        run.walk_to(middle);
        run.walk_to(sim::door_position(run.world.room().bounds, side) - sim::outward(side) * 44);
    }
    CHECK(run.count(EventKind::picked_up) == 0);
}

TEST_CASE("The Block trades a heart container for one of two rare items, but never the last one", "[contract]") {
    const auto [max_hp, trades] = GENERATE(table<int, bool>({{6, true}, {3, true}, {2, false}}));
    Crawl run({.mode = "contract", .floor = 2, .seed = GENERATE(1, 2, 3)});
    run.world.players[0].hp = run.world.players[0].max_hp = max_hp;
    run.warp(RoomType::block);
    const sim::Pickup bargain = lying(run.world, PickupKind::item).at(0);
    const sim::ItemRow& row = stock()[bargain.item];
    CHECK(row.band == sim::Band::rare);
    run.walk_to(bargain.position);
    run.run(1);
    CHECK(lying(run.world, PickupKind::item).size() == (trades ? 0 : 2));
    CHECK(sim::tier_of(run.world.players[0], bargain.item) == (trades ? 1 : 0));
    CHECK(run.world.players[0].max_hp == (trades ? std::max(1, max_hp - 2 + row.grant.max_hp) : max_hp));
    CHECK(run.world.players[0].hp <= run.world.players[0].max_hp);
}

TEST_CASE("The Block asks no blood when it has no item left to give", "[contract]") {
    Crawl run({.mode = "contract", .floor = 2});
    for (const sim::ItemRow& row : stock().items) {
        run.world.players[0].items.push_back({stock().ref_to(row), row.cap});
    }
    run.warp(RoomType::block);
    CHECK(run.world.room().pickups.at(0).blood_price == 0);
}

TEST_CASE("An elite room has elites in every wave, and pays a choice of items and armor", "[contract]") {
    Crawl run({.mode = "contract", .floor = 5, .seed = GENERATE(1, 2, 3), .god = true});
    // So that each wave is counted alone.
    run.world.stats[sim::WorldStat::wave_overlap] = 0;
    run.warp(RoomType::elite);
    int elites = 0;
    while (!run.world.room().cleared) {
        const auto in_wave = std::ranges::count(run.world.enemies, true, &sim::Enemy::elite);
        CHECK(in_wave >= stock().rules.contract.elite_room_elites);
        elites += static_cast<int>(in_wave);
        run.run_until([&] {
            std::ranges::for_each(run.world.enemies, doom);
            return run.world.enemies.empty();
        });
        run.run_until([&] { return run.world.room().cleared || !run.world.enemies.empty(); });
    }
    CHECK(std::ranges::count(run.world.room().pickups, 1, &sim::Pickup::choice_group) == 2);
    CHECK(lying(run.world, PickupKind::armor).size() == 1);
    run.run(3);
    CHECK(run.world.purse >= elites * stock().rules.contract.elite_scraps);
}

TEST_CASE("The boss's door needs the floor's card, and the compass leads to one and then the other", "[contract]") {
    const auto [floor, card] = GENERATE(table<int, Key>({{4, Key::blue}, {5, Key::red}, {7, Key::yellow}}));
    Crawl run({.mode = "contract", .floor = floor, .seed = GENERATE(1, 2, 3), .god = true});
    const Side boss_door = go_next_to(run, RoomType::boss);
    CHECK(!run.push_into(boss_door));
    CHECK(run.count(EventKind::door_locked) == 1);

    const auto follow_compass = [&](Key colour) {
        for (int doors = 0; sim::contract::compass(run.world); ++doors) {
            REQUIRE(doors < 12);
            CHECK(sim::contract::compass(run.world)->keycard == colour);
            REQUIRE(run.push_into(sim::contract::compass(run.world)->door));
            run.clear_room();
        }
    };
    follow_compass(card);
    run.fetch(lying(run.world, PickupKind::keycard).at(0));
    follow_compass(Key::none);
    CHECK(run.world.room().type == RoomType::boss);
    CHECK(run.count(EventKind::door_unlocked) == 1);
    step_on(run, {.kind = PickupKind::stairs});
    CHECK(run.world.key == Key::none);
    CHECK(sim::contract::compass(run.world).has_value() == (run.world.floor == 5));
}

TEST_CASE("A secret wall opens to a search or a blast beside it, and to nothing else", "[contract]") {
    Crawl run({.mode = "contract", .seed = GENERATE(1, 2, 3), .god = true});
    const Side side = go_next_to(run, RoomType::secret);
    const Vec2 wall = sim::door_position(run.world.room().bounds, side);
    const int secret = room_of(run.world.rooms, RoomType::secret);
    run.world.room().props.clear();
    run.world.players[0].position = wall - sim::outward(side) * 200;
    run.input.search = true;
    run.input.set_aim(wall);
    run.fire_once();
    CHECK(!run.push_into(side));
    CHECK(!sim::is_on_map(run.world, secret));

    SECTION("a search") {
        run.input.search = true;
    }
    SECTION("a bomb") {
        sim::give_weapon(run.world.players[0], stock(), ref<sim::WeaponRow>("flesh_masher"));
        run.input.set_aim(wall);
        run.fire_once();
    }
    SECTION("an Exploder") {
        doom(*sim::add_enemy(run.world, stock(), ref<sim::EnemyRow>("exploder"), wall));
    }
    run.run(1);
    CHECK(sim::is_on_map(run.world, secret));
    REQUIRE(run.push_into(side));
    CHECK(run.world.room_index == secret);
    run.input.search = true;
    CHECK(run.push_into(sim::opposite(side)));
    CHECK(run.world.log.secrets_found == 1);
    CHECK(run.world.log.secrets == 1);
}

TEST_CASE("Without extras, a secret holds ammo, a shard and the three power-ups in rotation", "[contract]") {
    sim::Content content = stock();
    content.modes[ref<sim::ModeRow>("contract").index].has_extras = false;
    const std::array power_ups{PickupKind::soul_sphere, PickupKind::berserk, PickupKind::invulnerability};
    for (int floor = 1; floor <= 6; ++floor) {
        Crawl run({.mode = "contract", .floor = floor}, content);
        run.warp(RoomType::secret);
        CHECK(run.world.room().pickups.size() == 3);
        for (const PickupKind kind : {PickupKind::ammo, PickupKind::armor_shard, power_ups[(floor - 1) % 3]}) {
            CHECK(lying(run.world, kind).size() == 1);
        }
    }
}
