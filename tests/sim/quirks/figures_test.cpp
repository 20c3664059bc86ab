#include "sim/arsenal/trial.hpp"

#include "meatslicer/sim/enemies/kill_floor.hpp"
#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/words/describe.hpp"
#include "meatslicer/words/figures.hpp"
#include "meatslicer/words/preview.hpp"

#include <algorithm>

// The quirks whose figures are not simply the damage of a hit. The Bone Popper deals 8.
namespace meatslicer::test::arsenal {
namespace {

using sim::Quirk;

constexpr double popper = 8;

sim::QuirkFigures figures(Quirk quirk, double level = 1, int floor = 1) {
    sim::QuirkFigures grown = sim::figures_of(stock(), quirk, level);
    grown.damage *= stock().rules.quirk_growth.at(floor);
    return grown;
}

/// A trial of Descent, whose player has these quirks and nothing else.
struct Knowing : Trial {
    explicit Knowing(std::initializer_list<Quirk> quirks, const FightSetup& setup = {}) : Trial(setup) {
        for (const Quirk quirk : quirks) {
            stat(sim::stat_for(quirk)) = 1;
        }
        step();
    }

    double credited(Quirk quirk) const { return world.log.by_quirk[quirk].damage; }
    void dash(Vec2 way) {
        input.set_move(way);
        input.dash = true;
        step();
        input.set_move({});
    }
    void shoot_past(Vec2 offset) {
        world.hostile_shots.push_back({.id = world.new_id(), .position = middle + offset, .velocity = {0, -120}});
    }
    Vec2 gadget(Quirk quirk) {
        const sim::Gadget* found = sim::find_gadget(world, player(), quirk);
        REQUIRE(found != nullptr);
        return found->position;
    }
    void walk_onto(Quirk quirk) {
        player().position = gadget(quirk);
        step();
    }
};

} // namespace

TEST_CASE("Quirks that copy an attack deal their share of it", "[quirks]") {
    for (const Quirk quirk : {Quirk::apprentice, Quirk::acid_reflux, Quirk::lazy_susan}) {
        INFO(core::name_of(quirk));
        Knowing trial({quirk}, {.enemies = {dummy(170)}});
        trial.aim_at(170);
        trial.attack();
        trial.run(2);
        CHECK(trial.credited(quirk) == Approx(figures(quirk).damage + popper * figures(quirk).share));
    }
}

TEST_CASE("A quirk's damage grows with the floor, and with damage, fire rate and the width of a volley", "[quirks]") {
    Knowing trial({Quirk::boning_knife},
                  {.items = {{"hollow_points"}, {"twitch_fibers"}, {"split_tongue"}, {"hydra_maw"}},
                   .enemies = {dummy(30)},
                   .floor = 5});
    trial.dash({1, 0});
    CHECK(trial.credited(Quirk::boning_knife) == Approx(figures(Quirk::boning_knife, 1, 5).damage * 1.25 * 1.2 * 3));
    CHECK(stock().rules.quirk_growth.at(5) > stock().rules.quirk_growth.at(1));
    // An item's card gives the figure of the first floor.
    CHECK(stock().rules.quirk_growth.at(1) == Approx(1).margin(0.025));
}

TEST_CASE("Skewers and the Effigy give back their share of each hit", "[quirks]") {
    Knowing trial({Quirk::skewers, Quirk::effigy}, {.enemies = {dummy(150), dummy(-300)}});
    trial.pull_rate(1.5);
    trial.run(1);
    CHECK(trial.damage_to(1) == Approx(3 * popper * figures(Quirk::effigy).share));
    CHECK(trial.credited(Quirk::skewers) == 0);
    for (int dashes = 0; dashes < 2; ++dashes) {
        trial.dash({0, 1});
        trial.run(1);
        CHECK(trial.credited(Quirk::skewers) == Approx(3 * popper * figures(Quirk::skewers).share));
    }
}

TEST_CASE("Shots fork, swell, hang, come back and follow the crosshair", "[quirks]") {
    const auto hits_with = [](std::initializer_list<Quirk> quirks, Foe foe, Vec2 later_aim = {400, 0}) {
        Knowing trial(quirks, {.enemies = {foe}});
        trial.attack();
        trial.aim_at(later_aim.x, later_aim.y);
        trial.settle();
        return trial.hits();
    };
    CHECK(hits_with({Quirk::wishbone}, dummy(170)) == std::vector(2, popper * figures(Quirk::wishbone).share));
    CHECK(hits_with({Quirk::dumpling}, dummy(290)).at(0) == Approx(popper * (1 + figures(Quirk::dumpling).share)));
    CHECK(hits_with({Quirk::aspic}, dummy(300, 120)).empty());
    CHECK(hits_with({Quirk::aspic, Quirk::frogspawn}, dummy(300, 120)).size() == 1);

    Knowing hung({Quirk::aspic});
    hung.attack();
    hung.settle();
    CHECK(hung.time() == at_time(0.45 + figures(Quirk::aspic).time, 3));

    for (const bool juggles : {false, true}) {
        Knowing rib({Quirk::bent_rib}, {.enemies = {dummy(150)}});
        rib.stat(Stat::pierce) = 9;
        rib.stat(Stat::juggler) = juggles ? 1 : 0;
        rib.attack();
        rib.settle();
        CHECK(rib.hits().size() == (juggles ? 4 : 2));
    }
}

TEST_CASE("A blade throws a shot for a flight quirk to work on", "[quirks]") {
    Knowing trial({Quirk::aspic}, {.weapon = "cleaver_cadence", .enemies = {dummy(200)}});
    trial.attack();
    trial.settle();
    CHECK(trial.credited(Quirk::aspic) == Approx(42 * stock().rules.thrown_shot_share));
}

TEST_CASE("Money buys off a hit while it lasts, and a tag pays only in time", "[quirks]") {
    const sim::QuirkFigures bribe = figures(Quirk::hush_money);
    Knowing trial({Quirk::hush_money});
    trial.world.purse = 2 * bribe.count - 1;
    trial.take_hit();
    CHECK(std::pair{trial.player().hp, trial.world.purse} == std::pair{6, bribe.count - 1});
    trial.run(bribe.rest);
    trial.take_hit();
    CHECK(std::pair{trial.player().hp, trial.world.purse} == std::pair{5, bribe.count - 1});

    for (const bool late : {false, true}) {
        Knowing sale({Quirk::price_tag}, {.enemies = {dummy(-100), dummy(200, 0, 1)}});
        sale.run(late ? figures(Quirk::price_tag).time : 0);
        sale.attack();
        sale.settle();
        CHECK(sale.world.purse == (late ? 0 : figures(Quirk::price_tag).count));
    }
}

TEST_CASE("A pound of flesh buys a magazine, but never from the weak", "[quirks]") {
    const int least = figures(Quirk::pound_of_flesh).count;
    for (const int hp : {least, least + 1}) {
        Knowing trial({Quirk::pound_of_flesh}, {.weapon = "cleaver_cadence", .enemies = {dummy(80)}, .hp = hp});
        trial.player().arms.ammo = 1;
        trial.attack();
        CHECK(trial.player().hp == least);
        CHECK(trial.player().arms.ammo == (hp > least ? 26 : 0));
        trial.attack();
        trial.settle();
        CHECK(trial.hits().back() == (hp > least ? 84 : popper));
    }
}

TEST_CASE("The bag, the chops and the leech each heal 1 HP when they should", "[quirks]") {
    for (const bool late : {false, true}) {
        Knowing trial({Quirk::doggy_bag});
        trial.take_hit();
        trial.run(1);
        const Vec2 bag = trial.gadget(Quirk::doggy_bag);
        trial.run(late ? figures(Quirk::doggy_bag).time : 0);
        trial.player().position = bag;
        trial.step();
        CHECK(trial.player().hp == (late ? 5 : 6));
    }

    Knowing diner({Quirk::long_pork}, {.hp = 1});
    for (int meal = 1; meal <= figures(Quirk::long_pork).count; ++meal) {
        CHECK(diner.player().hp == 1);
        sim::Enemy* pig = sim::add_enemy(diner.world, stock(), ref<sim::EnemyRow>("mini"), middle);
        pig->burn = {1, 1e9, diner.player().source(DamageKind::burn)};
        diner.run(0.5);
        diner.world.room().pickups.clear();
    }
    CHECK(diner.player().hp == 2);

    Knowing host({Quirk::pet_leech}, {.enemies = {dummy(100)}, .hp = 1});
    host.run(2 * figures(Quirk::pet_leech).time);
    CHECK(host.world.gadgets.size() == 1);
    const std::vector<double> heals = host.times(EventKind::healed);
    REQUIRE(heals.size() == 2);
    CHECK(heals[1] - heals[0] == Approx(figures(Quirk::pet_leech).time).margin(0.5));
}

TEST_CASE("A Bag of Bones shrugs off a hit only while he has all his bones", "[quirks]") {
    const sim::QuirkFigures bones = figures(Quirk::bag_of_bones);
    Knowing trial({Quirk::bag_of_bones});
    trial.take_hit();
    CHECK(trial.player().hp == 6);
    trial.run(bones.rest);
    for (int bone = 1; bone < bones.count; ++bone) {
        trial.walk_onto(Quirk::bag_of_bones);
    }
    trial.take_hit();
    CHECK(trial.player().hp == 5);
    trial.walk_onto(Quirk::bag_of_bones);
    trial.take_hit();
    CHECK(trial.player().hp == 5);
}

TEST_CASE("Closing Time holds shots and enemies back while you stand, for its time", "[quirks]") {
    const sim::QuirkFigures clock = figures(Quirk::closing_time);
    Knowing trial({Quirk::closing_time}, {.enemies = {walker(400)}});
    Trial plain({.enemies = {walker(400)}});
    trial.shoot_past({200, 250});
    trial.run(2);
    plain.run(2);
    CHECK(trial.world.hostile_shots.at(0).position.y == Approx(middle.y + 250 - 2 * 120 * clock.share));
    CHECK(trial.shift().x == Approx(plain.shift().x * clock.share).epsilon(0.05));
    trial.run(clock.time - 2);
    const double before = trial.world.hostile_shots.at(0).position.y;
    trial.run(0.5);
    CHECK(before - trial.world.hostile_shots.at(0).position.y == Approx(60).margin(2));
}

TEST_CASE("A firm footing, a third arm and a swap fire at their figures", "[quirks]") {
    Knowing dug({Quirk::dug_in}, {.enemies = {dummy(-200)}});
    dug.run(1);
    CHECK(dug.pull_rate(30) == Approx((1 + figures(Quirk::dug_in).share) / 0.6).epsilon(0.01));

    Knowing arm({Quirk::third_arm}, {.weapon = "cleaver_cadence", .enemies = {dummy(80)}});
    arm.player().arms.special_in_hand = false;
    arm.pull_rate(21);
    CHECK(arm.credited(Quirk::third_arm) == Approx(42 * std::ceil(21 * figures(Quirk::third_arm).share / 0.55)));
    CHECK(arm.player().arms.ammo == 26);

    Knowing hitter({Quirk::switch_hitter}, {.weapon = "cleaver_cadence"});
    for (int swaps = 0; swaps < 3; ++swaps) {
        hitter.input.swap = true;
        hitter.step();
    }
    const sim::QuirkFigures swap = figures(Quirk::switch_hitter);
    REQUIRE(std::ssize(hitter.world.shots) == swap.count);
    CHECK(hitter.world.shots[0].damage == Approx(swap.damage + popper * swap.share));
}

TEST_CASE("A weapon that a quirk fires does not kick the player", "[quirks]") {
    Knowing trial({Quirk::third_arm}, {.weapon = "the_kickback", .enemies = {dummy(120)}});
    trial.player().arms.special_in_hand = false;
    trial.pull_rate(1);
    CHECK(trial.credited(Quirk::third_arm) > 0);
    CHECK(trial.player().position == middle);
}

TEST_CASE("The Chopping Block brings a crate, beside which every attack is critical", "[quirks]") {
    Knowing trial({Quirk::chopping_block}, {.enemies = {dummy(200)}});
    REQUIRE(trial.world.room().bodies.list.size() == 1);
    for (const bool beside : {false, true}) {
        trial.player().position = beside ? trial.world.room().bodies.list[0].position - Vec2{0, 50} : middle;
        trial.input.set_aim(trial.enemy().position);
        trial.step();
        trial.attack();
        trial.settle();
        CHECK(trial.hits().back() == (beside ? 2 : 1) * popper);
    }
}

TEST_CASE("Elastic Gut snaps back once, and only in time", "[quirks]") {
    Knowing trial({Quirk::elastic_gut});
    trial.dash({1, 0});
    trial.run(figures(Quirk::elastic_gut).time / 2);
    trial.dash({});
    CHECK(trial.player().position == middle);
    trial.dash({});
    CHECK(trial.count(EventKind::dashed) == 2);
    trial.run(1);
    trial.dash({1, 0});
    trial.run(figures(Quirk::elastic_gut).time);
    trial.dash({});
    CHECK(trial.player().position.x > middle.x);
}

TEST_CASE("The fly eats, the rat fetches and the piglet draws the herd", "[quirks]") {
    Knowing fly({Quirk::blowfly, Quirk::fireflies}, {.enemies = {dummy(90)}});
    fly.run(0.5);
    fly.world.hostile_shots.assign(3, {.position = fly.gadget(Quirk::blowfly)});
    fly.step();
    CHECK(fly.world.hostile_shots.size() == 2);
    CHECK(fly.enemy().burn.rate == figures(Quirk::fireflies).damage);

    Knowing rat({Quirk::larder_rat, Quirk::plague_rat}, {.enemies = {dummy(-200)}, .hp = 2});
    sim::add_pickup(rat.world, {.kind = PickupKind::heart, .position = middle + Vec2{380, 200}});
    sim::add_pickup(rat.world, {.kind = PickupKind::heart, .position = middle + Vec2{0, 200}, .price = 5});
    rat.run(4);
    CHECK(rat.player().hp == 4);
    CHECK(rat.world.room().pickups.at(0).position == middle + Vec2{0, 200});
    CHECK(rat.world.pools.at(0).rate == figures(Quirk::plague_rat).damage);

    Knowing pig({Quirk::squealer}, {.enemies = {walker(150, 150)}});
    pig.halt_enemies();
    pig.aim_at(150);
    const Vec2 squeal = pig.run_until(EventKind::quirk).position;
    const double gap = distance(squeal, pig.enemy().position);
    pig.run(1);
    CHECK(distance(squeal, pig.enemy().position) == Approx(gap * (1 - figures(Quirk::squealer).share)).margin(3));
}

TEST_CASE("The Boiler vents as much as it has raised", "[quirks]") {
    const sim::QuirkFigures boiler = figures(Quirk::the_boiler);
    Knowing trial({Quirk::the_boiler}, {.enemies = {dummy(100, 70)}});
    trial.pull_rate(boiler.time / 2);
    CHECK(trial.credited(Quirk::the_boiler) == 0);
    trial.step();
    CHECK(trial.credited(Quirk::the_boiler) == Approx(boiler.damage / 2));
}

TEST_CASE("The Inspector's guns swap and run dry for the quirks that wait on it", "[quirks]") {
    Knowing trial({Quirk::switch_hitter, Quirk::empty_threat, Quirk::pound_of_flesh},
                  {.weapon = "shotgun", .enemies = {dummy(380)}, .mode = "contract", .butcher = "the_inspector"});
    const int hp = trial.player().hp;
    trial.input.gun = 1;
    trial.step();
    CHECK(std::ssize(trial.world.shots) == figures(Quirk::switch_hitter).count);
    trial.pull_rate(2);
    CHECK(trial.credited(Quirk::empty_threat) == Approx(figures(Quirk::empty_threat).damage));
    CHECK(trial.player().hp == hp);
    trial.player().arms.bandolier.held().reserve = 0;
    trial.pull_rate(3);
    CHECK(trial.player().hp == hp - 1);
}

TEST_CASE("A familiar follows its player into each room, and leaves with its item", "[quirks]") {
    Fight run(sim::start_run(stock(), {.seed = "1", .mode = ref<sim::ModeRow>("contract"), .god = true}));
    const sim::ItemRef stray = ref<sim::ItemRow>("stray");
    sim::add_item(run.world, stock(), run.world.players[0], stray);
    sim::Events unseen;
    sim::warp_to_room(run.world, stock(), 1, unseen);
    run.step();
    CHECK(run.world.gadgets.size() == 1);
    sim::remove_item(run.world, stock(), run.world.players[0], stray);
    run.step();
    CHECK(run.world.gadgets.empty());
}

TEST_CASE("A quirk's words carry its figures at each tier", "[quirks][descriptions]") {
    const sim::ItemRow& knife = stock()[ref<sim::ItemRow>("boning_knife")];
    CHECK(words::describe_held(stock(), knife.effects, {}, 2).at(0) ==
          "Your dash cuts everyone in its way for 50 damage");
    const sim::ItemRow& crow = stock()[ref<sim::ItemRow>("carrion_crow")];
    CHECK(words::describe_held(stock(), crow.effects, {}, 1).at(0).starts_with("1 crow to"));
    CHECK(words::describe_held(stock(), crow.effects, {}, 2).at(0).starts_with("2 crows to"));
    for (const Quirk quirk : core::all_of<Quirk>()) {
        const std::string phrase = words::describe(stock(), {{sim::stat_for(quirk), 1}}, {}).at(0);
        INFO(phrase);
        CHECK(phrase.find('{') == std::string::npos);
        CHECK(phrase.find(" 0 ") == std::string::npos);
    }
}

TEST_CASE("Every draft of a mode with extras has a card that can be felt, and no other mode's is extra", "[quirks]") {
    for (const std::string_view mode : {"contract", "descent", "boss_gauntlet"}) {
        int without_one = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Fight fight({.seed = seed, .mode = mode});
            fight.world.visit.staged = false;
            fight.world.room().cleared = true;
            fight.world.players[0].draft.owed = 1;
            fight.step();
            const std::vector<sim::PerkOffer>& offers = fight.world.players[0].draft.offers;
            REQUIRE(offers.size() == 3);
            without_one +=
                std::ranges::none_of(offers, [](sim::PerkOffer card) { return stock()[card.perk].felt; }) ? 1 : 0;
            CHECK((mode == "contract" ||
                   std::ranges::none_of(offers, [](sim::PerkOffer card) { return stock()[card.perk].extra; })));
        }
        CHECK((without_one == 0) == (mode == "contract"));
    }
}

TEST_CASE("Piano Wire garrottes those inside a loop that is closed in time, and nobody else", "[quirks]") {
    const auto [seconds, turns, is_caught] =
        GENERATE(table<double, double, bool>({{3, 1, true}, {3, -1, true}, {3, 0.7, false}, {9, 1, false}}));
    Knowing trial({Quirk::piano_wire}, {.enemies = {dummy(-100), dummy(-140, 40), dummy(60)}, .god = true});
    for (int tick = 0, ticks = static_cast<int>(seconds * sim::ticks_per_second); tick < ticks; ++tick) {
        trial.player().position = middle + Vec2{-100, 0} + core::heading(core::tau * turns * tick / ticks) * 100;
        trial.step();
    }
    const double expected = is_caught ? figures(Quirk::piano_wire).damage : 0;
    CHECK(trial.damage_to(0) == Approx(expected));
    CHECK(trial.damage_to(1) == Approx(expected));
    CHECK(trial.damage_to(2) == 0);
    CHECK((trial.enemy(0).stunned > 0) == is_caught);
    CHECK(trial.enemy(0).stunned <= 1);
}

TEST_CASE("The Drover's Crook hooks an enemy out of its wind-up, if it is aimed at", "[quirks]") {
    const bool is_aimed_at = GENERATE(true, false);
    Knowing trial({Quirk::drovers_crook}, {.enemies = {{"knocker", middle + Vec2{330, 0}, false, 1e6}}, .god = true});
    trial.input.set_aim({48, 48});
    trial.run_until([&] { return trial.enemy().stance == sim::Stance::winding_up; });
    const double before = distance(trial.enemy().position, middle);
    trial.input.set_aim(trial.enemy().position + Vec2{0, is_aimed_at ? 0.0 : 120.0});
    trial.run(0.9);
    CHECK((distance(trial.enemy().position, middle) < before - 80) == is_aimed_at);
    trial.run(1.2);
    CHECK((trial.world.log.hostile_shots == 0) == is_aimed_at);
    CHECK(trial.damage_to() == Approx(is_aimed_at ? figures(Quirk::drovers_crook).damage : 0));
}

TEST_CASE("A Gleaner that is hooked on its way out keeps count of all that it has taken", "[quirks]") {
    Knowing trial({Quirk::drovers_crook},
                  {.enemies = {{"gleaner", middle + Vec2{100, 0}, false, 1e6}}, .god = true, .mode = "contract"});
    trial.world.purse = 40;
    trial.input.set_aim({48, 48});
    trial.run_until(EventKind::purse_snatched);
    trial.run_until([&] {
        trial.input.set_aim(trial.enemy().position);
        return trial.credited(Quirk::drovers_crook) > 0;
    });
    trial.stat(Stat::drovers_crook) = 0;
    trial.enemy().age = 0;
    trial.run_until(EventKind::purse_snatched);
    CHECK(sim::loot_of(trial.enemy()) == 40 - trial.world.purse);
}

TEST_CASE("The Night Shift drains only the wounded within its reach, and five of them heal", "[quirks]") {
    Knowing trial({Quirk::night_shift}, {.hp = 2});
    const auto offer = [&](double gap, double health) {
        trial.world.enemies.clear();
        sim::Enemy& prey = *sim::add_enemy(trial.world, stock(), ref<sim::EnemyRow>("shambler"), middle + Vec2{gap, 0});
        prey.max_hp = 1000;
        prey.hp = 1000 * health;
        trial.step();
        return trial.world.enemies.empty();
    };
    CHECK_FALSE(offer(70, 0.7));
    CHECK_FALSE(offer(130, 0.5));
    for (int meal = 0; meal < 5; ++meal) {
        CHECK(trial.player().hp == 2);
        CHECK(offer(70, 0.5));
        CHECK(trial.player().timers[sim::Timer::immunity] == Approx(0.6));
    }
    CHECK(trial.player().hp == 3);
}

TEST_CASE("Snapping back counts as a dash for a butcher's own rule", "[quirks]") {
    Knowing trial({Quirk::elastic_gut});
    trial.stat(Stat::dash_crits) = 1;
    trial.dash({1, 0});
    trial.run(0.3);
    trial.dash({});
    CHECK(trial.player().timers[sim::Timer::sure_crits] == Approx(1));
}

TEST_CASE("An empty that is hurled in a cleared room leaves no ammo", "[quirks]") {
    const bool is_cleared = GENERATE(false, true);
    Knowing trial({Quirk::empty_threat, Quirk::deposit}, {.mode = "contract", .butcher = "the_inspector"});
    trial.world.room().cleared = is_cleared;
    trial.input.set_aim(middle + Vec2{300, 0});
    trial.input.fire = true;
    trial.run(3);
    CHECK(std::ranges::count(trial.world.room().pickups, sim::PickupKind::ammo, &sim::Pickup::kind) ==
          (is_cleared ? 0 : 1));
}

TEST_CASE("A slowed shot that turns back goes as far as it would have", "[quirks]") {
    Knowing trial({Quirk::closing_time}, {.enemies = {dummy(200)}});
    trial.world.hostile_shots.push_back({.position = {200, 150}, .velocity = {400, 0}, .quirks = {.returns_in = 1}});
    trial.run_until([&] { return trial.world.hostile_shots.at(0).velocity.x <= 0; });
    CHECK(trial.time() == at_time(0.5 / 0.3, 3));
    CHECK(trial.world.hostile_shots.at(0).position.x == Approx(300).margin(3));
}

TEST_CASE("A card in a run gives the damage that a quirk would deal now", "[quirks]") {
    Knowing trial(
        {Quirk::boning_knife},
        {.items = {{"hollow_points"}, {"twitch_fibers"}, {"split_tongue"}}, .enemies = {dummy(30)}, .floor = 8});
    trial.dash({1, 0});
    const double dealt = trial.credited(Quirk::boning_knife);
    REQUIRE(dealt > 4 * figures(Quirk::boning_knife).damage);
    const double power = sim::quirk_power(trial.world, stock(), trial.player());
    const sim::ItemRef knife = ref<sim::ItemRow>("boning_knife");
    CHECK_THAT(words::describe(stock(), knife, power).at(0),
               Catch::Contains("for " + words::number(dealt) + " damage"));
    CHECK(words::preview(trial.world, stock(), trial.player(), knife).at(0).before == words::number(dealt));
}

} // namespace meatslicer::test::arsenal
