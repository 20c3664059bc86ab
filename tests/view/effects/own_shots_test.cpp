#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/bosses/boss_view.hpp"
#include "support/catch.hpp"
#include "view/world/arena.hpp"

#include <algorithm>
#include <vector>

using namespace meatslicer;
using namespace meatslicer::arena_test;
using sim::Stat;

namespace {

/// One rib in flight, fired with these stats. Only what is near it is compared.
struct Range {
    Image rib_with(const std::vector<Stat>& stats) {
        const sim::WeaponRef rifle = tables().find<sim::WeaponRow>("ribcage_repeater");
        sim::World world = sim::stage(tables(), {.player = {.x = 150, .weapon = rifle, .infinite_ammo = true}});
        for (const Stat stat : stats) {
            world.players[0].stats[stat] += 1;
        }
        sim::Events unseen;
        for (int tick = 0; tick < 15; ++tick) {
            sim::step(world, tables(), {sim::Input{.aim_x = 640, .aim_y = 320, .fire = tick == 0}}, unseen);
        }
        REQUIRE(world.shots.size() == 1);
        place = world.shots[0].position;
        // Entering leaves out the particles, so that only the shot is judged.
        arena.enter(world);
        return arena.frame();
    }

    int pixels_that_differ(const Image& a, const Image& b) const {
        int count = 0;
        for (int y = -20; y <= 20; ++y) {
            for (int x = -50; x <= 35; ++x) {
                const Vec2 at = place + Vec2{static_cast<double>(x), static_cast<double>(y)};
                count += differs(colour_at(a, at), colour_at(b, at)) ? 1 : 0;
            }
        }
        return count;
    }

    Arena arena{sim::stage(tables(), {})};
    Vec2 place;
};

/// In pixels: a quarter of a plain rib.
constexpr int plain_to_see = 30;

/// The share of a boss's own pixels that reach the screen, with whatever the build is doing to it.
double surviving_share(Arena& arena, view::BossView& boss) {
    constexpr platform::Color backdrop = platform::rgb(0x0000ff);
    const auto alone_on = [&](platform::Color ground) {
        platform::Painter& painter = arena.canvas.begin_frame();
        painter.clear(ground);
        boss.draw(painter, 1);
        return arena.canvas.capture();
    };
    const Image fight = arena.frame({.shake = 0, .flashes = 0});
    const Image alone = alone_on(backdrop);
    const Image on_black = alone_on(platform::black);
    const Vec2 butcher = arena.world.players[0].position;
    double solid = 0;
    double kept = 0;
    for (int y = 0; y < alone.height; y += 2) {
        for (int x = 0; x < alone.width; x += 2) {
            // The butcher himself may stand before it.
            if (alone.at(x, y) == on_black.at(x, y) && !core::within({x * 1.0, y * 1.0}, butcher, 50)) {
                solid += 1;
                kept += differs(alone.at(x, y), fight.at(x, y)) ? 0 : 1;
            }
        }
    }
    return solid > 0 ? kept / solid : 1;
}

} // namespace

TEST_CASE_METHOD(Range, "Each stat that changes a shot gives it a look of its own", "[shots]") {
    std::vector<Image> others{rib_with({})};
    for (const Stat stat :
         {Stat::ignite_chance, Stat::chill_chance, Stat::acid_chance, Stat::bleed, Stat::chain, Stat::stun_chance,
          Stat::pull_chance, Stat::homing, Stat::pierce, Stat::bounce, Stat::shards, Stat::mortar, Stat::size}) {
        CAPTURE(core::name_of(stat));
        const Image image = rib_with({stat});
        for (const Image& other : others) {
            CHECK(pixels_that_differ(image, other) > plain_to_see);
        }
        others.push_back(image);
    }
    CHECK(arena.sprites.missing().empty());
}

TEST_CASE_METHOD(Range, "A burning, homing, piercing rib is visibly all three", "[shots]") {
    const Image all = rib_with({Stat::ignite_chance, Stat::homing, Stat::pierce});
    CHECK(pixels_that_differ(all, rib_with({Stat::homing, Stat::pierce})) > plain_to_see);
    CHECK(pixels_that_differ(all, rib_with({Stat::ignite_chance, Stat::pierce})) > plain_to_see);
    CHECK(pixels_that_differ(all, rib_with({Stat::ignite_chance, Stat::homing})) > plain_to_see);
}

TEST_CASE_METHOD(Range, "Whatever a rib wears stays close to it, and leaves most of the bone in sight", "[shots]") {
    using Stats = std::vector<Stat>;
    const Image plain = rib_with({});
    for (const Stats& stats : {Stats{Stat::ignite_chance, Stat::homing, Stat::pierce},
                               Stats{Stat::ignite_chance, Stat::chill_chance, Stat::shards},
                               Stats{Stat::acid_chance, Stat::bleed, Stat::bounce}}) {
        const Image dressed = rib_with(stats);
        int bone = 0;
        int kept = 0;
        int strays = 0;
        for (int y = -20; y <= 20; ++y) {
            for (int x = -50; x <= 35; ++x) {
                const Vec2 at = place + Vec2{static_cast<double>(x), static_cast<double>(y)};
                bone += grey(plain, at) > 190 ? 1 : 0;
                kept += grey(plain, at) > 190 && grey(dressed, at) > 190 ? 1 : 0;
                strays += (std::abs(y) > 9 || x < -32) && grey(dressed, at) > grey(plain, at) + 40 ? 1 : 0;
            }
        }
        CHECK(kept > bone / 2);
        CHECK(strays == 0);
    }
}

TEST_CASE_METHOD(Range, "A shot loses its point when it can pierce no more", "[shots]") {
    const Image plain = rib_with({});
    rib_with({Stat::pierce});
    arena.world.shots[0].pierce = 0;
    CHECK(pixels_that_differ(plain, arena.frame()) == 0);
}

TEST_CASE("A maxed build's fire leaves a boss in plain sight", "[shots][long]") {
    const char* weapon =
        GENERATE("ribcage_repeater", "the_cauterizer", "flesh_masher", "spinal_tap", "cleaver_cadence", "swarm_jar");
    CAPTURE(weapon);
    sim::Scenario scenario{
        .player = {.weapon = tables().find<sim::WeaponRow>(weapon), .infinite_ammo = true, .god = true}};
    for (const sim::ItemRow& row : tables().items) {
        if (row.band != sim::Band::legendary) {
            scenario.player.items.push_back({tables().ref_to(row), row.cap});
        }
    }
    scenario.boss = {1, tables().find<sim::BossRow>("veal_mother")};
    sim::World world = sim::stage(tables(), scenario);
    sim::Enemy& body = world.enemies.front();
    body.hp = body.max_hp = 1e15;
    body.position = body.previous = {600, 340};
    world.players[0].position = world.players[0].previous = {440, 360};
    // It holds its fire, so that all that covers it is the player's.
    world.boss->next_attack = world.boss->next_summons = 100;
    Arena arena(world);
    view::BossView boss(arena.sprites);
    boss.enter(arena.world);
    std::vector<double> shares;
    for (int tick = 1; tick <= 90; ++tick) {
        sim::Input input{.fire = tick % 30 != 0};
        input.set_aim(arena.world.enemies.front().position);
        arena.play(1, input);
        boss.update(arena.world, arena.events);
        if (tick >= 30 && tick % 4 == 0) {
            shares.push_back(surviving_share(arena, boss));
        }
    }
    REQUIRE(arena.world.enemies.front().hp < 1e15);
    std::ranges::sort(shares);
    CHECK(shares.front() > 0.7);
    CHECK(shares[shares.size() / 2] > 0.8);
}
