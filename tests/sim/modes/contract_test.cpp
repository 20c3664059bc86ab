#include "meatslicer/sim/modes/contract/contract.hpp"
#include "sim/crawl.hpp"

#include <array>
#include <map>
#include <set>
#include <utility>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;
using sim::Key;
using sim::PickupKind;
using sim::RoomType;
using sim::Side;
using sim::Stat;

// Figures that modes.md fixes are written out. Those that are tuned with the bot are read from the tables.

namespace {

const sim::ModeRow& contract() {
    return stock()[ref<sim::ModeRow>("contract")];
}

/// A Contract with Descent's figures: no multipliers, and a butcher with no rule.
const sim::Content& plain_contract() {
    static const sim::Content content = [] {
        sim::Content changed = stock();
        sim::ModeRow& mode = changed.modes[ref<sim::ModeRow>("contract").index];
        mode.effects.clear();
        mode.picks_butcher = false;
        return changed;
    }();
    return content;
}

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

double pace_over(Fight& fight, double seconds) {
    const double start = fight.world.players[0].position.x;
    fight.run(seconds);
    return (fight.world.players[0].position.x - start) / seconds / 178;
}

void dash(Fight& fight, Vec2 direction) {
    fight.input.set_move(direction);
    fight.input.dash = true;
    fight.step();
    fight.input.set_move({});
}

} // namespace

TEST_CASE("Contract's enemies are quicker than Descent's, with the mode's health, and its ammo goes further",
          "[contract]") {
    Fight descent({.weapon = "hemophage", .enemies = {{.at = {100, 100}}}});
    Fight harder({.weapon = "hemophage", .enemies = {{.at = {100, 100}}}, .mode = "contract"});
    CHECK(harder.enemy().speed > descent.enemy().speed);
    CHECK(harder.enemy().max_hp == Approx(descent.enemy().max_hp * harder.world.stat(sim::WorldStat::enemy_health)));
    for (Fight* fight : {&descent, &harder}) {
        fight->world.players[0].arms.ammo = 0;
        step_on(*fight, {.kind = PickupKind::ammo});
    }
    CHECK(harder.world.players[0].arms.ammo > descent.world.players[0].arms.ammo);
}

TEST_CASE("Contract's dash passes through a shot that Descent's does not", "[contract]") {
    const auto [mode, lost] = GENERATE(table<std::string_view, int>({{"descent", 1}, {"contract", 0}}));
    Fight fight({.mode = mode});
    fight.world.hostile_shots = {{.position = {580, 320}, .velocity = {-240, 0}}};
    dash(fight, {1, 0});
    fight.run(0.5);
    CHECK(fight.world.players[0].max_hp - fight.world.players[0].hp == lost);
    CHECK(!sim::is_immune(fight.world, stock(), fight.world.players[0]) == (lost == 0));
}

TEST_CASE("Sprinting is 1.6 times as fast until the stamina runs out, and free in a cleared room", "[contract]") {
    Fight fight({.at = {70, 320}, .mode = "contract"});
    fight.input = {.move_x = 127, .sprint = true};
    CHECK(pace_over(fight, 1) == Approx(1.6));
    fight.run_until([&] { return !fight.world.players[0].sprinting; });
    CHECK(fight.time() == at_time(contract().sprint.lasts));
    fight.world.players[0].position.x = 70;
    CHECK(pace_over(fight, 0.25) == Approx(1));
    fight.input.sprint = false;
    fight.run_until([&] { return fight.world.players[0].stamina == 1; });
    CHECK(fight.time() == at_time(contract().sprint.lasts + contract().sprint.recovers_in, 3));

    fight.world.room().cleared = true;
    fight.input.sprint = true;
    fight.run(10);
    CHECK(fight.world.players[0].sprinting);
    CHECK(fight.world.players[0].stamina == 1);

    Fight descent;
    descent.input = {.move_x = 127, .sprint = true};
    CHECK(pace_over(descent, 1) == Approx(1));
}

TEST_CASE("Contract's drafts wait for the room to be clear, and Descent's do not", "[contract]") {
    const auto [mode, waits] = GENERATE(table<std::string_view, bool>({{"descent", false}, {"contract", true}}));
    Crawl run({.mode = mode, .god = true});
    run.input.auto_draft = false;
    run.warp(RoomType::combat);
    sim::give_xp(run.world, stock(), run.world.players[0], 12);
    run.run(1);
    REQUIRE((run.world.phase == sim::Phase::playing) == waits);
    if (waits) {
        run.clear_room();
        CHECK(run.world.phase == sim::Phase::draft);
    }
}

TEST_CASE("Perks come in three strengths, by weight, and the weakest beats Descent's", "[contract]") {
    const std::vector<sim::PerkStrength>& strengths = contract().perk_strengths;
    REQUIRE(strengths.size() == 3);
    constexpr int drafts = 5000;
    Crawl run({.mode = "contract"});
    const sim::Player fresh = run.world.players[0];
    for (int draft = 0; draft < drafts; ++draft) {
        run.world.players[0] = fresh;
        run.world.players[0].draft = {.owed = 1, .taken = draft};
        run.step();
    }
    const std::vector<TimedEvent> taken = run.events(EventKind::perk_taken);
    const double weights = strengths[0].weight + strengths[1].weight + strengths[2].weight;
    double weaker = 1.04 * 1.03;
    for (int strength = 0; strength < 3; ++strength) {
        const auto times = std::ranges::count(taken, 1.0 * strength, &TimedEvent::amount);
        CHECK(static_cast<double>(times) / drafts == about_chance(strengths[strength].weight / weights, drafts));
        run.world.players[0] = fresh;
        sim::add_perk(run.world, stock(), run.world.players[0], {ref<sim::PerkRow>("sharpened"), strength});
        const double gain = run.world.players[0].stat(Stat::damage) / fresh.stats[Stat::damage];
        CHECK(gain == Approx(std::pow(1.04, strengths[strength].stacks)));
        CHECK(gain > std::exchange(weaker, gain));
    }
}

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

TEST_CASE("Armor stops one whole hit a point, up to 5, and shards go on to 10", "[contract]") {
    Fight fight({.mode = "contract"});
    sim::Player& player = fight.world.players[0];
    for (const auto& [kind, limit] : {std::pair{PickupKind::armor, 5}, std::pair{PickupKind::armor_shard, 10}}) {
        for (int taken = 0; taken < 8; ++taken) {
            step_on(fight, {.kind = kind});
        }
        CHECK(sim::contract::supplies_of(fight.world, player).plating == limit);
        CHECK(!lying(fight.world, kind).empty());
        fight.world.room().pickups.clear();
    }
    suffer(fight, 3);
    CHECK(sim::contract::supplies_of(fight.world, player).plating == 9);
    CHECK(player.hp == player.max_hp);
    CHECK(fight.world.visit.flawless);
    CHECK(sim::is_immune(fight.world, stock(), player));
}

TEST_CASE("A soul sphere gives 10 HP, up to 4 over, and the surplus fades by 1 every 5 s", "[contract]") {
    Fight fight({.hp = 1, .mode = "contract"});
    sim::Player& player = fight.world.players[0];
    player.max_hp = 20;
    step_on(fight, {.kind = PickupKind::soul_sphere});
    CHECK(player.hp == 11);
    player.hp = 19;
    step_on(fight, {.kind = PickupKind::soul_sphere});
    fight.run(2.5);
    for (const int hp : {24, 23, 22, 21, 20, 20}) {
        CHECK(player.hp == hp);
        fight.run(5);
    }
}

TEST_CASE("Berserk heals fully, and for 18 s doubles damage, or sextuples it up close", "[contract]") {
    const auto [weapon, damage, times] = GENERATE(table<std::string_view, double, double>(
        {{"hemophage", 8, 2}, {"cleaver_cadence", 42, 6}, {"the_tenderizer", 60, 6}}));
    Fight fight({.weapon = weapon, .enemies = {dummy(90)}, .hp = 1, .mode = "contract"}, plain_contract());
    fight.world.players[0].stats[Stat::crit_chance] = 0;
    step_on(fight, {.kind = PickupKind::berserk});
    CHECK(fight.world.players[0].hp == 6);
    fight.run(17.5);
    fight.fire_once();
    fight.run(0.6);
    CHECK(fight.damage_to() == Approx(damage * times));
    fight.fire_once();
    fight.run(0.6);
    CHECK(fight.damage_to() == Approx(damage * times + damage));
}

TEST_CASE("Invulnerability lasts 10 s, and power-ups only run down in a fight", "[contract]") {
    Fight fight({.mode = "contract"}, plain_contract());
    fight.world.room().cleared = true;
    for (const PickupKind kind : {PickupKind::invulnerability, PickupKind::berserk, PickupKind::soul_sphere}) {
        step_on(fight, {.kind = kind});
    }
    fight.run(30);
    CHECK(fight.world.players[0].hp == 10);
    CHECK(sim::damage_multiplier(fight.world, stock(), fight.world.players[0]) == 2);

    fight.world.room().cleared = false;
    const double began = fight.time();
    sim::add_enemy(fight.world, stock(), ref<sim::EnemyRow>("shambler"), middle);
    CHECK(fight.run_until(EventKind::hurt).time - began == at_time(10));
}

TEST_CASE("A backpack adds a magazine of capacity, three times at most", "[contract]") {
    Fight fight({.weapon = "ribcage_repeater", .mode = "contract"}, plain_contract());
    for (const double magazines : {2.5, 3.5, 4.5, 4.5}) {
        step_on(fight, {.kind = PickupKind::backpack});
        for (int box = 0; box < 4; ++box) {
            step_on(fight, {.kind = PickupKind::ammo});
        }
        CHECK(fight.world.players[0].arms.ammo == 84 * magazines);
    }
    CHECK(lying(fight.world, PickupKind::backpack).size() == 1);
}

TEST_CASE("Five butchers each start with their own weapon, and Descent has none of it", "[butchers]") {
    std::set<int> specials;
    for (const sim::ButcherRow& row : stock().butchers) {
        const Crawl run({.mode = "contract", .butcher = row.id});
        CHECK(sim::weapon_in_hand(run.world.players[0], stock()) == row.weapon);
        const sim::Arms& arms = run.world.players[0].arms;
        CHECK((row.guns.empty() ? arms.ammo : arms.bandolier.held().loaded) > 0);
        CHECK(run.world.players[0].hp == run.world.players[0].max_hp);
        specials.insert(row.weapon.index);
        CHECK(sim::hash_world(Crawl({.butcher = row.id}).world) == sim::hash_world(Crawl().world));
    }
    CHECK(specials.size() == 5);
}

TEST_CASE("Each butcher's rule is theirs alone", "[butchers]") {
    const std::string_view who = GENERATE("the_butcher", "the_knacker", "the_renderer", "the_trimmer");
    CAPTURE(who);
    const auto staged = [&](const std::vector<Foe>& enemies) {
        Fight fight({.weapon = "hemophage", .enemies = enemies, .hp = 1, .mode = "contract", .butcher = who});
        fight.world.players[0].stats[Stat::crit_chance] = 0;
        fight.world.players[0].arms.ammo = 10;
        return fight;
    };

    Fight close = staged(std::vector<Foe>(100, dummy(60)));
    slay_all(close);
    CHECK((close.world.players[0].hp > 1) == (who == "the_knacker"));

    Fight far = staged(std::vector<Foe>(100, dummy(300)));
    slay_all(far);
    CHECK(far.world.players[0].hp == 1);
    CHECK((far.world.players[0].arms.ammo > 10) == (who == "the_butcher"));

    Fight trail = staged({dummy(0)});
    dash(trail, {-1, 0});
    trail.run(1);
    CHECK((trail.damage_to() > 0) == (who == "the_renderer"));

    Fight cut = staged({dummy(200)});
    dash(cut, {1, 0});
    for (const bool fresh : {true, false}) {
        cut.fire_once();
        cut.run(2);
        CHECK(cut.events(EventKind::hit).back().critical == (fresh && who == "the_trimmer"));
    }
}

TEST_CASE("A boss braces against a quick kill, but not against a slow one or in Descent") {
    const auto seconds_to_burn = [](std::string_view mode, double unbraced) {
        Crawl run({.mode = mode, .god = true});
        run.warp(RoomType::boss);
        sim::Enemy& boss = run.world.enemies.front();
        boss.pinned = true;
        boss.burn = {1000, boss.max_hp / unbraced, {sim::DamageKind::burn}};
        run.run_until([&] { return run.world.room().cleared; }, 1000);
        return run.time();
    };
    const double pace = contract().boss_pace;
    CHECK(seconds_to_burn("contract", pace / 16) == Approx(pace / 4).epsilon(0.05));
    CHECK(seconds_to_burn("contract", pace / 4) == Approx(pace / 2).epsilon(0.05));
    CHECK(seconds_to_burn("contract", pace * 1.5) == Approx(pace * 1.5).epsilon(0.05));
    CHECK(seconds_to_burn("descent", 4) == Approx(4).epsilon(0.05));
}

TEST_CASE("A boss fight brings one box of ammo at a time, only to a special that is low, and never in Descent") {
    const auto boxes_sent = [](std::string_view mode, double ammo) {
        Crawl run({.mode = mode, .god = true});
        run.warp(RoomType::boss);
        run.world.enemies.front().pinned = true;
        run.world.room().pickups.clear();
        run.world.players[0].position = {100, 100};
        sim::give_weapon(run.world.players[0], stock(), ref<sim::WeaponRow>("ribcage_repeater"));
        run.world.players[0].arms.ammo = ammo;
        run.run(contract().boss_resupply - 0.1);
        CHECK(lying(run.world, PickupKind::ammo).empty());
        run.run(3 * contract().boss_resupply);
        return lying(run.world, PickupKind::ammo).size();
    };
    CHECK(boxes_sent("contract", 0) == 1);
    CHECK(boxes_sent("contract", 41) == 1);
    CHECK(boxes_sent("contract", 42) == 0);
    CHECK(boxes_sent("descent", 0) == 0);
}
