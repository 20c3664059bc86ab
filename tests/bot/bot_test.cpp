#include "meatslicer/bot/bot.hpp"

#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/staging.hpp"
#include "support/fight.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace meatslicer::test {
namespace {

using bot::Skill;
using sim::EventKind;
using sim::PickupKind;

/// A fight with the bot at the controls.
class BotFight : public Fight {
public:
    using Fight::Fight;

    void step() override {
        input = bot.play(world, stock());
        Fight::step();
    }

    bot::Bot bot;
};

/// A run's first room, with these lying to the left and right of the player.
sim::World start_with(std::string_view mode, std::vector<sim::Pickup> pickups) {
    sim::World world = sim::start_run(stock(), {.seed = "errands", .mode = ref<sim::ModeRow>(mode)});
    double offset = 150;
    for (sim::Pickup& pickup : pickups) {
        offset = -offset;
        pickup.position = world.players[0].position + core::Vec2{offset, 60};
        sim::add_pickup(world, pickup);
    }
    return world;
}

void run_until_it_leaves(BotFight& fight) {
    fight.run_until([&] { return fight.world.room_index != 0; }, 20);
}

struct Reflexes {
    Skill skill;
    double reaction;
    double aim_error;
};

constexpr std::array<Reflexes, 3> all_reflexes{
    {{Skill::novice, 0.3, 0.3}, {Skill::average, 0.2, 0.15}, {Skill::expert, 0.133, 0.06}}};

} // namespace

TEST_CASE("Each skill's aim is off by up to its error, to either side") {
    for (const Reflexes& reflexes : all_reflexes) {
        CAPTURE(reflexes.aim_error);
        BotFight fight({.enemies = {dummy(300)}, .god = true});
        fight.bot = bot::Bot(reflexes.skill);
        fight.run(1);
        std::vector<double> errors;
        for (int tick = 0; tick < 3600; ++tick) {
            const core::Vec2 from = fight.world.players[0].position;
            fight.step();
            const core::Vec2 truth = fight.enemy().position - from;
            const core::Vec2 aim = fight.world.players[0].aim_point - from;
            errors.push_back(std::atan2(cross(truth, aim), dot(truth, aim)));
        }
        CHECK(std::ranges::min(errors) == Approx(-reflexes.aim_error).margin(0.015));
        CHECK(std::ranges::max(errors) == Approx(reflexes.aim_error).margin(0.015));
    }
}

TEST_CASE("The bot answers a newcomer no sooner than its reaction time, and within two") {
    for (const Reflexes& reflexes : all_reflexes) {
        for (int lead = 1; lead <= 18; ++lead) {
            CAPTURE(reflexes.reaction, lead);
            BotFight fight;
            fight.bot = bot::Bot(reflexes.skill);
            fight.run_ticks(lead);
            const double appeared = fight.time();
            sim::add_enemy(fight.world, stock(), ref<sim::EnemyRow>("shambler"), {700, 320});
            fight.run_until([&] { return fight.input.fire; });
            CHECK(fight.time() - appeared >= reflexes.reaction);
            CHECK(fight.time() - appeared <= 2 * reflexes.reaction + 2 * sim::dt);
        }
    }
}

TEST_CASE("The bot kites a pack that would kill someone standing still") {
    FightSetup pack;
    for (const double x : {150, 300, 660, 810}) {
        pack.enemies.push_back({.at = {x, 120}});
        pack.enemies.push_back({.type = "runner", .at = {x, 520}});
    }
    Fight still(pack);
    still.input.fire = true;
    still.run_until(EventKind::died);

    BotFight fight(pack);
    fight.run_until([&] { return fight.world.enemies.empty(); }, 90);
    CHECK(fight.world.log.damage_taken <= 2);
}

TEST_CASE("The bot steps out of the way of shots and warned ground") {
    const bool is_shot = GENERATE(true, false);
    BotFight fight;
    for (int attack = 0; attack < 12; ++attack) {
        const core::Vec2 here = fight.world.players[0].position;
        const core::Vec2 way = normalized(middle - here, core::heading(attack));
        if (is_shot) {
            fight.world.hostile_shots.push_back({.position = here + way * 220, .velocity = way * -220});
        } else {
            fight.world.hazards.push_back(
                {.attacker = {sim::HarmKind::knives}, .position = here, .radius = 34, .warning = 0.8, .life = 1});
        }
        fight.run(2);
    }
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("The bot dashes through a ring that has no gap, where the dash protects") {
    BotFight fight({.mode = "contract"});
    for (int shot = 0; shot < 60; ++shot) {
        const core::Vec2 way = core::heading(core::tau * shot / 60);
        fight.world.hostile_shots.push_back({.position = middle + way * 240, .velocity = way * -150, .life = 1.6});
    }
    fight.run(2);
    CHECK(fight.count(EventKind::dashed) >= 1);
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("The bot saves the last of its ammo for a crowd") {
    BotFight fight({.weapon = "hemophage", .enemies = {dummy(200)}});
    fight.world.players[0].arms.ammo = 20;
    fight.run(2);
    CHECK_FALSE(fight.world.players[0].arms.special_in_hand);
    for (const double y : {150, 250, 450}) {
        sim::add_enemy(fight.world, stock(), ref<sim::EnemyRow>("shambler"), {800, y});
    }
    fight.run(0.5);
    CHECK(fight.world.players[0].arms.special_in_hand);
}

TEST_CASE("The bot uses an active when it would help, and not before") {
    const auto is_used = [](const FightSetup& setup) {
        BotFight fight(setup);
        fight.run(1);
        return fight.world.players[0].arms.active_charges == 0;
    };
    CHECK(is_used({.active = "blood_transfusion", .hp = 2}));
    CHECK_FALSE(is_used({.active = "blood_transfusion"}));
    CHECK(is_used({.active = "bone_nova", .enemies = {dummy(110), dummy(-110), dummy(0, 110), dummy(0, -110)}}));
    CHECK_FALSE(is_used({.active = "bone_nova", .enemies = {dummy(110)}}));
}

TEST_CASE("The bot does harm with every weapon") {
    for (const sim::WeaponRow& weapon : stock().weapons) {
        CAPTURE(weapon.id);
        BotFight fight({.weapon = weapon.id == "bone_popper" ? "" : std::string_view(weapon.id),
                        .enemies = {{.at = {800, 200}, .hp = 60}},
                        .infinite_ammo = true});
        fight.run_until([&] { return !fight.alive(); }, 20);
        REQUIRE(fight.world.log.by_weapon.size() == 1);
        CHECK(stock()[fight.world.log.by_weapon[0].weapon].id == weapon.id);
    }
}

TEST_CASE("The bot takes what completes a recipe, over what is otherwise better") {
    const auto pedestal = [](std::string_view id) {
        return sim::Pickup{.kind = PickupKind::item, .item = ref<sim::ItemRow>(id), .choice_group = 1};
    };
    const bool has_recipes = GENERATE(false, true);
    BotFight fight(
        start_with(has_recipes ? "contract" : "descent", {pedestal("hollow_points"), pedestal("lucky_coin")}));
    const TimedEvent taken = fight.run_until(EventKind::picked_up, 10);
    CHECK(stock()[taken.item].id == (has_recipes ? "lucky_coin" : "hollow_points"));
}

TEST_CASE("The bot drops a stronger weapon for one that its item would cut") {
    const bool has_item = GENERATE(false, true);
    BotFight fight(start_with(
        "contract", {{.kind = PickupKind::weapon, .amount = 1, .weapon = ref<sim::WeaponRow>("sawblade_launcher")}}));
    if (has_item) {
        sim::add_item(fight.world, stock(), fight.world.players[0], ref<sim::ItemRow>("gyroscopic_ribs"));
    }
    fight.run(3);
    CHECK(stock()[fight.world.players[0].arms.special].id == (has_item ? "skirting_saw" : "ribcage_repeater"));
}

TEST_CASE("The bot neither leans on a corner nor hangs back for ever") {
    BotFight fight({.weapon = "red_right_hand", .enemies = {dummy(-413, -155)}, .at = {206, 278}});
    fight.enemy().speed = 480;
    const Skill skill = GENERATE(Skill::novice, Skill::average, Skill::expert);
    const double speed = GENERATE(1.0, 1.67, 2.2);
    CAPTURE(skill, speed);
    fight.bot = bot::Bot(skill);
    fight.world.players[0].stats[sim::Stat::move_speed] = speed;
    fight.world.room().props.push_back({.kind = sim::PropKind::pit, .area = {200, 162, 360, 258}});
    fight.run(30);
    CHECK(fight.damage_to() > 0);
}

TEST_CASE("The bot collects what it needs before it leaves a room") {
    BotFight fight(start_with(
        "descent", {{.kind = PickupKind::heart},
                    {.kind = PickupKind::weapon, .amount = 26, .weapon = ref<sim::WeaponRow>("cleaver_cadence")}}));
    const bool is_hurt = GENERATE(true, false);
    fight.world.players[0].hp = is_hurt ? 3 : 6;
    run_until_it_leaves(fight);
    CHECK(fight.world.players[0].hp == (is_hurt ? 5 : 6));
    CHECK(fight.world.players[0].arms.special == ref<sim::WeaponRow>("cleaver_cadence"));
}

TEST_CASE("The bot buys what it can afford, and leaves the rest") {
    BotFight fight(
        start_with("contract", {{.kind = PickupKind::armor, .price = 9}, {.kind = PickupKind::backpack, .price = 30}}));
    fight.world.purse = 10;
    run_until_it_leaves(fight);
    CHECK(sim::contract::supplies_of(fight.world, fight.world.players[0]).plating == 1);
    CHECK(fight.world.purse == 1);
}

TEST_CASE("The bot gives up on what it cannot reach") {
    BotFight fight(start_with("contract", {{.kind = PickupKind::armor}}));
    sim::Room& room = fight.world.room();
    room.props.push_back({.kind = sim::PropKind::pit, .area = core::Rect::around(room.pickups[0].position, {50, 50})});
    run_until_it_leaves(fight);
    CHECK(sim::contract::supplies_of(fight.world, fight.world.players[0]).plating == 0);
}

TEST_CASE("The bot drafts the card that helps in a fight, wherever it lies") {
    const int place = GENERATE(0, 1, 2);
    BotFight fight(start_with("descent", {}));
    sim::give_xp(fight.world, stock(), fight.world.players[0], sim::xp_needed(stock(), 1));
    fight.run_until([&] { return fight.world.phase == sim::Phase::draft; });
    fight.world.players[0].draft.offers.assign(3, {ref<sim::PerkRow>("magnet_bile")});
    fight.world.players[0].draft.offers[place] = {ref<sim::PerkRow>("sharpened")};
    fight.run_until([&] { return fight.world.phase == sim::Phase::playing; });
    CHECK(fight.world.players[0].stat(sim::Stat::damage) == Approx(1.04));
}

} // namespace meatslicer::test
