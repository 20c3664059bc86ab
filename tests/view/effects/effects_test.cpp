#include "meatslicer/core/random.hpp"
#include "meatslicer/view/effects/floating_text.hpp"
#include "meatslicer/view/effects/particles.hpp"
#include "meatslicer/view/effects/screen_effects.hpp"
#include "meatslicer/view/effects/stains.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <cmath>
#include <vector>

using namespace meatslicer;
using namespace meatslicer::view;
using core::Vec2;

namespace {

constexpr core::Rect hall{48, 48, 912, 592};

template <class Effect>
void wait(Effect& effect, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        effect.update();
    }
}

} // namespace

TEST_CASE("No second holds more than three flashes, of either kind") {
    ScreenEffects screen;
    core::Random random{7};
    std::vector<int> shown;
    for (int tick = 0; tick < 600; ++tick) {
        if (random.chance(0.5) ? screen.flash(platform::white) : screen.flash_edges(platform::white)) {
            shown.push_back(tick);
        }
        screen.update();
    }
    REQUIRE(shown.size() > 20);
    for (std::size_t fourth = 3; fourth < shown.size(); ++fourth) {
        CHECK(shown[fourth] - shown[fourth - 3] > sim::ticks_per_second);
    }
}

TEST_CASE("Shake is bounded, obeys its option and dies away") {
    ScreenEffects screen;
    double furthest = 0;
    for (int tick = 0; tick < 60; ++tick) {
        screen.shake(50);
        screen.kick({400, 0});
        screen.update();
        const Vec2 offset = screen.offset(0.5, {});
        furthest = std::max({furthest, std::abs(offset.x), std::abs(offset.y)});
        CHECK(screen.offset(0.5, {.shake = 0}) == Vec2{});
    }
    CHECK(furthest == Approx(ScreenEffects::most_shake));
    wait(screen, 60);
    CHECK(core::length(screen.offset(0, {})) < 0.01);
}

TEST_CASE("Damage on one target merges into a running total") {
    FloatingText text;
    for (int hit = 0; hit < 10; ++hit) {
        text.add_damage(1, {100, 100}, 6, false);
        wait(text, 6);
    }
    text.add_damage(2, {100, 100}, 8, true);
    REQUIRE(text.numbers().size() == 2);
    CHECK(text.numbers()[0].total == Approx(60));
    CHECK(text.numbers()[1].critical);

    SECTION("and starts again after a pause") {
        wait(text, 120);
        CHECK(text.numbers().empty());
        text.add_damage(1, {100, 100}, 6, false);
        CHECK(text.numbers().at(0).total == Approx(6));
    }
    SECTION("and a crowd shows only so many") {
        for (int target = 3; target < 100; ++target) {
            text.add_damage(target, {100, 100}, 1, false);
        }
        CHECK(text.numbers().size() == FloatingText::most_numbers);
    }
}

TEST_CASE("Any amount of damage fits in four letters") {
    CHECK(short_number(0.6) == "1");
    CHECK(short_number(9999) == "9999");
    CHECK(short_number(12'400) == "12K");
    CHECK(short_number(999'900) == "1.0M");
    for (int step = 0; step < 600; ++step) {
        CHECK(short_number(std::pow(1.09, step)).size() <= 4);
    }
}

TEST_CASE("Particles are bounded in number and in area, and keep room for threats") {
    const platform::Sprites sprites(test::source_dir() / "assets");
    const double size = GENERATE(0.1, 1.0, 4.0);
    Particles particles(sprites);
    Particle puff{.sprite = sprites.get("fx/smoke_0"), .size = size, .end_size = size};
    for (int count = 0; count < 5000; ++count) {
        particles.add(puff);
    }
    const std::size_t own = particles.size();
    CHECK(own > 0);
    CHECK(particles.area() <= Particles::area_budget);
    puff.cause = Cause::world;
    for (int count = 0; count < 5000; ++count) {
        particles.add(puff);
    }
    CHECK(particles.size() > own);
    CHECK(particles.size() <= Particles::capacity);
    for (int tick = 0; tick < 30; ++tick) {
        particles.update(hall);
    }
    CHECK(particles.size() == 0);
    CHECK(particles.area() == 0);
}

TEST_CASE("A big blast of the world's leaves room for the player's effects") {
    const platform::Sprites sprites(test::source_dir() / "assets");
    Particles particles(sprites);
    const Particle puff{.sprite = sprites.get("fx/smoke_0"), .size = 4, .end_size = 4};
    Particle blast = puff;
    blast.cause = Cause::world;
    for (int count = 0; count < 100; ++count) {
        particles.add(blast);
    }
    const std::size_t blasts = particles.size();
    REQUIRE(blasts < 100);
    particles.add(puff);
    CHECK(particles.size() == blasts + 1);
}

TEST_CASE("A gib settles once, inside the room") {
    const platform::Sprites sprites(test::source_dir() / "assets");
    Particles particles(sprites);
    particles.add({.position = {900, 60}, .velocity = {900, -900}, .life = 0.5, .lift = 200, .settles = true});
    int settled = 0;
    for (int tick = 0; tick < 90; ++tick) {
        for (const Particle& gib : particles.update(hall)) {
            CHECK(hall.contains(gib.position));
            ++settled;
        }
    }
    CHECK(settled == 1);
}

TEST_CASE("A floor takes only so many stains, but always a corpse") {
    Stains stains;
    for (int count = 0; count < 100; ++count) {
        stains.add({.position = {200, 200}});
    }
    const std::size_t covered = stains.laid();
    CHECK(covered < 10);
    CHECK_FALSE(stains.is_wet({200, 200}));
    stains.add({.position = {200, 200}, .kind = StainKind::blood});
    CHECK(stains.is_wet({200, 200}));
    CHECK_FALSE(stains.is_wet({400, 200}));
    for (int count = 0; count < 3000; ++count) {
        stains.add({.position = {-50.0 + count, 5000}, .kind = StainKind::remains});
    }
    CHECK(stains.laid() == covered + 3001);
    CHECK(stains.list().size() == Stains::capacity);
}

TEST_CASE("The veil over a boss has no edge, and spares a single gun's hits") {
    const BossVeil veil({400, 200, 580, 400}, 0);
    CHECK(veil.opacity({490, 300}) < 0.1);
    for (int spoke = 0; spoke < 16; ++spoke) {
        const auto opacity = [&](int reach) {
            return veil.opacity(Vec2{490, 300} + core::heading(spoke * 0.4) * reach);
        };
        for (int reach = 0; reach < 160; ++reach) {
            REQUIRE(opacity(reach + 1) - opacity(reach) < 0.05);
        }
        CHECK(opacity(160) == 1);
    }
    CHECK(veil.opacity_for(2000) == 1);
    CHECK(BossVeil().opacity({490, 300}) == 1);
}
