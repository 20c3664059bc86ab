#include "meatslicer/sim/queries.hpp"
#include "support/catch.hpp"
#include "view/hud/rig.hpp"

using namespace meatslicer;
using view::HudLook;
using Rig = test::HudRig;

TEST_CASE("the HUD's text fits in every look and mode, with everything on it at once", "[hud]") {
    Rig rig(GENERATE(as<std::string>(), "descent", "contract", "boss_gauntlet"));
    sim::World& world = rig.world;
    for (const sim::ItemRow& item : rig.content.items) {
        for (int tier = 0; tier < item.cap; ++tier) {
            sim::add_item(world, rig.content, world.players[0], rig.content.ref_to(item));
        }
    }
    sim::give_active(world.players[0], rig.content, rig.content.find<sim::ActiveRow>("marrow_draught"));
    sim::add_boss(world, rig.content, rig.content.find<sim::BossRow>("knife_floor_crawl"));
    world.floor = 999;
    world.score = sim::max_score;
    world.log.kills = 888'888;
    world.play_ticks = 2'000'000;
    world.pressure = 2;
    world.streak = 888;
    world.setup.dial = -10;
    world.players[0].level = 888;
    world.purse = 888;
    if (auto* contract = std::get_if<sim::ContractState>(&world.mode)) {
        contract->supplies[0] = {.plating = 10, .berserk = 18, .invulnerable = 18};
    }
    world.key = sim::Key::yellow;
    world.players[0].timers.values.fill(18);
    rig.options.practice = rig.options.assisted = rig.options.modded = rig.options.auto_draft = rig.options.muted =
        true;

    for (const HudLook look : {HudLook::full, HudLook::minimal, HudLook::work_order, HudLook::developer}) {
        rig.options.look = look;
        for (const sim::WeaponRow& weapon : rig.content.weapons) {
            INFO(weapon.id << " in look " << static_cast<int>(look));
            sim::give_weapon(world.players[0], rig.content, rig.content.ref_to(weapon));
            world.players[0].hp = world.players[0].max_hp = 1 + 8 * rig.content.ref_to(weapon).index;
            CHECK(rig.faults() == "");
        }
        for (const char* words : {"PRACTICE", "ASSISTED", "MODDED", "Knife Floor Crawl"}) {
            CHECK(rig.log.shows(words));
        }
    }
    CHECK(rig.sprites.missing().empty());
}

TEST_CASE("every item, weapon and active has a card and a toast that fit", "[hud]") {
    Rig rig("contract");
    const auto check = [&rig](const sim::Pickup& pickup, const std::string& name) {
        INFO(name);
        rig.offer(pickup);
        CHECK(rig.faults() == "");
        CHECK(rig.log.shows(name));
        rig.world.room().pickups.clear();
        rig.tell({.kind = sim::EventKind::picked_up,
                  .amount = 1,
                  .weapon = pickup.weapon,
                  .item = pickup.item,
                  .active = pickup.active,
                  .pickup = pickup.kind});
        CHECK(rig.faults() == "");
        CHECK(rig.log.shows(name));
        CHECK_FALSE(rig.log.shows("…"));
        rig.hud.enter(rig.world, rig.content);
    };
    rig.world.play_ticks = 1;
    for (const sim::ItemRow& row : rig.content.items) {
        check({.kind = sim::PickupKind::item, .item = rig.content.ref_to(row), .price = 888}, row.name);
    }
    for (const sim::WeaponRow& row : rig.content.weapons) {
        check({.kind = sim::PickupKind::weapon, .weapon = rig.content.ref_to(row), .choice_group = 1}, row.name);
    }
    for (const sim::ActiveRow& row : rig.content.actives) {
        check({.kind = sim::PickupKind::active, .active = rig.content.ref_to(row)}, row.name);
    }
}

TEST_CASE("a pedestal shows before and after, and only from close by", "[hud]") {
    Rig rig;
    rig.offer({.kind = sim::PickupKind::item, .item = rig.content.find<sim::ItemRow>("hollow_points")});
    rig.draw();
    CHECK(rig.log.shows("100% →"));
    CHECK(rig.log.shows("125%"));
    rig.world.players[0].position.x -= 200;
    rig.draw();
    CHECK_FALSE(rig.log.shows("Hollow Points"));
}

TEST_CASE("a dropped weapon is compared with the one that it would replace", "[hud]") {
    Rig rig;
    sim::give_weapon(rig.world.players[0], rig.content, rig.content.find<sim::WeaponRow>("ribcage_repeater"));
    rig.offer({.kind = sim::PickupKind::weapon, .weapon = rig.content.find<sim::WeaponRow>("the_tenderizer")});
    rig.draw();
    CHECK(rig.log.shows("Replaces Ribcage Repeater"));
    CHECK(rig.log.shows("84 →"));
}

TEST_CASE("a card hides neither a toast nor the hatch", "[hud]") {
    Rig rig;
    rig.world.players[0].position = {420, 250};
    rig.offer({.id = 1, .kind = sim::PickupKind::item, .item = rig.content.find<sim::ItemRow>("hollow_points")});
    const core::Vec2 hatch{480, 370};
    rig.world.room().pickups.push_back({.id = 2, .kind = sim::PickupKind::stairs, .position = hatch});
    rig.tell({.kind = sim::EventKind::shield_down});
    rig.tell({.kind = sim::EventKind::stairs_opened});
    rig.draw();
    CHECK(rig.log.shows("Hollow Points"));
    CHECK(rig.log.shows("The hatch is open"));
    for (const view::LayoutLog::Text& text : rig.log.texts) {
        CHECK_FALSE(text.box.overlaps(core::Rect::around(hatch, {30, 30})));
    }

    rig.tell({.kind = sim::EventKind::floor_began});
    rig.draw();
    CHECK_FALSE(rig.log.shows("The hatch is open"));
}

TEST_CASE("a toast goes after a few seconds of play, and waits out a draft", "[hud]") {
    Rig rig;
    const auto shown_after = [&rig](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            rig.hud.update(rig.world, rig.content, {});
        }
        rig.world.phase = sim::Phase::playing;
        rig.draw();
        return rig.log.shows("Shield down");
    };
    rig.tell({.kind = sim::EventKind::shield_down});
    rig.world.phase = sim::Phase::draft;
    CHECK(shown_after(600));
    CHECK_FALSE(shown_after(240));
}

TEST_CASE("a panel thins over an enemy and with the HUD's opacity, but the boss's bar stays solid", "[hud]") {
    Rig rig;
    const core::Rect map{840, 4, 954, 44};
    const core::Rect boss_bar{324, 596, 636, 636};
    sim::add_boss(rig.world, rig.content, {0});
    const double full_map = brightness(rig, map);
    const double full_bar = brightness(rig, boss_bar);
    SECTION("an enemy") {
        sim::add_enemy(rig.world, rig.content, {0}, {880, 66})->position = {880, 50};
    }
    SECTION("opacity") {
        rig.options.opacity = 0.25;
    }
    CHECK(brightness(rig, map) < full_map / 2);
    CHECK(brightness(rig, boss_bar) == full_bar);
}

TEST_CASE("a toast with a detail waits while newer news has its place", "[hud]") {
    Rig rig;
    rig.tell({.kind = sim::EventKind::picked_up,
              .amount = 1,
              .item = rig.content.find<sim::ItemRow>("hollow_points"),
              .pickup = sim::PickupKind::item});
    for (int second = 0; second < 5; ++second) {
        rig.tell({.kind = sim::EventKind::shield_down});
        rig.wait(1);
        CHECK(rig.log.shows("Shield down"));
        CHECK_FALSE(rig.log.shows("Hollow Points"));
    }
    rig.wait(2);
    CHECK(rig.log.shows("+25% damage"));
}

TEST_CASE("a panel thins under the head of a figure whose hit circle is clear of it", "[hud]") {
    Rig rig;
    const core::Rect map{840, 4, 954, 44};
    const double full = brightness(rig, map);
    SECTION("the butcher") {
        rig.world.players[0].position = {880, map.bottom + 39};
    }
    SECTION("a boss") {
        sim::add_boss(rig.world, rig.content, {0});
        rig.world.enemies.front().position = {860, map.bottom + 115};
    }
    CHECK(brightness(rig, map) < full / 2);
}

TEST_CASE("a thinned panel loses most of its plate and little of what is on it", "[hud]") {
    Rig rig;
    const core::Rect heart{46, 12, 54, 20};
    const core::Rect bare_plate{150, 8, 190, 26};
    const double full_heart = brightness(rig, heart);
    const double full_plate = brightness(rig, bare_plate);
    rig.world.players[0].position = {100, 70};
    CHECK(brightness(rig, heart) > 0.8 * full_heart);
    CHECK(brightness(rig, bare_plate) < 0.4 * full_plate);
}

TEST_CASE("the XP bar shows when it is empty, and more as it fills", "[hud]") {
    Rig rig;
    const core::Rect bar{60, 33, 190, 43};
    const double empty = brightness(rig, bar);
    CHECK(rig.log.shows("XP"));
    CHECK(empty / (bar.width() * bar.height()) > 60);
    rig.world.players[0].xp = sim::xp_needed(rig.content, 1) / 2;
    CHECK(brightness(rig, bar) > 1.4 * empty);
}

TEST_CASE("the tray shows the newest 24 items, or 20 with a numeral under each", "[hud]") {
    Rig rig;
    const auto [tier, shown] = GENERATE(std::pair{1, 24}, std::pair{3, 20});
    for (int index = 0; index < 30; ++index) {
        rig.world.players[0].items.push_back({{index}, tier});
    }
    CHECK(rig.faults() == "");
    CHECK(std::ranges::count_if(rig.log.pictures,
                                [](const auto& picture) { return picture.sprite.starts_with("item/"); }) == shown);
    CHECK(rig.log.shows(fmt::format("+{}", 30 - shown)));
}

TEST_CASE("the map tells a wide, a tall and a great room from an ordinary one and from each other", "[hud]") {
    Rig rig;
    rig.world.setup.full_map = true;
    const std::size_t room = GENERATE(0, 1);
    std::vector<platform::Image> maps;
    for (const core::Vec2 corner : {core::Vec2{912, 592}, {1872, 592}, {912, 1232}, {1872, 1232}}) {
        rig.world.rooms[room].bounds = core::Rect::spanning({48, 48}, corner);
        rig.draw();
        platform::Image map = rig.canvas.capture();
        for (std::size_t pixel = 0; pixel < map.pixels.size(); ++pixel) {
            const core::Vec2 at{static_cast<double>(pixel % 960), std::floor(static_cast<double>(pixel) / 960)};
            map.pixels[pixel] = at.x > 820 && at.y < 100 ? map.pixels[pixel] : platform::black;
        }
        CHECK(std::ranges::count(maps, map) == 0);
        maps.push_back(map);
    }
}

TEST_CASE("a panel does not thin over a Cold Cut in its crate", "[hud]") {
    Rig rig;
    const core::Rect map{840, 4, 954, 44};
    const double full = brightness(rig, map);
    sim::Enemy& mimic = *sim::add_enemy(rig.world, rig.content, rig.content.find<sim::EnemyRow>("cold_cut"), {880, 66});
    mimic.position = {880, 50};
    mimic.stance = sim::Stance::gone;
    CHECK(brightness(rig, map) == full);
}
