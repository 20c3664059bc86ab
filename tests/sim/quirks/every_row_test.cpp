#include "sim/arsenal/trial.hpp"

#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/sim/report.hpp"
#include "meatslicer/sim/rolls.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/sim/validity.hpp"

#include <algorithm>
#include <array>
#include <set>

// Generated from the tables: each extra item, extra perk, pairing and set goes through one drill in which everything
// happens, and is held against the same drill without it.
namespace meatslicer::test::arsenal {
namespace {

using sim::Quirk;

constexpr int drill_ticks = 960;

/// In which a holding cannot change a fight by its power.
const sim::Content& level_tables() {
    static const sim::Content tables = [] {
        sim::Content content = stock();
        content.rules.scaling.power_per_tier = {};
        content.rules.scaling.power_per_level = 0;
        return content;
    }();
    return tables;
}

FightSetup with_foes(FightSetup setup) {
    setup.mode = "contract";
    setup.enemies = {dummy(95, 0),       dummy(150, 10),   dummy(200, -20, 3), dummy(125, -50, 3), dummy(260, 0),
                     dummy(410, 0),      dummy(0, -75),    dummy(-60, 45, 3),  dummy(-200, -150),  dummy(300, -30),
                     dummy(-330, 40, 3), dummy(120, -150), walker(170, 70),    dummy(60, 10, 3),   dummy(110, 40),
                     dummy(150, -12, 3), dummy(-150, 20)};
    return setup;
}

/// Stands, fires, misses, lets go, swaps, runs dry, dashes, snaps back, runs, circles, is shot at, and finds gems.
class Drill : public Trial {
public:
    explicit Drill(const FightSetup& build, const sim::Content& content = level_tables())
        : Trial(with_foes(build), content) {
        halt_enemies();
        player().hp = player().max_hp = 12;
        world.purse = 40;
        enemy(4).max_hp *= 4;
        enemy(1).burn = {100, 1, player().source(DamageKind::burn)};
        enemy(1).slowed = enemy(0).slowed = 100;
        enemy(0).burn = enemy(1).burn;
        world.room().props.push_back({.area = core::Rect::around(middle + Vec2{215, 10}, {6, 24})});
        world.room().props.push_back({.area = core::Rect::around(middle + Vec2{22, 40}, {6, 6})});
    }

    /// What the tick left, summed.
    double advance() {
        const int tick = static_cast<int>(world.tick);
        world.combat = core::Random::derive(1, "tick", {tick});
        work_the_controls(tick);
        interfere(tick);
        step();
        double sum = player().hp + 3 * world.purse + player().arms.ammo + player().position.x + player().xp;
        sum += static_cast<double>(world.room().pickups.size());
        for (const sim::Enemy& foe : world.enemies) {
            sum += foe.hp + foe.position.x + 2 * foe.position.y;
        }
        for (const sim::HostileShot& shot : world.hostile_shots) {
            sum += shot.position.y;
        }
        return sum;
    }

    std::vector<double> trace() {
        std::vector<double> moments;
        while (world.tick < drill_ticks) {
            moments.push_back(advance());
        }
        return moments;
    }

    bool parts_from(const std::vector<double>& other) {
        return std::ranges::any_of(other, [&](double moment) { return advance() != moment; });
    }

private:
    void work_the_controls(int tick) {
        const auto during = [&](int from, int to) { return tick >= from && tick < to; };
        input.fire = tick >= 80 && tick % 70 < 60 && !during(700, 800);
        input.set_aim(middle + (during(280, 350)   ? Vec2{150, -90}
                                : during(350, 420) ? Vec2{-120, -260}
                                                   : Vec2{150, 0}));
        input.set_move(during(440, 445) || during(660, 740) ? Vec2{1, 0} : during(560, 660) ? Vec2{-1, 0} : Vec2{});
        input.dash = tick == 440 || tick == 460 || tick == 560 || tick == 700;
        input.swap = tick == 500 || tick == 510;
    }

    void interfere(int tick) {
        stat(Stat::crit_chance) = tick >= 140 && tick < 200 ? 1 : 0;
        if (tick == 210 || tick == 280) {
            player().arms.ammo = tick == 210 ? 0.01 : 1000;
            player().arms.special_in_hand = true;
        }
        if (tick % 20 == 10 && tick > 150) {
            const double aside = tick == 250 || tick == 810 ? 0 : tick % 40 == 10 ? 42 : -44;
            world.hostile_shots.push_back(
                {.id = world.new_id(), .position = player().position + Vec2{aside, 110}, .velocity = {0, -240}});
        }
        if (tick % 30 == 0) {
            sim::add_pickup(world,
                            {.position = player().position + Vec2{0, tick % 60 == 0 ? 0.0 : 150.0}, .amount = 1});
        }
        // The player goes for whatever a quirk has dropped.
        for (sim::Gadget& gadget : world.gadgets) {
            const bool is_food = gadget.quirk == Quirk::doggy_bag || gadget.quirk == Quirk::long_pork;
            gadget.position = is_food && gadget.age > 2.5 ? player().position : gadget.position;
        }
        if (tick == 150) {
            player().hp -= 6;
            player().quirks.stores[Quirk::long_pork] = 100;
        }
        // One rears up under the crosshair.
        if (tick == 120) {
            enemy(1).stance = sim::Stance::winding_up;
        }
        // The player walks round the one that is nearly dead.
        if (tick >= 900) {
            player().position = middle + Vec2{260, 0} + core::heading(core::tau * tick / 50) * 80;
        }
        // One wanders into where the misses ended.
        if (tick == 438) {
            enemy(8).position = {365, 88};
            enemy(8).radius = 40;
        }
        // The one at the back dies by itself, for a tag's sake.
        if (tick == 100 && alive(5)) {
            enemy(5).burn = {1, 1e9, player().source(DamageKind::burn)};
        }
    }
};

/// The first special of each.
std::vector<std::string_view> one_of_each_delivery() {
    std::vector<std::string_view> weapons;
    for (const sim::Delivery delivery : core::all_of<sim::Delivery>()) {
        const auto row = std::ranges::find_if(stock().weapons, [&](const sim::WeaponRow& weapon) {
            return weapon.delivery == delivery && weapon.magazine > 0;
        });
        if (row != stock().weapons.end()) {
            weapons.push_back(row->id);
        }
    }
    return weapons;
}

/// These have a `damage` that is not one hit's, and figures_test.cpp measures it.
bool has_plain_hits(Quirk quirk) {
    constexpr std::array others{Quirk::lazy_susan, Quirk::switch_hitter, Quirk::chopping_block,
                                Quirk::fireflies,  Quirk::plague_rat,    Quirk::the_boiler};
    return sim::figures_of(stock(), quirk, 1).damage > 0 && std::ranges::count(others, quirk) == 0;
}

/// It was seen to act, its hits were of the tables' figure, and the report gave them to `giver`.
void check_figures(Drill& drill, const std::vector<sim::Effect>& effects, const sim::Giver& giver) {
    for (const sim::Effect& effect : effects) {
        const std::optional<Quirk> quirk = sim::as_quirk(effect.stat);
        if (!quirk) {
            continue;
        }
        const auto is_its_own = [&](const TimedEvent& event) {
            return event.kind == EventKind::quirk && event.quirk == *quirk;
        };
        CHECK(std::ranges::any_of(drill.history, is_its_own));
        if (has_plain_hits(*quirk)) {
            const double figure = stock().rules.quirks[*quirk].damage.at(drill.stat(effect.stat)) *
                                  drill.stat(Stat::damage) * drill.stat(Stat::fire_rate) *
                                  stock().rules.quirk_growth.at(drill.world.floor);
            CHECK(std::ranges::any_of(drill.events(EventKind::hit), [&](const TimedEvent& hit) {
                return !hit.weapon && hit.amount == Approx(figure * (hit.critical ? 2 : 1));
            }));
            const std::vector<sim::Credit> report = sim::credits(drill.world, stock());
            CHECK(std::ranges::find(report, giver, &sim::Credit::giver) != report.end());
        }
    }
    CHECK_FALSE(sim::find_fault(drill.world, stock()));
}

FightSetup armed(FightSetup build, std::string_view weapon) {
    build.weapon = weapon;
    return build;
}

} // namespace

TEST_CASE("Every extra item changes a fight with every delivery, by its figures", "[quirks]") {
    CHECK(std::ranges::count_if(stock().items, &sim::ItemRow::extra) >= 41);
    for (const std::string_view weapon : one_of_each_delivery()) {
        const std::vector<double> without = Drill({.weapon = weapon}).trace();
        CHECK_FALSE(Drill({.weapon = weapon, .items = {{"reroll_rib"}}}).parts_from(without));
        for (const sim::ItemRow& row : stock().items) {
            INFO(row.id << " with " << weapon);
            CHECK((!row.extra || Drill({.weapon = weapon, .items = {{row.id}}}).parts_from(without)));
        }
    }
    for (const sim::ItemRow& row : stock().items) {
        for (int tier = 1; row.extra && tier <= row.cap; tier += std::max(1, row.cap - 1)) {
            INFO(row.id << " at tier " << tier);
            Drill drill({.weapon = "ribcage_repeater", .items = {{row.id, tier}}});
            drill.trace();
            check_figures(drill, row.effects, {.item = stock().ref_to(row)});
        }
    }
}

TEST_CASE("Every extra perk changes a fight with every delivery, and more with more stacks", "[quirks]") {
    for (const sim::PerkRow& row : stock().perks) {
        if (!row.extra) {
            continue;
        }
        const FightSetup build{.perks = std::vector<std::string_view>(8, row.id)};
        for (const std::string_view weapon : one_of_each_delivery()) {
            INFO(row.id << " with " << weapon);
            CHECK(Drill(armed(build, weapon)).parts_from(Drill({.weapon = weapon}).trace()));
        }
        INFO(row.id);
        Drill drill(armed(build, "ribcage_repeater"));
        CHECK(Drill({.weapon = "ribcage_repeater", .perks = {row.id}}).parts_from(drill.trace()));
        check_figures(drill, row.effects, {.perk = stock().ref_to(row)});
    }
}

TEST_CASE("Every pairing and set changes a fight beyond what its items do, by its figures", "[quirks]") {
    core::EnumMap<sim::RecipeKind, int> counts;
    for (const sim::RecipeRow& row : stock().recipes) {
        if (row.kind() == sim::RecipeKind::cut) {
            continue;
        }
        ++counts[row.kind()];
        INFO(row.id);
        FightSetup build{.weapon = "ribcage_repeater"};
        for (int place = 0; place < row.items_needed(); ++place) {
            build.items.push_back({stock()[row.items[place]].id});
        }
        sim::Content without = level_tables();
        std::erase_if(without.recipes, [&](const sim::RecipeRow& other) { return other.id == row.id; });
        Drill drill(build);
        CHECK(Drill(build, without).parts_from(drill.trace()));
        check_figures(drill, row.effects, {.recipe = stock().ref_to(row)});
    }
    CHECK(counts[sim::RecipeKind::pairing] >= 24);
    CHECK(counts[sim::RecipeKind::set] >= 6);
}

TEST_CASE("Every item of a pairing or a set can be rolled in Contract, and no extra one in Descent", "[quirks]") {
    const auto rolled_in = [](std::string_view mode) {
        const sim::World world = Fight({.mode = mode}).world;
        core::Random random = core::Random::derive(1, "rolls");
        std::set<int> rolled;
        for (int roll = 0; roll < 2500; ++roll) {
            const sim::ItemSource source = roll % 2 == 0 ? sim::ItemSource::boss : sim::ItemSource::counter;
            rolled.insert(sim::roll_item(world, stock(), world.players[0], source, random).index);
        }
        return rolled;
    };
    const std::set<int> descent = rolled_in("descent");
    const std::set<int> contract = rolled_in("contract");
    for (const sim::ItemRow& row : stock().items) {
        INFO(row.id);
        const int index = stock().ref_to(row).index;
        CHECK(descent.contains(index) == (!row.extra && !row.needs));
        CHECK(contract.contains(index) == (!row.never_drops && !row.needs));
    }
    CHECK(stock()[ref<sim::ItemRow>("stray")].never_drops);
    for (const sim::RecipeRow& row : stock().recipes) {
        INFO(row.id);
        CHECK((row.weapon ||
               std::ranges::all_of(row.items, [&](sim::ItemRef item) { return contract.contains(item.index); })));
    }
}

TEST_CASE("Every quirk at once stays sound for two players, and plays the same from a copy", "[quirks][extremes]") {
    for (const std::string_view weapon : one_of_each_delivery()) {
        INFO(weapon);
        FightSetup build{.weapon = weapon, .god = true};
        for (const sim::ItemRow& row : stock().items) {
            build.items.push_back({row.id, row.extra ? row.cap : 1});
        }
        for (const sim::PerkRow& row : stock().perks) {
            build.perks.insert(build.perks.end(), row.extra ? 60 : 0, row.id);
        }
        Drill drill(build);
        for (sim::Enemy& foe : drill.world.enemies) {
            foe.hp = foe.max_hp = foe.hp > 3 ? 1e30 : 3;
        }
        drill.world.setup.partners.push_back(drill.world.setup.butcher);
        drill.world.players.push_back(drill.player());
        drill.world.players.back().index = 1;
        drill.partner_input.fire = true;
        while (drill.world.tick < 200) {
            drill.history.clear();
            drill.advance();
            const std::optional<sim::Fault> fault = sim::find_fault(drill.world, stock());
            REQUIRE((fault ? fault->path + " " + fault->cause : "") == "");
        }
        Drill copy = drill;
        for (int tick = 0; tick < 20; ++tick) {
            REQUIRE(copy.advance() == drill.advance());
        }
        CHECK(sim::hash_world(copy.world) == sim::hash_world(drill.world));
    }
}

} // namespace meatslicer::test::arsenal
