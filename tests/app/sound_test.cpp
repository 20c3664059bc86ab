#include "app/harness.hpp"
#include "meatslicer/sim/benchmarks.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "support/catch.hpp"
#include "support/tape.hpp"

namespace meatslicer::test {
namespace {

constexpr std::size_t frames_a_second = Tape::frames_a_second;
constexpr std::size_t frames_a_tick = frames_a_second / sim::ticks_per_second;

TEST_CASE("The real mix of the maxed scene never clips, and the hurt cue stands out of it", "[sound][long]") {
    Tape tape;
    Game game({"--scene", "maxed"});
    view::SoundDirector& sound = game.context().sound;
    const sim::Content& content = game.context().run->content();
    sim::World world = game.world();

    // The effects decode in the background: wait until one is heard.
    sound.set_volumes(1, 0);
    REQUIRE(tape.comes([](const Recording& mix) { return !is_loud(mix); }));
    REQUIRE(tape.comes([&](const Recording& mix) {
        sound.play(view::MenuSound::confirm);
        return is_loud(mix);
    }));
    sound.set_volumes(1, 1);

    sim::Events events;
    const auto play = [&](int ticks) {
        const std::size_t start = tape.length();
        for (int tick = 0; tick < ticks; ++tick) {
            sim::step(world, content, {sim::benchmark_input(world)}, events);
            sound.hear(world, content, events);
            tape.wait_for(start + tick * frames_a_tick);
            world.setup.god = true;
        }
        return start;
    };
    const std::size_t unhurt = play(3 * sim::ticks_per_second);

    const std::int64_t taken_before = world.log.damage_taken;
    world.setup.god = false;
    world.players[0].shield = 0;
    world.players[0].stats[sim::Stat::armor] = 0;
    world.players[0].stats[sim::Stat::room_blocks] = 0;
    world.hostile_shots.push_back({.position = world.players[0].position, .previous = world.players[0].position});
    const std::size_t hurt = play(sim::ticks_per_second);
    REQUIRE(world.log.damage_taken > taken_before);

    const double loudest = peak(tape.part(unhurt, tape.length() - unhurt));
    CHECK(loudest > 0.5);
    CHECK(loudest < 0.9);
    CHECK(likeness_to_hurt(tape.part(hurt - frames_a_second, frames_a_second / 2)) < 0.5);
    CHECK(likeness_to_hurt(tape.part(hurt, frames_a_second)) > 0.7);
}

TEST_CASE("M silences the real mix and N skips to the next piece", "[sound]") {
    Tape tape;
    Game game;
    REQUIRE(tape.comes(is_loud));
    game.tap(platform::Key::m);
    CHECK(tape.comes([](const Recording& mix) { return peak(mix) < 1e-5; }));
    game.tap(platform::Key::m);
    CHECK(tape.comes(is_loud));

    CHECK(game.context().sound.jukebox().track().id == "title");
    game.tap(platform::Key::n);
    CHECK(game.context().sound.jukebox().track().id == "floor_1");
}

} // namespace
} // namespace meatslicer::test
