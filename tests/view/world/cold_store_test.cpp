#include "meatslicer/sim/staging.hpp"
#include "support/catch.hpp"
#include "view/world/arena.hpp"

using namespace meatslicer;
using namespace meatslicer::arena_test;

namespace {

sim::World cold_hall() {
    return sim::stage(tables(), {.player = {.x = 100, .y = 320},
                                 .mode = tables().find<sim::ModeRow>("contract"),
                                 .zone = tables().find<sim::ZoneRow>("cold_store")});
}

int pixels_changed(const Image& before, const Image& after, Vec2 centre, int reach) {
    int changed = 0;
    for (int down = -reach; down < reach; ++down) {
        for (int across = -reach; across < reach; ++across) {
            const Vec2 at = centre + Vec2{1.0 * across, 1.0 * down};
            changed += differs(colour_at(before, at), colour_at(after, at)) ? 1 : 0;
        }
    }
    return changed;
}

} // namespace

TEST_CASE("ice is drawn where it is slippery, and nowhere else", "[cold_store]") {
    sim::World dry = cold_hall();
    dry.room().slicks.clear();
    const Image without = Arena(dry).frame();
    const Image with = Arena(cold_hall()).frame();
    CHECK(pixels_changed(without, with, {480, 190}, 10) > 340);
    CHECK(pixels_changed(without, with, {260, 320}, 10) > 340);
    CHECK(pixels_changed(without, with, {480, 145}, 10) < 100);
}

TEST_CASE("a Cold Cut in a crate shows a little, and only a little", "[cold_store]") {
    constexpr Vec2 crate{480, 320};
    sim::World world = cold_hall();
    world.room().bodies.add({.position = crate, .previous = crate, .half = {20, 20}, .hp = 22});
    const Image empty = Arena(world).frame();
    sim::add_enemy(world, tables(), tables().find<sim::EnemyRow>("cold_cut"), {800, 100});
    const int changed = pixels_changed(empty, Arena(world).frame(), crate, 60);
    CHECK(changed > 20);
    CHECK(changed < 350);
}

TEST_CASE("fog never lies over an enemy, and a frozen one shows through its ice", "[cold_store]") {
    constexpr Vec2 spot{480, 320};
    sim::World world = cold_hall();
    sim::add_enemy(world, tables(), tables().find<sim::EnemyRow>("splitter"), spot)->pinned = true;
    Arena foggy(world);
    world.rule = sim::NoRuleState{};
    Arena clear(world);
    int fogged = 0;
    for (int look = 0; look < 4; ++look) {
        foggy.play(40);
        clear.play(40);
        const Image with = foggy.frame();
        const Image without = clear.frame();
        CHECK(pixels_changed(with, without, spot, 6) == 0);
        fogged += pixels_changed(with, without, spot, 80);
    }
    CHECK(fogged > 0);

    clear.world.enemies[0].frozen = {.left = 4, .age = 1};
    const Image splitter = clear.frame();
    clear.world.enemies[0].type = tables().find<sim::EnemyRow>("spitter");
    CHECK(pixels_changed(splitter, clear.frame(), spot, 10) > 200);
}
