#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/floor/layout.hpp"
#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/step.hpp"
#include "support/fight.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::test;
using core::Vec2;

namespace {

/// As an elite, where it can be one. A layout of no zone may be met in any.
double largest_walker_of(sim::ZoneRef zone) {
    double largest = 0;
    for (const sim::EnemyRow& row : stock().enemies) {
        if (row.speed > 0 && (!zone || !row.zone || row.zone == zone)) {
            largest = std::max(largest, row.radius * (row.never_elite ? 1 : stock().rules.scaling.elite_radius));
        }
    }
    return largest;
}

/// Whether a chaser of that size comes to touch a player who stands still.
bool gets_there(sim::World world, double radius, Vec2 start, Vec2 goal) {
    sim::Enemy& chaser = *sim::add_enemy(world, stock(), ref<sim::EnemyRow>("shambler"), start);
    chaser.radius = radius;
    chaser.speed = 500;
    chaser.hp = 1e6;
    sim::Events events;
    while (!within(chaser.position, goal, radius + 20) && world.tick < 20 * sim::ticks_per_second) {
        world.players[0].position = goal;
        sim::step(world, stock(), {}, events);
    }
    return within(chaser.position, goal, radius + 20);
}

sim::World empty_hall(std::string_view mode) {
    sim::World world = Fight({.god = true, .mode = mode}).world;
    world.rule = sim::NoRuleState{};
    world.room().slicks.clear();
    return world;
}

} // namespace

TEST_CASE("An enemy goes round a gap that it is too wide for", "[layouts]") {
    sim::World world = empty_hall("contract");
    world.room().props = {{sim::PropKind::block, {450, 48, 510, 296}}, {sim::PropKind::block, {450, 344, 510, 480}}};
    CHECK(gets_there(world, GENERATE(14, 23, 33, 50), {300, 320}, {660, 320}));
    // A run from before the extras goes on as it began.
    world.setup.mode = ref<sim::ModeRow>("descent");
    world.mode = empty_hall("descent").mode;
    CHECK_FALSE(gets_there(world, 50, {300, 320}, {660, 320}));
}

TEST_CASE("In every layout the largest walker of its zone gets to the far side of each narrow gap", "[layouts]") {
    sim::World world = empty_hall("contract");
    sim::Room& room = world.room();
    int tried = 0;
    for (const sim::LayoutRow& layout : stock().layouts) {
        room.bounds = stock().rules.shapes[layout.shape].bounds;
        sim::furnish(room, layout.props, sim::contract::machines(stock()));
        const double radius = largest_walker_of(layout.zone);
        for (const sim::Gap& gap : sim::gaps_in(room, {1, 2 * radius})) {
            const Vec2 mouth = lerp(gap.from, gap.to, 0.5);
            const auto open_floor = [&](double side) -> std::optional<Vec2> {
                for (int depth = 70; depth < 300; depth += 10) {
                    const Vec2 through = right_of(normalized(gap.to - gap.from)) * side;
                    const Vec2 place = sim::safe_spot(room, mouth + through * depth, radius);
                    if (sim::safe_spot(room, place, radius) == place && dot(place - mouth, through) > radius) {
                        return place;
                    }
                }
                return std::nullopt;
            };
            const std::optional<Vec2> one = open_floor(1);
            const std::optional<Vec2> other = open_floor(-1);
            if (one && other) {
                ++tried;
                CAPTURE(layout.id, gap.width, mouth.x, mouth.y);
                CHECK((gets_there(world, radius, *one, *other) && gets_there(world, radius, *other, *one)));
            }
        }
    }
    CHECK(tried >= 13);
}
