#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/validity.hpp"
#include "meatslicer/sim/zones/route.hpp"
#include "sim/crawl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

using namespace meatslicer;
using namespace meatslicer::test;
using sim::Choice;
using sim::EventKind;
using sim::Phase;
using sim::PickupKind;
using sim::RoomType;
using sim::Stat;

namespace {

constexpr std::array<std::string_view, 10> boss_order{"bone_saw",    "gore_crown", "knife_floor_crawl", "veal_mother",
                                                      "the_flenser", "hook_choir", "plate_father",      "auger_prime",
                                                      "the_scald",   "the_foreman"};

/// Walks to the boss by way of any keycard, and kills everything on the way.
void beat_floor(Crawl& run, const sim::Content& content = stock()) {
    const int boss = room_of(run.world.rooms, RoomType::boss);
    for (int doors = 0; run.world.room_index != boss; ++doors) {
        const std::optional<sim::contract::Compass> compass = std::holds_alternative<sim::ContractState>(run.world.mode)
                                                                  ? sim::contract::compass(run.world)
                                                                  : std::nullopt;
        const std::optional<sim::Side> door = compass ? compass->door : sim::door_toward(run.world, boss);
        REQUIRE((door && doors < 20));
        REQUIRE(run.push_into(*door));
        run.clear_room();
        for (const sim::Pickup& card : lying(run.world, PickupKind::keycard)) {
            run.fetch(card);
        }
        REQUIRE(!sim::find_fault(run.world, content));
    }
}

void take_stairs(Crawl& run) {
    run.fetch(lying(run.world, PickupKind::stairs).at(0));
}

void win(Crawl& run, const sim::Content& content = stock()) {
    for (beat_floor(run, content); run.world.won_at == 0; beat_floor(run, content)) {
        take_stairs(run);
    }
    run.run_until(EventKind::won, 3);
    REQUIRE(run.world.phase == Phase::victory);
}

void answer(Crawl& run, Choice choice) {
    run.input.choice = choice;
    run.step();
}

std::vector<std::string_view> bosses_met(const Crawl& run) {
    std::vector<std::string_view> met;
    for (const TimedEvent& event : run.events(EventKind::boss_approach)) {
        met.emplace_back(stock()[event.boss].id);
    }
    return met;
}

/// The same short fight in the first combat room, whoever is asking.
Crawl skirmish(const CrawlSetup& setup, const sim::Content& content = stock()) {
    Crawl run(setup, content);
    run.warp(RoomType::combat);
    run.input = {.move_x = 127, .fire = true, .sprint = true, .auto_draft = true, .dash = true};
    run.run(4);
    run.clear_room();
    run.run(2);
    return run;
}

} // namespace

TEST_CASE("Descent meets the nine bosses in order, again and again, and never ends", "[modes]") {
    Crawl run({.god = true});
    for (int floor = 1; floor <= 11; ++floor) {
        beat_floor(run);
        CHECK(bosses_met(run).back() == boss_order[(floor - 1) % 9]);
        take_stairs(run);
    }
    CHECK(run.world.floor == 12);
    CHECK(run.world.won_at == 0);
    CHECK(run.world.purse == 0);
}

TEST_CASE("A Contract is ten floors that end with The Foreman", "[modes][contract]") {
    Crawl run({.mode = "contract", .seed = GENERATE(1, 2, 3), .god = true});
    win(run);
    CHECK(run.world.floor == 10);
    CHECK(bosses_met(run).size() == 10);
    CHECK(bosses_met(run).back() == "the_foreman");
    CHECK(run.count(EventKind::door_unlocked) == 3);
    const std::int64_t played = run.world.play_ticks;
    run.run(1);
    answer(run, Choice::retire);
    CHECK(run.world.phase == Phase::retired);
    CHECK(run.world.play_ticks == played);
}

TEST_CASE("Each act of a Contract draws two of its three bosses, every way, and ends with its zone's", "[contract]") {
    sim::World world = Crawl({.mode = "contract"}).world;
    world.zone = {};
    std::set<std::array<std::string_view, 2>> orders;
    std::set<std::string_view> enders;
    for (world.seed = 0; world.seed < 200; ++world.seed) {
        const auto boss_of = [&](int floor) -> std::string_view {
            return stock()[sim::boss_of_floor(world, stock(), floor)].id;
        };
        for (const int first : {0, 3, 6}) {
            const std::array drawn{boss_of(first + 1), boss_of(first + 2)};
            REQUIRE(drawn[0] != drawn[1]);
            for (const std::string_view boss : drawn) {
                REQUIRE(std::count(boss_order.begin() + first, boss_order.begin() + first + 3, boss) == 1);
            }
            orders.insert(drawn);
            const sim::ZoneRef zone =
                sim::zone_of_floor(stock(), sim::mode_of(world, stock()), world.seed, first + 1, {});
            REQUIRE(boss_of(first + 3) == stock()[stock()[zone].boss].id);
            enders.insert(boss_of(first + 3));
        }
    }
    CHECK(orders.size() == 3 * 6);
    CHECK(enders.size() == 3 * 2);
}

TEST_CASE("Overtime goes on from a win, and compounds enemy health by floor", "[contract]") {
    Crawl run({.mode = "contract", .floor = 10, .god = true});
    win(run);
    const std::int64_t won_at = run.world.won_at;
    answer(run, Choice::overtime);
    std::vector<double> growth;
    for (int floor = 11; floor <= 13; ++floor) {
        const double before = run.world.stat(sim::WorldStat::enemy_health);
        take_stairs(run);
        growth.push_back(run.world.stat(sim::WorldStat::enemy_health) / before);
        beat_floor(run);
    }
    CHECK(growth[0] > 1.1);
    CHECK(growth[1] == Approx(growth[0]));
    CHECK(growth[2] == Approx(growth[0]));
    run.run(5);
    CHECK(run.world.won_at == won_at);
    CHECK(run.count(EventKind::won) == 1);
    CHECK(Crawl({.mode = "contract", .floor = 13}).world.stat(sim::WorldStat::enemy_health) ==
          run.world.stat(sim::WorldStat::enemy_health));
}

TEST_CASE("The date picks the Daily Cut's seed, butcher and twist, and a year sees them all", "[daily]") {
    const sim::ModeRef daily = ref<sim::ModeRow>("daily_cut");
    std::set<std::uint64_t> worlds;
    std::set<int> butchers;
    std::set<int> twists;
    for (int day = 0; day < 12 * 28; ++day) {
        const std::string date = fmt::format("2027-{:02}-{:02}", 1 + day / 28, 1 + day % 28);
        const sim::World world = sim::start_run(stock(), sim::daily_setup(stock(), daily, date));
        REQUIRE(sim::hash_world(world) ==
                sim::hash_world(sim::start_run(stock(), sim::daily_setup(stock(), daily, date))));
        REQUIRE(sim::weapon_in_hand(world.players[0], stock()) == stock()[world.setup.butcher].weapon);
        worlds.insert(world.seed);
        butchers.insert(world.setup.butcher.index);
        twists.insert(world.setup.twist.index);
    }
    CHECK(worlds.size() == 12 * 28);
    CHECK(butchers.size() == 5);
    CHECK(twists.size() == stock().twists.size());
    CHECK(twists.size() >= 12);
}

TEST_CASE("Without its twist, a Daily Cut is a Contract on every floor", "[daily]") {
    for (int floor = 1; floor <= 12; ++floor) {
        CAPTURE(floor);
        const Crawl contract = skirmish({.mode = "contract", .floor = floor, .god = true});
        Crawl daily = skirmish({.mode = "daily_cut", .floor = floor, .god = true});
        daily.world.setup.mode = contract.world.setup.mode;
        CHECK(sim::hash_world(daily.world) == sim::hash_world(contract.world));
    }
}

TEST_CASE("Every twist changes the stats that it names, and leaves every butcher able to win a room", "[daily]") {
    for (const sim::TwistRow& twist : stock().twists) {
        for (const sim::ButcherRow& butcher : stock().butchers) {
            CAPTURE(twist.id, butcher.id);
            const Crawl plain({.mode = "daily_cut", .butcher = butcher.id});
            Crawl run({.mode = "daily_cut", .god = true, .butcher = butcher.id, .twist = twist.id});
            REQUIRE(!twist.effects.empty());
            for (const sim::Effect& effect : twist.effects) {
                CHECK(sim::stat_of(run.world, run.world.players[0], effect.stat) !=
                      sim::stat_of(plain.world, plain.world.players[0], effect.stat));
            }
            CHECK(run.world.players[0].hp >= 2);
            run.world.rooms[room_of(run.world.rooms, RoomType::combat)].props.clear();
            run.warp(RoomType::combat);
            run.input.fire = true;
            run.run_until([&] {
                // A sniper or a turret keeps out of reach of whoever stands still.
                const core::Vec2 mark = run.world.enemies.empty() ? middle : run.world.enemies[0].position;
                const core::Vec2 way = mark - run.world.players[0].position;
                run.input.set_aim(mark);
                run.input.set_move(length(way) > 100 ? normalized(way) : core::Vec2{});
                return run.world.room().cleared;
            });
        }
    }
}

TEST_CASE("The stats that only modes and twists change each reach the fight", "[daily]") {
    const auto [stat, measure] = GENERATE(table<Stat, double (*)(Crawl&)>({
        {Stat::wave_size,
         [](Crawl& run) {
             run.warp(RoomType::combat);
             return static_cast<double>(run.world.enemies.size());
         }},
        {Stat::enemy_health,
         [](Crawl& run) { return sim::add_enemy(run.world, stock(), ref<sim::EnemyRow>("mini"), {})->max_hp; }},
        {Stat::enemy_speed,
         [](Crawl& run) { return sim::add_enemy(run.world, stock(), ref<sim::EnemyRow>("mini"), {})->speed; }},
        {Stat::boss_health,
         [](Crawl& run) { return sim::add_boss(run.world, stock(), ref<sim::BossRow>("bone_saw"))->max_hp; }},
        {Stat::hostile_shot_speed,
         [](Crawl& run) {
             sim::add_enemy(run.world, stock(), ref<sim::EnemyRow>("spitter"), {700, 320});
             run.run_until(EventKind::enemy_attack);
             return length(run.world.hostile_shots.at(0).velocity);
         }},
        {Stat::prices,
         [](Crawl& run) {
             run.warp(RoomType::counter);
             return 1.0 * lying(run.world, PickupKind::heart).at(0).price;
         }},
        {Stat::elite_chance,
         [](Crawl& run) {
             for (int wave = 0; wave < 2000; ++wave) {
                 ++run.world.seed;
                 run.warp(RoomType::combat);
             }
             return static_cast<double>(std::ranges::count(run.history, true, &TimedEvent::elite));
         }},
        {Stat::heart_drops,
         [](Crawl& run) {
             double hearts = 0;
             run.world.players[0].stats[Stat::luck] = 5;
             for (int kill = 0; kill < 5000; ++kill) {
                 doom(*sim::add_enemy(run.world, stock(), {0}, {}));
                 run.step();
                 hearts += static_cast<double>(lying(run.world, PickupKind::heart).size());
                 run.world.room().pickups.clear();
             }
             return hearts;
         }},
    }));
    CAPTURE(core::name_of(stat));
    Crawl once({.mode = "contract", .floor = 5});
    Crawl twice({.mode = "contract", .floor = 5});
    once.world.stats[sim::as_world_stat(stat).value()] = 1;
    twice.world.stats[sim::as_world_stat(stat).value()] = 2;
    CHECK(measure(twice) / measure(once) == Approx(2).margin(0.2));
}

TEST_CASE("The Gauntlet is all ten bosses in a row, and ends with the last", "[gauntlet]") {
    Crawl run({.mode = "boss_gauntlet", .god = true});
    CHECK(sim::mode_of(run.world, stock()).timed);
    win(run);
    CHECK(bosses_met(run) == std::vector(boss_order.begin(), boss_order.end()));
    CHECK(run.count(EventKind::wave_began) == 0);
    CHECK(static_cast<double>(run.world.won_at) * sim::dt == at_time(run.times(EventKind::boss_died).back()));
    answer(run, Choice::overtime);
    CHECK(run.world.phase == Phase::retired);
}

TEST_CASE("Between the Gauntlet's fights there is one of two items and one of two weapons", "[gauntlet]") {
    Crawl run({.mode = "boss_gauntlet", .seed = GENERATE(1, 2, 3, 4), .god = true});
    CHECK(run.world.room().pickups.empty());
    beat_floor(run);
    take_stairs(run);
    CHECK(run.world.players[0].level == 1 + stock().rules.contract.gauntlet_levels);
    const std::vector<sim::Pickup> items = lying(run.world, PickupKind::item);
    const std::vector<sim::Pickup> weapons = lying(run.world, PickupKind::weapon);
    REQUIRE(items.size() == 2);
    REQUIRE(weapons.size() == 2);
    CHECK(items[0].item != items[1].item);
    CHECK(weapons[0].weapon != weapons[1].weapon);

    run.fetch(items[0]);
    CHECK(lying(run.world, PickupKind::item).empty());
    CHECK(lying(run.world, PickupKind::weapon).size() == 2);
    run.fetch(weapons[0]);
    CHECK(run.world.players[0].arms.special == weapons[0].weapon);
    CHECK(run.events(EventKind::spoiled).back().weapon == weapons[1].weapon);
}

TEST_CASE("The rules never look at a mode's id", "[modes]") {
    sim::Content renamed = stock();
    for (sim::ModeRow& mode : renamed.modes) {
        mode.id = mode.name = "not_" + mode.id;
    }
    for (const std::string id : {"descent", "contract", "daily_cut"}) {
        CHECK(sim::hash_world(skirmish({.mode = id, .floor = 4, .god = true}).world) ==
              sim::hash_world(skirmish({.mode = "not_" + id, .floor = 4, .god = true}, renamed).world));
    }
}

TEST_CASE("A new mode is one more row", "[modes]") {
    sim::Content content = stock();
    content.modes.push_back({.id = "lunch_break",
                             .plan = sim::Plan::contract,
                             .final_floor = 2,
                             .final_boss = ref<sim::BossRow>("the_scald"),
                             .scrap_chance = 1,
                             .grant = {.max_hp = 4},
                             .floors = {{.floor = 1, .keycard = sim::Key::yellow}}});
    REQUIRE(!sim::find_fault(content));
    Crawl run({.mode = "lunch_break", .god = true}, content);
    CHECK(run.world.players[0].max_hp == 10);
    CHECK(sim::contract::compass(run.world).value().keycard == sim::Key::yellow);
    win(run, content);
    CHECK(bosses_met(run) == std::vector<std::string_view>{"bone_saw", "the_scald"});
    CHECK(run.world.purse > 0);
}
