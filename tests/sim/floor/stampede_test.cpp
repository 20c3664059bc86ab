#include "meatslicer/sim/floor/generate.hpp"
#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/validity.hpp"
#include "meatslicer/sim/zones/in_force.hpp"
#include "meatslicer/words/blame.hpp"
#include "sim/crawl.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Rect;
using core::Vec2;
using sim::EventKind;
using sim::Material;
using sim::PieceKind;
using sim::Side;

namespace {

/// It comes from the west after one second, and covers 600 px in each after that.
Fight with_stampede(const FightSetup& setup) {
    Fight fight(setup);
    fight.world.stampedes.push_back({.lane = {{48, 264, 912, 376}, Side::west},
                                     .drove = {.warning = 1, .length = 300, .speed = 600, .harm = 2, .damage = 100},
                                     .attacker = {sim::HarmKind::stampede}});
    return fight;
}

void set_out(Fight& fight, const std::vector<sim::LayoutPiece>& pieces) {
    sim::furnish(fight.world.room(), pieces, sim::contract::machines(stock()));
}

sim::LayoutPiece breakable(Vec2 at, Material material = Material::straw) {
    return {.kind = PieceKind::breakable, .area = Rect::around(at, {20, 20}), .material = material};
}

Fight in_stockyard() {
    return Fight(sim::stage(stock(), {.floor = 3,
                                      .enemies = {{.hp = 1e9, .pinned = true}},
                                      .mode = ref<sim::ModeRow>("contract"),
                                      .zone = ref<sim::ZoneRow>("stockyard")}));
}

} // namespace

TEST_CASE("A stampede hurts a player once, as it arrives, and only with a foot in its lane", "[stampede]") {
    const auto [y, hp] = GENERATE(table<double, int>({{320, 4}, {385, 4}, {387, 6}}));
    Fight fight = with_stampede({.at = {480, y}});
    fight.world.players[0].stats[sim::Stat::hurt_immunity] = 0;
    fight.run(4);
    CHECK(fight.world.players[0].hp == hp);
    CHECK(fight.world.stampedes.empty());
    if (hp < 6) {
        CHECK(fight.times(EventKind::hurt).at(0) == at_time(1 + (480 - 48 - 5) / 600.0));
        CHECK(words::describe(stock(), fight.world.log.last_attacker) == "a stampede");
    }
}

TEST_CASE("A stampede tramples enemies, smashes breakables and lights barrels", "[stampede]") {
    Fight fight = with_stampede({.enemies = {dummy(-200), dummy(-200, 90)}, .at = {100, 550}});
    set_out(fight, {breakable({400, 300}, Material::steel),
                    breakable({400, 200}),
                    {PieceKind::barrel, Rect::around({700, 320}, {17, 17})}});
    fight.run(4);
    CHECK(fight.damage_to(0) == Approx(100 * 300 / 600.0).margin(5));
    CHECK(fight.damage_to(1) == 0);
    CHECK(fight.count(EventKind::barrel_lit) == 1);
    REQUIRE(fight.world.room().bodies.list.size() == 1);
    CHECK(fight.world.room().bodies.list[0].material == Material::straw);
}

TEST_CASE("Once the room is cleared a stampede is called off, or runs out harmlessly", "[stampede]") {
    const double cleared_at = GENERATE(0.5, 1.2);
    Fight fight = with_stampede({});
    fight.run(cleared_at);
    CHECK(sim::room_dangers(fight.world, stock()).size() == 1);
    fight.world.room().cleared = true;
    fight.step();
    CHECK(fight.world.stampedes.size() == (cleared_at > 1 ? 1 : 0));
    CHECK(sim::room_dangers(fight.world, stock()).empty());
    fight.run(3);
    CHECK(fight.world.players[0].hp == 6);
}

TEST_CASE("Wherever a player stands in the Stockyard, bells ring and a walk gets out of the lanes", "[stampede]") {
    core::Random random{5};
    for (const sim::LayoutRow& layout : stock().layouts) {
        if (layout.zone && layout.zone != ref<sim::ZoneRow>("stockyard")) {
            continue;
        }
        Fight fight = in_stockyard();
        sim::Room& room = fight.world.room();
        room.bounds = stock().rules.shapes[layout.shape].bounds;
        sim::furnish(room, layout, sim::contract::machines(stock()));
        fight.enemy().position = room.bounds.centre();
        fight.world.setup.god = true;
        for (int bell = 0; bell < 3; ++bell) {
            const double x = random.between(room.bounds.left, room.bounds.right);
            const Vec2 start = sim::settle(room, {x, random.between(room.bounds.top, room.bounds.bottom)}, 20);
            CAPTURE(layout.id, start.x, start.y);
            fight.world.players[0].position = start;
            fight.world.stampedes.clear();
            std::get<sim::StampedeState>(fight.world.rule) = {};
            fight.step();
            REQUIRE(fight.world.stampedes.size() == 1);
            CHECK(!sim::find_fault(fight.world, stock()));
            const sim::Stampede& stampede = fight.world.stampedes[0];
            bool escapes = false;
            for (int key = 0; key < 8; ++key) {
                // At the pace of one who carries a special, and who took 0.3 s to hear the bell.
                const Vec2 walk = core::heading(core::tau * key / 8) * (151 * (stampede.drove.warning - 0.3));
                for (const double share : {0.0, 0.5, 1.0}) {
                    escapes =
                        escapes || !stampede.lane.area.inset(-10).contains(sim::slide(room, start, walk * share, 20));
                }
            }
            CHECK(escapes);
        }
    }
}

TEST_CASE("The Stockyard rings less often for an old boss, and leaves the bell to its own", "[stampede]") {
    const auto [boss, rings] = GENERATE(table<std::string_view, bool>({{"bone_saw", true}, {"judas_goat", false}}));
    Fight fight = in_stockyard();
    fight.world.setup.god = true;
    sim::add_boss(fight.world, stock(), ref<sim::BossRow>(boss))->pinned = true;
    fight.run(30);
    std::vector<double> bells;
    for (const TimedEvent& event : fight.history) {
        if (event.deed == sim::stampede_bell) {
            CHECK((bells.empty() || event.time - bells.back() > 8));
            bells.push_back(event.time);
        }
    }
    CHECK((rings ? bells.size() >= 3 : bells.empty()));
}

TEST_CASE("Shots, blades and blasts all break a breakable, which spills what it held", "[breakables]") {
    for (const sim::WeaponRow& weapon : stock().weapons) {
        if (weapon.extra || weapon.delivery == sim::Delivery::trap || weapon.delivery == sim::Delivery::jar) {
            continue;
        }
        CAPTURE(weapon.id);
        Fight fight({.weapon = weapon.id, .infinite_ammo = true, .mode = "contract"});
        const Vec2 at = middle + Vec2{80, 0};
        set_out(fight, {breakable(at)});
        fight.world.room().bodies.list[0].stash = {sim::PickupKind::scrap, 2};
        fight.input.set_aim(at);
        for (int pull = 0; pull < 30 && fight.count(EventKind::body_broke) == 0; ++pull) {
            fight.input.fire = !fight.input.fire;
            fight.run(0.5);
        }
        CHECK(fight.events(EventKind::body_broke).at(0).material == Material::straw);
        CHECK(fight.world.purse + std::ssize(fight.world.room().pickups) == 2);
    }
}

TEST_CASE("Nobody is held up for long by a wall of breakables, or by a gap in it", "[breakables]") {
    const double gap = GENERATE(0, 34);
    std::vector<sim::LayoutPiece> wall;
    for (int place = 0; place < 6; ++place) {
        for (const double hand : {-1.0, 1.0}) {
            wall.push_back(breakable({560, 320 + hand * (gap / 2 + 20 + place * 40)}, Material::wood));
        }
    }
    Fight walker({.mode = "contract"});
    set_out(walker, wall);
    walker.input.set_move({1, 0});
    walker.run_until([&] { return walker.world.players[0].position.x > 600; }, 2);

    Fight chaser({.enemies = {{"splitter", {660, 320}, true}}, .god = true});
    set_out(chaser, wall);
    chaser.run_until([&] { return chaser.enemy().position.x < 540; }, 10);
}

TEST_CASE("A floor of the Stockyard has about one large fight and mostly its own layouts", "[layouts]") {
    constexpr int floors = 60;
    int large = 0;
    int fights = 0;
    int with_lanes = 0;
    const sim::ModeRow& mode = stock()[ref<sim::ModeRow>("contract")];
    for (int seed = 0; seed < floors; ++seed) {
        sim::ModeState state = sim::fresh_state(mode);
        int here = 0;
        for (const sim::Room& room :
             sim::generate_floor(stock(), mode, seed, 2, state, ref<sim::ZoneRow>("stockyard"))) {
            here += room.bounds.right > 960 || room.bounds.bottom > 640 ? 1 : 0;
            fights += room.type == sim::RoomType::combat ? 1 : 0;
            with_lanes += room.type == sim::RoomType::combat && !room.markers.empty() ? 1 : 0;
        }
        CHECK(here <= 1);
        large += here;
    }
    CHECK(large > floors * 0.7);
    CHECK(with_lanes > fights * 0.7);
}
