#include "support/catch.hpp"
#include "view/world/arena.hpp"

using namespace meatslicer;
using namespace meatslicer::arena_test;

TEST_CASE("Grease shows, and takes the hostile hue to its edge once it has caught", "[rooms]") {
    constexpr Vec2 patch{300, 400};
    Arena arena(sim::stage(tables(), {.player = {.x = 800, .y = 540}}));
    const auto is_hostile_at = [&](double across) {
        const Vec2 at = patch + Vec2{across, 0};
        return differs(colour_at(arena.frame(), at), colour_at(arena.frame({.colour_blind = true}), at));
    };
    const auto has_rim = [&] { return is_hostile_at(20) || is_hostile_at(22) || is_hostile_at(24); };
    const Image bare = arena.frame();
    arena.world.grease.patches.push_back({.position = patch, .age = 1});
    CHECK(differs(colour_at(bare, patch), colour_at(arena.frame(), patch)));
    CHECK_FALSE(has_rim());
    arena.world.grease.patches[0].lit = GENERATE(0.0, 1.0);
    CHECK(has_rim());
    CHECK_FALSE(is_hostile_at(30));
    CHECK(arena.sprites.missing().empty());
}
