#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;

TEST_CASE("Any enemy that is kept stunned can be killed", "[enemies]") {
    const sim::EnemyRow& row = stock().enemies.at(GENERATE(range<std::size_t>(0, stock().enemies.size())));
    const int free_ticks = GENERATE(1, 20, 70, 130);
    CAPTURE(row.id, free_ticks);
    Fight fight({.enemies = {{row.id, middle + core::Vec2{150, 0}, false, 10}}, .god = true, .mode = "contract"});
    fight.run_ticks(free_ticks);
    fight.input.fire = true;
    for (int tick = 0; tick < 15 * sim::ticks_per_second && fight.alive(); ++tick) {
        // Nothing can stun what cannot be hit.
        fight.enemy().stunned = fight.enemy().stance == sim::Stance::gone ? 0 : 1;
        fight.enemy().position = fight.world.players[0].position + core::Vec2{150, 0};
        fight.input.set_aim(fight.enemy().position);
        fight.step();
    }
    CHECK_FALSE(fight.alive());
}

TEST_CASE("A stun opens any guard that a stance has shut, and only while it lasts", "[enemies]") {
    const std::string_view id = GENERATE("polyp", "curler", "peeper");
    CAPTURE(id);
    Fight fight({.enemies = {{id, middle + core::Vec2{250, 0}, false, 1e6}}, .god = true, .mode = "contract"});
    fight.run_until([&] { return fight.enemy().exposure < 1; });
    fight.enemy().stunned = 0.5;
    fight.run(0.4);
    CHECK(fight.enemy().exposure == 1);
    fight.run(0.15);
    CHECK(fight.enemy().exposure < 1);
}
