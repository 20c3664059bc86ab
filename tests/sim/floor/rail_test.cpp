#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/floor/layout.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/validity.hpp"
#include "sim/zones/hooks.hpp"
#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;
using core::Rect;
using core::Vec2;
using sim::EventKind;

namespace {

sim::Marker hook_at(Vec2 place) {
    return {"hook", Rect::around(place, {1, 1})};
}

void put_up(Fight& fight, const std::vector<sim::Marker>& markers) {
    fight.world.zone = ref<sim::ZoneRow>("kill_floor");
    fight.world.room().markers = markers;
    sim::Events unseen;
    sim::Tick tick(fight.world, stock(), unseen);
    sim::begin_rule(tick);
}

Fight under(const std::vector<sim::Marker>& markers, const FightSetup& setup = {}) {
    Fight fight(setup);
    put_up(fight, markers);
    return fight;
}

const sim::Carcass& carcass(const Fight& fight, int index = 0) {
    return std::get<sim::RailState>(fight.world.rule).carcasses.at(index);
}

} // namespace

TEST_CASE("A carcass rides its loop at the speed of its flow, and comes round again", "[rail]") {
    constexpr Rect loop{200, 100, 320, 220};
    const double flow = GENERATE(60.0, -60.0);
    Fight fight = under({{"loop", loop, {flow, 0}}});
    const Vec2 start = carcass(fight).position();
    // A loop as small as this is a circle.
    fight.run(core::tau / 4);
    CHECK(distance(carcass(fight).position(), loop.centre() + right_of(start - loop.centre()) * (flow / 60)) < 2);
    fight.run(core::tau * 3 / 4);
    CHECK(distance(carcass(fight).position(), start) < 3);
}

TEST_CASE("A carcass stops a hostile shot, and no blow breaks it", "[rail]") {
    Fight fight = under({hook_at({600, 320})});
    fight.world.hostile_shots.push_back({.position = {700, 320}, .velocity = {-300, 0}});
    fight.run(1);
    CHECK(fight.count(EventKind::hurt) == 0);
    fight.world.players[0].stats[sim::Stat::damage] = 100;
    fight.fire_once();
    fight.run(8);
    REQUIRE(fight.world.room().bodies.list.size() == 1);
    CHECK(distance(fight.world.room().bodies.list[0].position, {600, 320}) < 3);
}

TEST_CASE("One shot of the sidearm swings a carcass, or a row of them, through whoever is behind", "[rail]") {
    const bool is_row = GENERATE(false, true);
    const bool shoots = GENERATE(false, true);
    std::vector markers{hook_at({600, 320})};
    if (is_row) {
        markers.push_back(hook_at({656, 320}));
    }
    Fight fight = under(markers, {.enemies = {{.at = {is_row ? 720.0 : 670.0, 320}, .hp = 100}}});
    fight.enemy().speed = 0;
    const double stood = fight.enemy().position.x;
    if (shoots) {
        fight.fire_once();
    }
    fight.run(0.8);
    CHECK(fight.damage_to() == Approx(shoots ? 30 : 0));
    CHECK((fight.enemy().stunned > 0) == shoots);
    CHECK((fight.enemy().position.x > stood + 50) == shoots);
    fight.run(3);
    CHECK(fight.count(EventKind::hurt) == 0);
}

TEST_CASE("Carcasses neither carry a player along nor hold one up", "[rail]") {
    SECTION("who stands under the rail, in the open or against a wall") {
        const double y = GENERATE(320.0, 572.0);
        Fight fight = under({{"line", {100, y - 1, 860, y + 1}, {70, 0}}}, {.at = {500, y}});
        fight.run(10);
        CHECK(distance(fight.world.players[0].position, {500, y}) < 1);
    }
    SECTION("who walks straight down a row of them") {
        Fight fight = under({hook_at({560, 320}), hook_at({616, 320}), hook_at({672, 320})});
        Fight bare;
        for (Fight* walk : {&fight, &bare}) {
            walk->input.set_move({1, 0});
            walk->run(2);
        }
        CHECK(distance(fight.world.players[0].position, bare.world.players[0].position) < 1);
    }
}

TEST_CASE("No rail of the Kill Floor's layouts runs through anything", "[rail]") {
    int layouts = 0;
    for (const sim::LayoutRow& layout : stock().layouts) {
        if (layout.zone != ref<sim::ZoneRow>("kill_floor")) {
            continue;
        }
        CAPTURE(layout.id);
        ++layouts;
        sim::Room room{.bounds = stock().rules.shapes[layout.shape].bounds.inset(-30)};
        sim::furnish(room, layout, {.materials = stock().rules.bodies.materials});
        CHECK(!layout.markers.empty());
        for (const sim::Marker& marker : layout.markers) {
            const sim::Rail rail = sim::rail_of(marker).value();
            bool is_clear = true;
            for (int along = 0; along < rail.length(); along += 4) {
                is_clear = is_clear && sim::settle(room, rail.at(along), 22) == rail.at(along);
            }
            CHECK(is_clear);
        }
    }
    CHECK(layouts >= 17);
}

TEST_CASE("Every fight on the Kill Floor has carcasses, and no more for a second visit", "[rail]") {
    sim::Events events;
    sim::World world =
        sim::start_run(stock(), {.seed = GENERATE("1", "2", "3"), .mode = ref<sim::ModeRow>("contract"), .god = true});
    sim::warp_to_zone(world, stock(), ref<sim::ZoneRow>("kill_floor"), 2, events);
    for (int room = 0; room < std::ssize(world.rooms); ++room) {
        const auto visit = [&] {
            sim::warp_to_room(world, stock(), room, events);
            sim::step(world, stock(), {sim::Input{}}, events);
            return std::ranges::count(world.room().bodies.list, sim::BodyKind::hung, &sim::Body::kind);
        };
        const sim::RoomType type = world.rooms[room].type;
        const auto hung = visit();
        CHECK((hung > 0) ==
              (type == sim::RoomType::combat || type == sim::RoomType::elite || type == sim::RoomType::boss));
        CHECK(visit() == hung);
        CHECK(!sim::find_fault(world, stock()));
    }
    std::get<sim::RailState>(world.rule).carcasses.push_back({.marker = 99});
    CHECK(sim::find_fault(world, stock()).value_or(sim::Fault{}).path == "rule");
}
