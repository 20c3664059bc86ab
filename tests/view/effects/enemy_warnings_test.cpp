#include "meatslicer/sim/warnings.hpp"
#include "support/catch.hpp"
#include "view/world/arena.hpp"

using namespace meatslicer;
using namespace meatslicer::arena_test;
using Shape = sim::Warning::Shape;

namespace {

/// Only what is hostile changes with the palette.
bool is_hostile_near(Arena& arena, Vec2 point, int reach) {
    view::ArenaOptions azure;
    azure.colour_blind = true;
    const Image usual = arena.frame();
    const Image other = arena.frame(azure);
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
            const Vec2 at = point + Vec2{1.0 * across, 1.0 * down};
            if (differs(colour_at(usual, at), colour_at(other, at))) {
                return true;
            }
        }
    }
    return false;
}

Vec2 point_on(const sim::Warning& warning) {
    const bool is_round =
        warning.shape == Shape::blast || warning.shape == Shape::swing || warning.shape == Shape::landing;
    return warning.from + warning.along * (is_round ? warning.radius : std::min(70.0, warning.length / 2));
}

} // namespace

TEST_CASE("whatever an enemy warns of is drawn where it says, in the hostile hue", "[threats][long]") {
    int seen = 0;
    for (const sim::EnemyRow& row : tables().enemies) {
        const sim::EnemyRef type = tables().ref_to(row);
        Arena arena(sim::stage(tables(), {.player = {.god = true}, .enemies = {{type, 640, 220}, {type, 640, 420}}}));
        for (int look = 0; look < 40 && !arena.world.enemies.empty(); ++look) {
            const sim::Warnings warnings = sim::warnings_of(arena.world, tables(), arena.world.enemies[0]);
            if (!warnings.empty() && warnings[0].progress() > 0.5) {
                INFO(row.id);
                CHECK(is_hostile_near(arena, point_on(warnings[0]), 8));
                ++seen;
                break;
            }
            arena.play(6);
        }
    }
    CHECK(seen >= 3);
}

TEST_CASE("a lob is seen in the air, above the way to its mark", "[threats]") {
    Arena arena(sim::stage(tables(), {.player = {.x = 800, .y = 540}}));
    arena.play(60);
    const Vec2 mark{200, 400};
    const Vec2 zenith{350, 262};
    arena.world.hazards = {{.attacker = {sim::HarmKind::pool},
                            .position = mark,
                            .previous = mark,
                            .radius = 36,
                            .warning = 0.5,
                            .full_warning = 1,
                            .life = 1}};
    CHECK(!is_hostile_near(arena, zenith, 16));
    arena.world.hazards[0].origin = Vec2{500, 400};
    CHECK(is_hostile_near(arena, zenith, 16));
}
