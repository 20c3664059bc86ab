#include "sim/arsenal/trial.hpp"

#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/recipes.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/words/recipes.hpp"

namespace meatslicer::test::arsenal {
namespace {

constexpr sim::RecipeRef pairing{0};
constexpr sim::RecipeRef family{1};

sim::ItemRef item(std::string_view id) {
    return ref<sim::ItemRow>(id);
}

sim::Pickup pedestal(std::string_view id) {
    return {.kind = sim::PickupKind::item, .item = item(id)};
}

sim::Pickup dropped(std::string_view id, double ammo) {
    return {.kind = sim::PickupKind::weapon, .amount = ammo, .weapon = ref<sim::WeaponRow>(id)};
}

/// One pairing and one set, of items that do nothing to pierce or to bounce.
const sim::Content& cookbook() {
    static const sim::Content tables = [] {
        sim::Content content = stock();
        content.recipes = {{.id = "pair",
                            .name = "Pair",
                            .items = {item("scalpel"), item("lead_marrow")},
                            .effects = {{.stat = Stat::pierce, .add = 2}},
                            .grant = {.max_hp = 2}},
                           {.id = "family",
                            .name = "Family",
                            .items = {item("lucky_coin"), item("crow_bait"), item("magnet_maw"), item("hollow_bones")},
                            .any = 3,
                            .effects = {{.stat = Stat::bounce, .add = 1}}}};
        return content;
    }();
    return tables;
}

std::string notes_on(Trial& trial, std::string_view id) {
    std::string notes;
    for (const words::RecipeNote& note : words::recipe_notes(trial.world, cookbook(), trial.player(), {item(id)})) {
        notes += note.text;
    }
    return notes;
}

} // namespace

TEST_CASE("A pairing needs both its items, is made once, and outlasts them") {
    Trial trial({.mode = "contract"}, cookbook());
    const int max_hp = trial.player().max_hp;
    CHECK(notes_on(trial, "scalpel").empty());
    trial.collect(pedestal("scalpel"));
    trial.collect(pedestal("scalpel"));
    CHECK(trial.player().recipes.empty());
    CHECK(notes_on(trial, "lead_marrow") == "Makes Pair");
    trial.collect(pedestal("lead_marrow"));
    trial.collect(pedestal("lead_marrow"));
    CHECK(trial.count(EventKind::recipe_made) == 1);
    CHECK(trial.player().max_hp == max_hp + 2);

    while (sim::remove_item(trial.world, cookbook(), trial.player(), item("scalpel"))) {
    }
    CHECK(sim::has_made(trial.player(), pairing));
    CHECK(trial.stat(Stat::pierce) == 2);
}

TEST_CASE("A set needs any three of its items, and their cards keep the count") {
    Trial trial({.mode = "contract"}, cookbook());
    CHECK(notes_on(trial, "hollow_bones") == "Family: 1 of 3");
    trial.collect(pedestal("hollow_bones"));
    CHECK(notes_on(trial, "hollow_bones").empty());
    CHECK(notes_on(trial, "crow_bait") == "Family: 2 of 3");
    trial.collect(pedestal("crow_bait"));
    CHECK_FALSE(sim::has_made(trial.player(), family));
    CHECK(notes_on(trial, "magnet_maw") == "Makes Family");
    trial.collect(pedestal("magnet_maw"));
    CHECK(notes_on(trial, "lucky_coin").empty());
    trial.collect(pedestal("lucky_coin"));
    CHECK(trial.count(EventKind::recipe_made) == 1);
    CHECK(trial.stat(Stat::bounce) == 1);
}

TEST_CASE("No recipe is made or promised in Descent or the Gauntlet") {
    Trial trial({.weapon = "ribcage_repeater", .mode = GENERATE("descent", "boss_gauntlet")});
    for (const sim::RecipeRow& recipe : stock().recipes) {
        for (const sim::ItemRef part : recipe.items) {
            CHECK(words::recipe_notes(trial.world, stock(), trial.player(), {part}).empty());
            trial.collect({.kind = sim::PickupKind::item, .item = part});
        }
    }
    CHECK(trial.count(EventKind::recipe_made) == 0);
    CHECK(trial.player().arms.special == ref<sim::WeaponRow>("ribcage_repeater"));
}

TEST_CASE("A weapon that is found after its item is cut at once, and another of its kind refills the cut") {
    Trial trial({.items = {{"twitch_fibers"}}, .mode = "contract"});
    const sim::WeaponRef parent = ref<sim::WeaponRow>("ribcage_repeater");
    const sim::WeaponRef cut = ref<sim::WeaponRow>("rotisserie");
    trial.player().arms.special = ref<sim::WeaponRow>("gut_hook");
    CHECK(sim::completed_by(trial.world, stock(), trial.player(), {.weapon = parent}).size() == 1);
    trial.collect(dropped("ribcage_repeater", 1));
    CHECK(trial.player().arms.special == cut);
    CHECK(trial.player().arms.ammo == stock()[cut].magazine);

    trial.world.room().pickups.clear();
    trial.player().arms.ammo = 10;
    CHECK(sim::completed_by(trial.world, stock(), trial.player(), {.weapon = parent}).empty());
    trial.collect(dropped("ribcage_repeater", stock()[parent].magazine / 2.0));
    CHECK(trial.player().arms.special == cut);
    CHECK(trial.player().arms.ammo == Approx(10 + stock()[cut].magazine / 2.0));
    CHECK(trial.world.room().pickups.empty());
    CHECK(trial.count(EventKind::recipe_made) == 1);
}

TEST_CASE("The armory cuts a weapon as it comes round, and carries on past it") {
    Trial trial({.weapon = "ribcage_repeater", .items = {{"marrow_piston"}}, .mode = "contract"});
    trial.world.setup.armory = true;
    for (const char* next : {"the_kickback", "cleaver_cadence"}) {
        trial.input.swap = true;
        trial.step();
        CHECK(trial.player().arms.special == ref<sim::WeaponRow>(next));
    }
}

TEST_CASE("Two players each make their own recipes, from their own items") {
    Fight fight(sim::start_run(cookbook(), {.seed = "PAIR",
                                            .mode = ref<sim::ModeRow>("contract"),
                                            .partners = {ref<sim::ButcherRow>("the_knacker")}}),
                cookbook());
    std::vector<sim::Player>& players = fight.world.players;
    players[1].position = players[0].position + Vec2{150, 0};
    const auto take = [&](int player, std::string_view id) {
        sim::add_pickup(fight.world,
                        {.kind = sim::PickupKind::item, .position = players[player].position, .item = item(id)});
        fight.step();
    };
    take(0, "scalpel");
    take(1, "lead_marrow");
    CHECK(fight.count(EventKind::recipe_made) == 0);
    take(1, "scalpel");
    CHECK(fight.events(EventKind::recipe_made).at(0).player == 1);
    CHECK(players[0].stat(Stat::pierce) == 0);
    CHECK(players[1].stat(Stat::pierce) == 2);
    take(0, "lead_marrow");
    CHECK(sim::has_made(players[0], pairing));
}

} // namespace meatslicer::test::arsenal
