#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/step.hpp"
#include "meatslicer/sim/things.hpp"
#include "support/fight.hpp"

namespace meatslicer::test {
namespace {

int things_in(const sim::Room& room) {
    return static_cast<int>(
        std::ranges::count_if(room.bodies.list, [](const sim::Body& body) { return static_cast<bool>(body.thing); }));
}

TEST_CASE("Contract's rooms have the office's things, at rest and clear of the doors, and no other mode's do",
          "[bodies]") {
    for (int floor = 1; floor <= 10; ++floor) {
        CAPTURE(floor);
        sim::RunSetup setup{.seed = std::to_string(floor), .mode = ref<sim::ModeRow>("contract"), .start_floor = floor};
        Fight run(sim::start_run(stock(), setup));
        const sim::Room built = run.world.room();
        CHECK(things_in(built) > 0);
        run.run(0.5);
        for (const sim::Body& body : built.bodies.list) {
            CHECK((!body.thing || run.world.room().bodies.find(body.id)->position == body.position));
            for (const sim::Side side : core::all_of<sim::Side>()) {
                CHECK((!body.thing || gap_to(body.outline(), door_position(built.bounds, side)) > sim::door_width));
            }
        }
        for (const char* mode : {"descent", "boss_gauntlet"}) {
            setup.mode = ref<sim::ModeRow>(mode);
            CHECK(things_in(sim::start_run(stock(), setup).room()) == 0);
        }
    }
}

TEST_CASE("A gun breaks a desk, and the monitor on it breaks in the fall", "[bodies]") {
    Fight fight({.mode = "contract"});
    sim::Bodies& bodies = fight.world.room().bodies;
    const int desk = bodies.add(sim::body_of(stock(), ref<sim::ThingRow>("desk"), middle + core::Vec2{200, 0}));
    sim::Body monitor = sim::body_of(stock(), ref<sim::ThingRow>("monitor"), middle + core::Vec2{220, -15});
    monitor.perch = {.holder = desk, .height = 26};
    bodies.add(monitor);
    fight.input.fire = true;
    fight.run_until([&] { return bodies.find(desk) == nullptr; }, 20);
    fight.run(0.1);
    CHECK(bodies.list.empty());
    CHECK(fight.count(sim::EventKind::body_broke) == 2);
}

} // namespace
} // namespace meatslicer::test
