#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/view/ui/overlay.hpp"
#include "support/catch.hpp"
#include "support/doorways.hpp"
#include "support/shapes.hpp"
#include "view/hud/rig.hpp"

using namespace meatslicer;
using core::Rect;
using test::HudRig;
using view::HudLook;

namespace {

void reshape(HudRig& rig, sim::RoomShape shape) {
    sim::Room& room = rig.world.room();
    room.bounds = rig.content.rules.shapes[shape].bounds;
    for (sim::Door& door : room.doors.values) {
        door = {.to = rig.world.room_index};
    }
    rig.world.players[0].position = room.bounds.centre();
}

void load_the_hud(HudRig& rig) {
    sim::World& world = rig.world;
    sim::Player& player = world.players[0];
    for (const sim::ItemRow& item : rig.content.items) {
        while (sim::add_item(world, rig.content, player, rig.content.ref_to(item))) {
        }
    }
    sim::give_weapon(player, rig.content, rig.content.find<sim::WeaponRow>("sawblade_launcher"));
    sim::give_active(player, rig.content, {0});
    sim::add_boss(world, rig.content, rig.content.find<sim::BossRow>("knife_floor_crawl"));
    world.boss->enraged = true;
    world.purse = 888;
    if (auto* contract = std::get_if<sim::ContractState>(&world.mode)) {
        contract->supplies[0] = {.plating = 10, .berserk = 18, .invulnerable = 18};
        world.key = sim::Key::yellow;
    }
    player.timers.values.fill(18);
    rig.options.practice = rig.options.assisted = true;
}

void check_clear(const view::LayoutLog& log, const Rect& floor) {
    CHECK(test::covered_doors(log, floor) == "");
    // The map may grow into its corner, and fades there.
    const Rect map_corner{838, 0, 960, 92};
    CHECK(test::covered_floor(log, floor, map_corner) == "");
}

} // namespace

TEST_CASE("each recipe is announced whole and clear of the doors, and keeps off the floor in a fight", "[hud]") {
    HudRig rig("contract");
    const sim::RoomShape shape = GENERATE(sim::RoomShape::full_hall, sim::RoomShape::pit);
    reshape(rig, shape);
    for (const sim::RecipeRow& recipe : rig.content.recipes) {
        CAPTURE(shape, recipe.id);
        rig.world.enemies.clear();
        for (const sim::ItemRef item : recipe.items) {
            sim::add_item(rig.world, rig.content, rig.world.players[0], item);
        }
        rig.hud.enter(rig.world, rig.content);
        rig.tell({.kind = sim::EventKind::recipe_made, .recipe = rig.content.ref_to(recipe), .player = 0});
        rig.wait(1);
        CHECK(rig.faults() == "");
        CHECK(rig.log.shows(recipe.name));
        CHECK(test::covered_doors(rig.log, rig.world.room().bounds) == "");

        sim::add_enemy(rig.world, rig.content, {0}, rig.world.room().bounds.centre());
        CHECK(rig.faults() == "");
        CHECK(rig.log.shows(fmt::format("New {}: {}", core::name_of(recipe.kind()), recipe.name)));
        check_clear(rig.log, rig.world.room().bounds);
    }
}

TEST_CASE("a recipe is announced with its own icon, or with its seal if it has none", "[hud]") {
    const auto [id, on_floor, on_wall] = GENERATE(table<std::string, std::string, std::string>(
        {{"hog_roast", "recipe/hog_roast/large", "recipe/hog_roast"}, {"from_a_mod", "seal/pairing", "seal/pairing"}}));
    HudRig rig("contract");
    const sim::RecipeRef recipe = rig.content.find<sim::RecipeRow>("hog_roast");
    rig.content.recipes[recipe.index].id = id;
    const auto shows = [&rig](const std::string& sprite) {
        return std::ranges::any_of(rig.log.pictures, [&](const auto& picture) { return picture.sprite == sprite; });
    };
    rig.world.enemies.clear();
    rig.hud.enter(rig.world, rig.content);
    rig.tell({.kind = sim::EventKind::recipe_made, .recipe = recipe, .player = 0});
    rig.wait(1);
    CHECK(rig.faults() == "");
    CHECK(shows(on_floor));

    sim::add_enemy(rig.world, rig.content, {0}, rig.world.room().bounds.centre());
    CHECK(rig.faults() == "");
    CHECK(shows(on_wall));
}

TEST_CASE("the card of an item says what it would make, in a mode that has recipes", "[hud]") {
    const bool has_recipes = GENERATE(false, true);
    HudRig rig(has_recipes ? "contract" : "descent");
    rig.offer({.kind = sim::PickupKind::item, .item = rig.content.find<sim::ItemRow>("lucky_coin")});
    CHECK(rig.faults() == "");
    CHECK(rig.log.shows("Makes Knucklebones") == has_recipes);
}

TEST_CASE("in a fight nothing of the HUD covers a door or the floor, in any shape, mode or look", "[hud]") {
    HudRig rig(GENERATE(as<std::string>(), "descent", "contract", "daily_cut", "boss_gauntlet"));
    load_the_hud(rig);
    const sim::ItemRef item = rig.content.find<sim::ItemRow>("second_stomach");
    for (const sim::RoomShape shape : test::screen_shapes) {
        reshape(rig, shape);
        for (const HudLook look : {HudLook::full, HudLook::minimal, HudLook::work_order}) {
            INFO(core::name_of(shape) << " in look " << static_cast<int>(look));
            rig.options.look = look;
            const auto check = [&rig](std::string_view words) {
                CHECK(rig.faults() == "");
                CHECK(rig.log.shows(words));
                CHECK(rig.log.shows("Knife Floor Crawl"));
                check_clear(rig.log, rig.world.room().bounds);
            };
            rig.world.room().pickups.clear();
            rig.wait(12);
            check("PRACTICE");
            rig.tell({.kind = sim::EventKind::floor_began});
            check("is on shift");
            rig.tell({.kind = sim::EventKind::shield_down});
            rig.tell({.kind = sim::EventKind::boss_phase, .boss = rig.world.boss->boss});
            check("changes tactics");
            rig.offer({.id = 1, .kind = sim::PickupKind::item, .item = item});
            check("Second Stomach");
        }
    }
}

TEST_CASE("an offer's card covers no door, wherever the offer lies", "[hud]") {
    HudRig rig("contract");
    constexpr int steps = 7;
    for (const sim::RoomShape shape : test::screen_shapes) {
        reshape(rig, shape);
        const Rect reach = rig.world.room().bounds.inset(24);
        for (int place = 0; place < steps * steps; ++place) {
            const int row = place / steps;
            const core::Vec2 at{core::lerp(reach.left, reach.right, place % steps / (steps - 1.0)),
                                core::lerp(reach.top, reach.bottom, row / (steps - 1.0))};
            INFO(core::name_of(shape) << " at " << at.x << ", " << at.y);
            rig.world.players[0].position = reach.clamp(at + core::Vec2{-50, 40});
            rig.world.room().pickups = {
                {.id = 1, .kind = sim::PickupKind::weapon, .position = at, .weapon = {3}, .choice_group = 1}};
            rig.draw();
            REQUIRE(rig.log.shows("Damage a second"));
            CHECK(test::covered_doors(rig.log, rig.world.room().bounds) == "");
            CHECK_FALSE(rig.log.panels.back().contains(at));
            CHECK_FALSE(rig.log.panels.back().contains(rig.world.players[0].position));
        }
    }
}

TEST_CASE("a notice of any length keeps off the doors, the floor and the boss's bar, and is shown whole", "[hud]") {
    HudRig rig("contract");
    load_the_hud(rig);
    std::string message = "First";
    for (int words = GENERATE(0, 12, 90); words > 0; --words) {
        message += " mince";
    }
    for (const sim::RoomShape shape : test::screen_shapes) {
        INFO(core::name_of(shape) << ", " << message.size() << " letters");
        reshape(rig, shape);
        view::Notices notices;
        view::SavingAlarm alarm;
        notices.post(message + " last");
        bool began = false;
        bool ended = false;
        for (rig.input.seconds = 1; !notices.empty();) {
            rig.draw();
            alarm.draw(rig.ui);
            notices.draw(rig.ui);
            began = began || rig.log.shows("First");
            ended = ended || rig.log.shows("last");
            check_clear(rig.log, rig.world.room().bounds);
            CHECK(rig.log.shows("Knife Floor Crawl"));
            CHECK(rig.log.shows("Not saving"));
        }
        CHECK((began && ended));
    }
}
