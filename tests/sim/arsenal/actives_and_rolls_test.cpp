#include "meatslicer/sim/rolls.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/validity.hpp"
#include "sim/arsenal/trial.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace meatslicer::test::arsenal {
namespace {

using sim::ItemSource;

/// How far below a point to the right a dummy can stand and be hurt by an active aimed there.
double reach_of(std::string_view active, double right, double from) {
    return furthest(from, 250, [&](double down) {
        Trial trial({.active = active, .enemies = {dummy(right, down)}});
        trial.aim_at(right);
        trial.use_active();
        trial.run(1.1);
        return trial.damage_to() > 0;
    });
}

constexpr int draws = 100'000;

/// How often each place of a table comes up.
std::vector<double> frequencies(std::size_t rows, const std::function<int(core::Random&)>& draw) {
    core::Random random = core::Random::derive(1, "frequencies");
    std::vector<double> shares(rows);
    for (int drawn = 0; drawn < draws; ++drawn) {
        shares.at(draw(random)) += 1.0 / draws;
    }
    return shares;
}

std::vector<double> item_frequencies(const FightSetup& setup, ItemSource source) {
    const Fight fight(setup);
    return frequencies(stock().items.size(), [&](core::Random& random) {
        return sim::roll_item(fight.world, stock(), fight.world.players[0], source, random).index;
    });
}

/// Within four and a half standard errors. What cannot happen must not.
Approx sampled(double share) {
    return Approx(share).margin(4.5 * std::sqrt(share * std::abs(1 - share) / draws));
}

double share_of(const std::vector<double>& shares, std::string_view item) {
    return shares[ref<sim::ItemRow>(item).index];
}

struct Pool {
    ItemSource source;
    std::array<double, 4> weights;
    double stick;

    double band_share(int band, int floor) const {
        const std::array<double, 4> by_floor{std::max(0.4, 1 - 0.05 * floor), 1, 1 + 0.08 * floor, 1 + 0.1 * floor};
        return weights[band] * by_floor[band] /
               std::inner_product(weights.begin(), weights.end(), by_floor.begin(), 0.0);
    }
};

constexpr std::array<Pool, 3> pools{{{ItemSource::elite, {100, 45, 8, 0}, 1},
                                     {ItemSource::item_room, {45, 85, 40, 0}, 0.7},
                                     {ItemSource::boss, {12, 45, 70, 45}, 0.35}}};

int items_in(sim::Band band) {
    const auto is_descents = [&](const sim::ItemRow& row) { return row.band == band && !row.extra; };
    return static_cast<int>(std::ranges::count_if(stock().items, is_descents));
}

} // namespace

TEST_CASE("An active needs all its charges, which come one a combat room and two a boss", "[actives]") {
    const std::vector<std::pair<std::string_view, int>> costs{
        {"bone_nova", 2},     {"offal_bomb", 1},     {"blood_transfusion", 2}, {"cleaver_storm", 2},
        {"butchers_bell", 2}, {"marrow_draught", 3}, {"slaughter_time", 3},    {"panic_room", 3},
        {"skinners_coin", 3}, {"gut_reroll", 1}};
    CHECK(stock().actives.size() == costs.size());
    for (const auto& [id, cost] : costs) {
        for (const sim::RoomType type : {sim::RoomType::combat, sim::RoomType::boss}) {
            INFO(id);
            Trial trial({.active = id});
            const auto works = [&] {
                trial.history.clear();
                sim::add_pickup(trial.world, {.kind = PickupKind::item, .position = {580, 320}, .item = {0}});
                trial.use_active();
                return trial.count(EventKind::active_used) == 1;
            };
            CHECK(works());
            int rooms = 0;
            for (; rooms < 5 && !works(); ++rooms) {
                trial.clear_room(type);
            }
            CHECK(rooms == (type == sim::RoomType::boss ? (cost + 1) / 2 : cost));
        }
    }
}

TEST_CASE("Bone Nova deals 30 within 150 and throws at 500, and Offal Bomb deals 25 within 95", "[actives]") {
    Trial nova({.items = {{"hollow_points"}}, .active = "bone_nova", .enemies = {walker(-100)}});
    nova.halt_enemies();
    nova.use_active();
    nova.run(2);
    CHECK(nova.damage_to() == Approx(30 * 1.25));
    CHECK(nova.shift().x == Approx(-500 * glide));
    CHECK(reach_of("bone_nova", 0, 0) == Approx(150 + 18).margin(0.1));

    Trial bomb({.items = {{"hollow_points"}}, .active = "offal_bomb", .enemies = {dummy(100), dummy(400)}});
    bomb.use_active();
    bomb.settle();
    CHECK(bomb.damage_to(0) == 0);
    CHECK(bomb.damage_to(1) == Approx(25 * 1.25));
    CHECK(reach_of("offal_bomb", 300, 0) == Approx(95 + 18).margin(0.1));
}

TEST_CASE("Blood Transfusion heals two hearts for a quarter of the XP in the bar", "[actives]") {
    Trial trial({.active = "blood_transfusion", .hp = 1});
    trial.collect({.kind = PickupKind::gem, .amount = 8});
    trial.use_active();
    CHECK(trial.player().hp == 5);
    CHECK(trial.player().xp == Approx(6));
}

TEST_CASE("Cleaver Storm cuts for 10 every 0.3 s, for 6 s, at 90 from the player", "[actives]") {
    Trial trial({.active = "cleaver_storm", .enemies = {dummy(90), dummy(0, 57)}});
    trial.use_active();
    CHECK(sim::storm_blade_count(trial.world.players[0], stock()) == 12);
    CHECK(core::angle_of(sim::storm_blade(trial.world.players[0], stock(), 0).centre - middle) == Approx(6 * sim::dt));
    trial.run(8);
    CHECK(trial.damage_to(0) == Approx(10 * 20));
    CHECK(trial.damage_to(1) == 0);
    CHECK(reach_of("cleaver_storm", 0, 90) == Approx(90 + 14 + 18).margin(0.2));
}

TEST_CASE("Butcher's Bell drags all but bosses close, and holds them for 1 s", "[actives]") {
    Trial trial(
        {.active = "butchers_bell",
         .enemies = {walker(400, 250), {.type = "bulwark", .at = {80, 500}}, {.type = "runner", .at = {480, 560}}},
         .boss = sim::ScenarioBoss{}});
    trial.use_active();
    trial.run(0.9);
    for (int index = 0; index < 3; ++index) {
        CHECK(distance(trial.enemy(index).position, middle) < 100);
        CHECK(length(trial.enemy(index).velocity) < 1);
    }
    CHECK(length(trial.shift(3)) < 20);
    CHECK(trial.player().hp == 6);
    trial.run(0.2);
    CHECK(length(trial.enemy(2).velocity) > 10);
}

TEST_CASE("Marrow Draught doubles the fire rate and makes ammo free for 5 s", "[actives]") {
    for (const auto& [weapon, rate] : {std::pair{"hemophage", 1 / 0.19}, {"red_right_hand", 10.0}}) {
        Trial trial({.weapon = weapon, .active = "marrow_draught"});
        const double full = trial.player().arms.ammo;
        trial.input.use = true;
        CHECK(trial.pull_rate(5) == Approx(2 * rate).epsilon(0.01));
        CHECK(trial.player().arms.ammo == full);
        CHECK(trial.pull_rate(3) == Approx(rate).epsilon(0.01));
        CHECK(trial.player().arms.ammo < full);
    }
}

TEST_CASE("Slaughter Time holds the chilled, bosses and newcomers alike to 25% for 5 s", "[actives][faults]") {
    Trial trial({.active = "slaughter_time",
                 .enemies = {walker(300, 200), walker(300, -200)},
                 .boss = sim::ScenarioBoss{},
                 .at = {70, 320},
                 .god = true,
                 .floor = 2});
    const auto share_of_pace = [](const sim::Enemy& enemy, double push) {
        return distance(enemy.previous, enemy.position) / sim::dt / (enemy.speed * push * glide);
    };
    trial.use_active();
    trial.enemy(1).slowed = 4;
    const sim::EntityId newcomer = sim::add_enemy(trial.world, stock(), {0}, {850, 320})->id;
    trial.run(1);
    CHECK(share_of_pace(trial.enemy(0), 4) == Approx(0.25).epsilon(0.02));
    CHECK(share_of_pace(trial.enemy(1), 4) == Approx(0.25).epsilon(0.02));
    CHECK(share_of_pace(trial.enemy(2), 3) == Approx(0.25).epsilon(0.02));
    CHECK(share_of_pace(*sim::find_enemy(trial.world, newcomer), 4) == Approx(0.25).epsilon(0.02));
    trial.run(3.9);
    CHECK(share_of_pace(trial.enemy(0), 4) == Approx(0.25).epsilon(0.02));
    trial.run(0.6);
    CHECK(share_of_pace(trial.enemy(0), 4) == Approx(1).epsilon(0.02));
}

TEST_CASE("Panic Room stops all harm and every weapon for 2.5 s, from the tick of its use", "[actives]") {
    for (const sim::WeaponRow& weapon : stock().weapons) {
        INFO(weapon.id);
        Trial trial({.weapon = weapon.id, .active = "panic_room"});
        trial.input.use = true;
        for (int tick = 0; tick < 150; ++tick) {
            trial.input.fire = tick % 60 < 55;
            trial.be_shot();
        }
        CHECK(trial.count(EventKind::fired) == 0);
        CHECK(trial.player().hp == 6);
        trial.be_shot();
        CHECK(trial.player().hp == 5);
        trial.input.fire = weapon.id != "spinal_tap";
        trial.step();
        trial.run(0.1);
        CHECK((trial.count(EventKind::fired) > 0) == trial.input.fire);
    }
}

TEST_CASE("Skinner's Coin turns every hostile shot into a gem, a boss's circling hooks too", "[actives]") {
    for (const int floor : {2, 6}) {
        Trial trial(
            {.active = "skinners_coin", .boss = sim::ScenarioBoss{}, .at = {100, 550}, .god = true, .floor = floor});
        trial.run(2.7);
        const std::size_t shots = trial.world.hostile_shots.size();
        REQUIRE(shots > 3);
        trial.use_active();
        CHECK(trial.world.hostile_shots.empty());
        CHECK(trial.world.room().pickups.size() == shots);
        trial.run(10);
        CHECK_FALSE(sim::find_fault(trial.world, stock()));
    }
}

TEST_CASE("Gut Reroll changes a pedestal within 120, and spends nothing without one", "[actives]") {
    const sim::ItemRef scalpel = ref<sim::ItemRow>("scalpel");
    for (int seed = 1; seed <= 100; ++seed) {
        const bool near = seed % 2 == 0;
        Trial trial({.active = "gut_reroll", .seed = seed});
        sim::add_pickup(
            trial.world,
            {.kind = PickupKind::item, .position = middle + Vec2{near ? 119.0 : 121.0, 0}, .item = scalpel});
        trial.use_active();
        const sim::ItemRef now = trial.world.room().pickups.at(0).item;
        CHECK((now != scalpel) == near);
        CHECK(stock()[now].band != sim::Band::legendary);
        CHECK(trial.player().arms.active_charges == (near ? 0 : 1));
    }
}

TEST_CASE("Over 100,000 rolls each item comes as often as its source, band and floor say", "[rolls]") {
    for (const Pool& pool : pools) {
        for (const int floor : {1, 15}) {
            INFO(core::name_of(pool.source) << " on floor " << floor);
            const std::vector<double> shares = item_frequencies({.floor = floor}, pool.source);
            std::array<double, 4> bands{};
            for (const sim::ItemRow& row : stock().items) {
                INFO(row.id);
                const int band = static_cast<int>(row.band);
                const bool is_dead_offer = row.extra || row.id == "orbit_crown" || row.id == "rusted_diadem";
                const int rivals = items_in(row.band) - (row.band == sim::Band::uncommon ? 2 : 0);
                CHECK(share_of(shares, row.id) == sampled(is_dead_offer ? 0 : pool.band_share(band, floor) / rivals));
                bands[band] += share_of(shares, row.id);
            }
            for (int band = 0; band < 4; ++band) {
                CHECK(bands[band] == sampled(pool.band_share(band, floor)));
            }
        }
    }
}

TEST_CASE("A roll upgrades an owned item at 10% for each one below its cap, up to 50%, times the stick", "[rolls]") {
    const std::vector<Owned> commons{{"scalpel"},    {"lead_marrow"},  {"lucky_coin"}, {"crow_bait"},
                                     {"rimed_fang"}, {"hollow_bones"}, {"bloodlust"}};
    for (const auto& [pool, owned] : {std::pair{pools[0], 2}, {pools[1], 7}, {pools[2], 3}}) {
        FightSetup setup{.items = {commons.begin(), commons.begin() + owned}};
        setup.items.push_back({"magnet_maw", 3});
        const std::vector<double> shares = item_frequencies(setup, pool.source);
        const double upgrade = std::min(0.5, 0.1 * owned) * pool.stick;
        const double fresh = (1 - upgrade) * pool.band_share(0, 1) / (items_in(sim::Band::common) - 1);
        CHECK(share_of(shares, "scalpel") == sampled(upgrade / owned + fresh));
        CHECK(share_of(shares, "tanned_hide") == sampled(fresh));
        CHECK(share_of(shares, "magnet_maw") == 0);
    }
}

TEST_CASE("A roll offers only what would do something, and falls back on other bands", "[rolls][faults]") {
    FightSetup setup{.perks = std::vector<std::string_view>(20, "thick_hide")};
    const std::vector<std::string_view> left{"orbit_crown", "rendered_fat", "tanned_hide", "chain_sinew"};
    for (const sim::ItemRow& row : stock().items) {
        if (row.band != sim::Band::legendary) {
            const bool is_left = std::ranges::find(left, row.id) != left.end();
            setup.items.push_back({row.id, row.cap - (is_left ? 1 : 0)});
        }
    }
    Fight fight(setup);
    core::Random random;
    std::vector<std::string_view> given;
    while (const sim::ItemRef item =
               sim::roll_item(fight.world, stock(), fight.world.players[0], ItemSource::elite, random)) {
        given.push_back(stock()[item].id);
        sim::add_item(fight.world, stock(), fight.world.players[0], item);
    }
    std::ranges::sort(given);
    // Armor and chain are full, but Rendered Fat also gives health.
    CHECK(given == std::vector<std::string_view>{"orbit_crown", "rendered_fat"});
}

TEST_CASE("Over 100,000 rolls weapons come by their tier's weight, and actives evenly", "[rolls]") {
    const std::array<std::vector<std::string_view>, 4> tiers{
        {{"ribcage_repeater", "marrow_scatter"},
         {"cleaver_cadence", "sawblade_launcher", "hemophage", "eye_ballista"},
         {"bile_blunderbuss", "gut_hook", "flesh_masher", "trap_queen", "red_right_hand"},
         {"the_cauterizer", "the_tenderizer", "spinal_tap", "swarm_jar"}}};
    for (const int floor : {1, 5, 20}) {
        const std::array<double, 4> weights{std::max(20.0, 60.0 - 5 * floor), 30.0 + 2 * floor, 10.0 + 3 * floor,
                                            std::min(22.0, 4.0 + 2 * floor)};
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        const std::vector<double> shares = frequencies(stock().weapons.size(), [&](core::Random& random) {
            return sim::roll_weapon(stock(), floor, random).index;
        });
        for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
            for (const std::string_view id : tiers[tier]) {
                INFO(id << " on floor " << floor);
                CHECK(shares[ref<sim::WeaponRow>(id).index] == sampled(weights[tier] / total / tiers[tier].size()));
            }
        }
        CHECK(shares[ref<sim::WeaponRow>("bone_popper").index] == 0);
    }
    const Fight fight({.active = "panic_room"});
    const std::vector<double> shares = frequencies(stock().actives.size(), [&](core::Random& random) {
        return sim::roll_active(fight.world.players[0], stock(), random).index;
    });
    for (const sim::ActiveRow& row : stock().actives) {
        CHECK(shares[stock().ref_to(row).index] == sampled(row.id == "panic_room" ? 0 : 1.0 / 9));
    }
}

} // namespace meatslicer::test::arsenal
