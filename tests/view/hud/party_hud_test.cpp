#include "support/catch.hpp"
#include "view/hud/rig.hpp"
#include "view/party.hpp"

using namespace meatslicer;
using core::Vec2;
using platform::PadButton;
using view::HudLook;

namespace {

struct PartyRig : test::HudRig {
    explicit PartyRig(int players, std::string_view mode = "contract") {
        world = test::party_of(content, players, mode);
        options.buttons = {
            {{.fire = platform::MouseButton::left, .use = platform::Key::space, .search = platform::Key::f},
             {.fire = PadButton::right_trigger, .use = PadButton::left_trigger, .search = PadButton::a}}};
        options.join = PadButton::start;
    }

    auto count(std::string_view words) const {
        return std::ranges::count(log.texts, words, &view::LayoutLog::Text::text);
    }
};

} // namespace

TEST_CASE("a party's HUD fits in every look and mode, and keeps off the floor", "[hud][party]") {
    const int players = GENERATE(2, 4);
    PartyRig rig(players, GENERATE(as<std::string>(), "descent", "contract", "boss_gauntlet"));
    sim::World& world = rig.world;
    world.score = 888'888;
    world.purse = 888;
    world.key = sim::Key::yellow;
    world.streak = 88;
    world.play_ticks = 200'000;
    for (sim::Player& player : world.players) {
        sim::give_weapon(player, rig.content, rig.content.find<sim::WeaponRow>("ribcage_repeater"));
        sim::give_active(player, rig.content, {0});
        player.level = 88;
        player.draft.owed = 12;
        player.shield = 4 * player.index;
        player.timers.values.fill(2);
        if (auto* contract = std::get_if<sim::ContractState>(&world.mode)) {
            contract->supplies[player.index] = {.plating = 10, .berserk = 18, .invulnerable = 18};
        }
    }
    for (const int hp : {0, 6, 24, 120}) {
        world.players[1].hp = world.players[1].max_hp = hp;
        if (hp == 24) {
            sim::add_boss(world, rig.content, rig.content.find<sim::BossRow>("knife_floor_crawl"));
        }
        for (const HudLook look : {HudLook::full, HudLook::minimal, HudLook::work_order, HudLook::developer}) {
            for (const bool foot_is_taken : {true, false}) {
                CAPTURE(players, hp, look, foot_is_taken);
                rig.options.look = look;
                rig.options.foot_is_taken = foot_is_taken;
                CHECK(rig.faults() == "");
                CHECK(rig.log.shows("Ghost") == (hp == 0));
                CHECK(rig.log.shows("Knife Floor Crawl") == (hp >= 24));
                CHECK(std::ranges::none_of(rig.log.panels, [](const core::Rect& panel) {
                    return panel.overlaps({49, 49, 836, 591});
                }));
            }
            CHECK(rig.count("XP") == 1);
            CHECK(rig.log.shows("SCORE") == (hp < 24 && (look == HudLook::full || look == HudLook::developer)));
            CHECK(rig.count("+9") == players);
        }
    }
    CHECK(rig.sprites.missing().empty());
}

TEST_CASE("a free place invites a newcomer between fights, and one who is away has no plate", "[hud][party]") {
    PartyRig rig(4, "descent");
    rig.draw();
    CHECK_FALSE(rig.log.shows("Join"));
    CHECK(rig.count("∞") == 4);

    rig.world.players[0].away = true;
    CHECK(rig.faults() == "");
    CHECK(rig.log.shows("Join"));
    CHECK(rig.count("∞") == 3);

    rig.world.room().cleared = false;
    rig.draw();
    CHECK_FALSE(rig.log.shows("Join"));

    rig.world = test::party_of(rig.content, 1);
    rig.draw();
    CHECK_FALSE(rig.log.shows("Join"));
}

TEST_CASE("each player reads the card of their own pedestal, with their own figures", "[hud][party]") {
    PartyRig rig(4, "descent");
    const auto item = rig.content.find<sim::ItemRow>("hollow_points");
    sim::add_item(rig.world, rig.content, rig.world.players[3], item);
    for (const sim::Player& player : rig.world.players) {
        sim::add_pickup(rig.world, {.kind = sim::PickupKind::item,
                                    .position = player.position - Vec2{0, 60},
                                    .item = item,
                                    .owner = player.index});
    }
    CHECK(rig.faults() == "");
    CHECK(rig.count("Hollow Points") == 4);
    CHECK(rig.log.shows("100% →"));
    CHECK(rig.log.shows("125% →"));

    std::swap(rig.world.players[0].position, rig.world.players[3].position);
    rig.draw();
    CHECK(rig.count("Hollow Points") == 2);
}

TEST_CASE("a friend by a ghost is told what raising it would cost", "[hud][party]") {
    PartyRig rig(2);
    rig.world.players[0].hp = 0;
    rig.world.players[1].hp = 6;
    rig.draw();
    CHECK_FALSE(rig.log.shows("Raise"));
    rig.world.players[0].position = rig.world.players[1].position + Vec2{30, 0};
    CHECK(rig.faults() == "");
    CHECK(rig.log.shows("Raise for 1.5"));
}

TEST_CASE("a door's wait is counted down", "[hud][party]") {
    PartyRig rig(4);
    const sim::Side side = GENERATE(from_range(core::all_of<sim::Side>()));
    rig.world.visit.departure = {.place = sim::door_position(rig.world.room().bounds, side), .left = 6.2, .length = 8};
    CHECK(rig.faults() == "");
    CHECK(rig.count("7") == 1);
}

TEST_CASE("the same news of two players is told of each", "[hud][party]") {
    PartyRig rig(2);
    rig.tell({.kind = sim::EventKind::ran_dry, .player = 0});
    rig.tell({.kind = sim::EventKind::ran_dry, .player = 1});
    rig.wait(0.3);
    CHECK(rig.count("Out of ammo") == 2);

    rig.tell({.kind = sim::EventKind::recipe_made, .recipe = {0}, .player = 1});
    rig.wait(1);
    CHECK(rig.log.shows(rig.content.recipes.front().name));
}
