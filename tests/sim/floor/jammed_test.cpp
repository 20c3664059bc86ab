#include "meatslicer/bot/bot.hpp"
#include "sim/crawl.hpp"

using namespace meatslicer;
using namespace meatslicer::test;

TEST_CASE("A loose crate that is pushed into a doorway gives way once the fight is over, and not before", "[bodies]") {
    const bool cleared = GENERATE(true, false);
    Fight fight({.at = {480, 140}, .mode = "contract"});
    fight.world.room().cleared = cleared;
    fight.world.room().bodies.add({.position = {480, 90}, .mass = 120, .hp = 500});
    fight.input.set_move({0, -1});
    fight.run(3);
    CHECK(fight.world.room().bodies.list.empty() == cleared);
}

TEST_CASE("The bot leaves a room whose only way out is walled up with crates", "[bodies]") {
    Crawl run({.mode = "contract", .god = true});
    const double mass = GENERATE(0.0, 120.0);
    sim::Room& room = run.world.room();
    for (int place = 0; place < 16; ++place) {
        const core::Vec2 at = room.bounds.centre() + core::heading(core::tau * place / 16) * 130;
        room.bodies.add({.position = at, .mass = mass, .hp = 20});
    }
    room.props.push_back(
        {sim::PropKind::pillar, core::Rect::around(room.bounds.centre() + core::Vec2{70, 0}, {26, 26})});
    bot::Bot bot(bot::Skill::average);
    run.run_until(
        [&] {
            run.input = bot.play(run.world, stock());
            return run.world.room_index != 0;
        },
        20);
    CHECK(run.world.room_index != 0);
}
