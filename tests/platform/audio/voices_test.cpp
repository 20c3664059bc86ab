#include "meatslicer/core/random.hpp"
#include "platform/audio/limiter.hpp"
#include "platform/audio/voices.hpp"
#include "support/catch.hpp"
#include "support/listening.hpp"

#include <cmath>
#include <vector>

namespace meatslicer::platform {
namespace {

using test::Recording;

/// A level that never changes, so that the mix counts the voices: each adds a hundredth.
Effect steady(double seconds = 5) {
    return {{Take(static_cast<std::size_t>(seconds * sample_rate), 328)}};
}

struct Buses {
    Recording ordinary;
    Recording vital;

    long ordinary_voices() const { return std::lround(ordinary.back().left * 100); }
    long vital_voices() const { return std::lround(vital.back().left * 100); }
};

Buses run(Voices& voices, double seconds) {
    const auto count = static_cast<std::size_t>(seconds * sample_rate);
    Buses buses{Recording(count), Recording(count)};
    voices.render(buses.ordinary, buses.vital);
    return buses;
}

TEST_CASE("A pan moves a sound to one side and keeps its power", "[audio]") {
    const Effect effect = steady();
    const double pan = GENERATE(-1.0, -0.4, 0.0, 0.7);
    Voices voices;
    voices.play(effect, {.pan = pan});
    const StereoSample frame = run(voices, 0.01).ordinary.back();
    CHECK(std::abs(std::hypot(frame.left, frame.right) - 0.01414) < 1e-4);
    CHECK((frame.left > frame.right + 1e-4) == (pan < 0));
    CHECK((frame.right > frame.left + 1e-4) == (pan > 0));
}

TEST_CASE("An octave up takes half the time", "[audio]") {
    const Effect effect = steady(0.2);
    Voices voices;
    voices.play(effect, {.pitch = 2});
    CHECK(run(voices, 0.099).ordinary_voices() == 1);
    CHECK(run(voices, 0.002).ordinary_voices() == 0);
}

TEST_CASE("Takes are played in turn", "[audio]") {
    const Effect effect{{Take(100, 328), Take(100, 656)}};
    Voices voices;
    for (const long level : {1, 2, 1}) {
        voices.play(effect, {});
        CHECK(run(voices, 0.001).ordinary_voices() == level);
        run(voices, 0.01);
    }
}

TEST_CASE("An effect sounds once an instant, and never above its cap", "[audio]") {
    const Effect effect = steady();
    Voices voices;
    for (const long expected : {1, 2, 3, 3, 3}) {
        for (int death = 0; death < 72; ++death) {
            voices.play(effect, {.cap = 3});
        }
        CHECK(run(voices, 0.1).ordinary_voices() == expected);
    }
}

TEST_CASE("When every voice is taken, priority decides", "[audio]") {
    const std::vector<Effect> effects(Voices::most + 1, steady(1));
    Voices voices;
    for (int index = 0; index < Voices::most; ++index) {
        voices.play(effects[index], {.priority = Priority::important});
    }
    SECTION("a vital sound takes one") {
        voices.play(effects.back(), {.priority = Priority::vital});
        const Buses buses = run(voices, 0.1);
        CHECK(buses.vital_voices() == 1);
        CHECK(buses.ordinary_voices() == Voices::most - 1);
    }
    SECTION("a lesser sound is dropped") {
        voices.play(effects.back(), {.gain = 50, .priority = Priority::normal});
        CHECK(run(voices, 0.1).ordinary_voices() == Voices::most);
    }
}

TEST_CASE("A vital sound outlasts any flood, even while the device is stalled", "[audio]") {
    const std::vector<Effect> effects(300, steady(0.2));
    Voices voices;
    voices.play(effects.front(), {.priority = Priority::vital});
    for (const Effect& effect : effects) {
        voices.play(effect, {.priority = Priority::important});
    }
    const Buses buses = run(voices, 0.1);
    CHECK(buses.vital_voices() == 1);
    CHECK(buses.ordinary_voices() == Voices::most - 1);
}

TEST_CASE("A held loop runs past its end, and fades by itself once it is let go", "[audio]") {
    const Effect effect = steady(0.05);
    Voices voices;
    for (int tick = 0; tick < 10; ++tick) {
        voices.hold(effect, {});
        CHECK(run(voices, 0.05).ordinary_voices() == 1);
    }
    run(voices, 0.1);
    const Buses fading = run(voices, 0.1);
    CHECK(fading.ordinary.front().left > 0.009);
    CHECK(fading.ordinary_voices() == 0);
    CHECK(test::peak(run(voices, 0.1).ordinary) == 0);
}

TEST_CASE("The limiter holds any signal under its ceiling", "[audio]") {
    core::Random random{GENERATE(1U, 2U, 3U, 4U)};
    Recording frames(sample_rate);
    double level = 0;
    for (StereoSample& frame : frames) {
        level = random.chance(0.004) ? std::exp(random.between(-2, 3)) : level;
        frame.left = static_cast<float>(random.spread(level));
        frame.right = static_cast<float>(random.chance(0.001) ? 2 * level : 0);
    }
    Limiter(0.5F).process(frames);
    CHECK(test::peak(frames) <= 0.5005);
    CHECK(test::peak(frames) > 0.49);
}

TEST_CASE("The limiter leaves a quiet signal alone, and recovers after a loud one", "[audio]") {
    Recording frames(2 * sample_rate, StereoSample{0.25F, -0.25F});
    frames[1000].left = 8;
    Limiter(0.5F).process(frames);
    CHECK(frames[900].left == 0.25F);
    CHECK(frames[1200].left < 0.05F);
    CHECK(frames.back().left > 0.249F);
}

} // namespace
} // namespace meatslicer::platform
