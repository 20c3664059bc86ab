#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/floor/layout.hpp"
#include "sim/cold_store.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;
using sim::EventKind;

namespace {

void hold_still(Fight& fight) {
    for (sim::Enemy& enemy : fight.world.enemies) {
        enemy.speed = 0;
    }
}

} // namespace

TEST_CASE("On ice a player is a fifth faster, glides on, and stops sooner by leaning back", "[ice]") {
    const auto overshoot = [](double y, Vec2 then) {
        Fight fight = in_cold_store({.player = {.x = 250, .y = y}});
        const sim::Player& player = fight.world.players[0];
        fight.input.set_move({1, 0});
        fight.run(1.4);
        CHECK(player.velocity.x == Approx(sim::walking_speed(player, stock()) * (y > 168 ? 1.2 : 1)).epsilon(0.01));
        const double from = player.position.x;
        fight.input.set_move(then);
        fight.run_until([&] { return player.velocity.x < 5; });
        CHECK(count_of(fight, sim::ice_skid) == (y > 168 && then != Vec2{} ? 1 : 0));
        return player.position.x - from;
    };
    CHECK(overshoot(130, {}) == 0);
    CHECK(overshoot(320, {}) == Approx(62).margin(15));
    CHECK(overshoot(320, {-1, 0}) < 16);
}

TEST_CASE("A dash or a wall ends a slide at once", "[ice]") {
    Fight fight = in_cold_store({.player = {.x = 700}});
    fight.world.room().slicks = {{fight.world.room().bounds, 0.2}};
    const sim::Player& player = fight.world.players[0];
    fight.input.set_move({1, 0});
    const bool dashes = GENERATE(false, true);
    fight.run(dashes ? 0.8 : 2.5);
    fight.input.set_move({-1, 0});
    fight.input.dash = dashes;
    fight.step();
    CHECK(player.velocity.x < 0);
}

TEST_CASE("Every butcher can set off a chiller, which freezes only those in its reach, and recharges", "[ice]") {
    for (const sim::ButcherRow& butcher : stock().butchers) {
        INFO(butcher.id);
        Fight fight = in_cold_store({.player = {.x = 713, .y = 490},
                                     .enemies = {foe("shambler", {590, 540}), foe("shambler", {400, 540})},
                                     .butcher = stock().ref_to(butcher)});
        hold_still(fight);
        const sim::WeaponRow& weapon = stock()[sim::weapon_in_hand(fight.world.players[0], stock())];
        fight.input.set_aim(south_east_chiller + Vec2{weapon.offset, 0});
        fight.fire_once();
        fight.run(0.3);
        CHECK(fight.enemy(0).frozen.is_solid());
        CHECK_FALSE(fight.enemy(1).frozen.is_solid());
        fight.fire_once();
        fight.run(4.2);
        CHECK(count_of(fight, sim::chiller_blast) == 1);
        CHECK_FALSE(fight.enemy(0).frozen.is_solid());
        fight.run(3);
        CHECK(count_of(fight, sim::chiller_ready) == 1);
        CHECK(fight.world.log.damage_taken == 0);
    }
}

TEST_CASE("A blow sends a frozen enemy skidding, and its splinters cost its friends a share of their health", "[ice]") {
    const double hp = GENERATE(1.0, 1e5);
    Fight fight = in_cold_store({.player = {.x = 200},
                                 .enemies = {foe("shambler", {320, 320}), foe("shambler", {600, 350}),
                                             foe("shambler", {560, 440}), foe("shambler", {860, 120})}});
    hold_still(fight);
    for (sim::Enemy& enemy : fight.world.enemies) {
        enemy.hp = enemy.max_hp = hp;
    }
    fight.enemy(0).frozen = {.left = 4, .age = 1};
    fight.fire_once();
    fight.run_until([&] { return count_of(fight, sim::ice_shatter) > 0; }, 2);
    CHECK_FALSE(fight.alive(0));
    CHECK_FALSE(fight.alive(1));
    CHECK(fight.enemy(2).hp == Approx(0.4 * hp));
    CHECK(fight.enemy(3).hp == hp);
    CHECK(fight.events(EventKind::enemy_died).at(0).player == 0);
    CHECK(fight.world.log.damage_taken == 0);
}

TEST_CASE("A frozen enemy does not bite, and is kicked by whoever walks into it; an elite survives the crash",
          "[ice]") {
    sim::ScenarioEnemy victim = foe("shambler", {700, 320});
    victim.elite = GENERATE(false, true);
    Fight fight = in_cold_store({.player = {.x = 620}, .enemies = {victim}});
    fight.enemy().frozen.left = 4;
    fight.enemy().stunned = 0.1;
    fight.input.set_move({1, 0});
    fight.run_until([&] { return count_of(fight, sim::ice_shatter) > 0; }, 2);
    CHECK(fight.world.log.damage_taken == 0);
    REQUIRE(fight.alive() == victim.elite);
    if (victim.elite) {
        CHECK(fight.enemy().hp == Approx(0.6 * fight.enemy().max_hp));
        CHECK_FALSE(fight.enemy().frozen.is_solid());
    }
}

TEST_CASE("A chilled enemy freezes on ice, and not on a dry floor", "[ice]") {
    Fight fight = in_cold_store({.enemies = {foe("shambler", {650, 320}), foe("shambler", {820, 320})}});
    hold_still(fight);
    fight.enemy(0).slowed = fight.enemy(1).slowed = 2;
    fight.run(1.3);
    CHECK(fight.enemy(0).frozen.is_solid());
    CHECK_FALSE(fight.enemy(1).frozen.is_solid());
}

TEST_CASE("Each of the Cold Store's layouts has ice, crates and a chiller that stands clear", "[ice]") {
    int layouts = 0;
    for (const sim::LayoutRow& layout : stock().layouts) {
        if (layout.zone != ref<sim::ZoneRow>("cold_store")) {
            continue;
        }
        INFO(layout.id);
        ++layouts;
        sim::Room room{.bounds = stock().rules.shapes[layout.shape].bounds};
        sim::furnish(room, layout, {.materials = stock().rules.bodies.materials});
        CHECK(std::ranges::count(room.markers, sim::ice_marker, &sim::Marker::name) > 0);
        CHECK(std::ranges::count(room.markers, sim::chiller_marker, &sim::Marker::name) > 0);
        CHECK(std::ranges::count(room.bodies.list, sim::Material::wood, &sim::Body::material) >= 4);
        for (const sim::Marker& marker : room.markers) {
            const auto crowds = [&](const auto& thing) {
                return sim::gap_to(thing.outline(), marker.area.centre()) < sim::chiller_radius + 50;
            };
            const auto blocks = [&](const sim::Prop& prop) { return sim::is_avoided(prop) && crowds(prop); };
            CHECK((marker.name != sim::chiller_marker ||
                   (std::ranges::none_of(room.props, blocks) && std::ranges::none_of(room.bodies.list, crowds))));
        }
    }
    CHECK(layouts >= 17);
}

TEST_CASE("The bot shoots a chiller that a crowd stands by, and shatters them", "[ice]") {
    Fight fight = in_cold_store({.player = {.x = south_east_chiller.x, .y = 330},
                                 .enemies = {foe("shambler", {610, 550}), foe("shambler", {820, 550})}});
    hold_still(fight);
    for (sim::Enemy& enemy : fight.world.enemies) {
        enemy.hp = enemy.max_hp = 1e5;
    }
    bot::Bot bot(bot::Skill::expert);
    while (fight.time() < 8 && !fight.world.enemies.empty()) {
        fight.input = bot.play(fight.world, stock());
        fight.step();
    }
    CHECK(fight.world.enemies.empty());
}

TEST_CASE("The bot fetches loot across sheer ice without circling it", "[ice]") {
    Fight fight = in_cold_store({.player = {.x = 200, .y = 200, .hp = 1}});
    fight.world.room().cleared = true;
    fight.world.room().slicks = {{fight.world.room().bounds, 0.15, 1.2}};
    fight.world.players[0].velocity = {0, 320};
    sim::add_pickup(fight.world, {.kind = sim::PickupKind::heart, .position = {400, 200}});
    bot::Bot bot(bot::Skill::average);
    while (fight.time() < 2.5) {
        fight.input = bot.play(fight.world, stock());
        fight.step();
    }
    CHECK(fight.count(EventKind::picked_up) == 1);
}

TEST_CASE("The bot leaves a room of sheer ice by its door, however fast it comes to it", "[ice]") {
    sim::World world = sim::start_run(stock(), {.seed = "ice", .mode = ref<sim::ModeRow>("contract")});
    const int start = world.room_index;
    world.room().slicks = {{world.room().bounds, 0.26, 1.2}};
    bot::Bot bot(bot::Skill::average);
    sim::Events events;
    const double speed = GENERATE(0, 87, 300);
    const sim::Input first = bot.play(world, stock());
    const Vec2 out = normalized(Vec2{1.0 * first.move_x, 1.0 * first.move_y});
    sim::Player& player = world.players[0];
    player.position =
        world.room().bounds.inset(stock().rules.player.radius).clamp(player.position + out * 1000) + right_of(out) * 5;
    player.velocity = out * speed;
    for (int tick = 0; tick < 60 && world.room_index == start; ++tick) {
        sim::step(world, stock(), {bot.play(world, stock())}, events);
    }
    CHECK(world.room_index != start);
}
