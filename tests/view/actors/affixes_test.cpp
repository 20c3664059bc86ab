#include "support/catch.hpp"
#include "view/world/arena.hpp"

using namespace meatslicer;
using namespace meatslicer::arena_test;

TEST_CASE("each affix changes how an elite's body looks, and in a way of its own", "[actors]") {
    const Vec2 body{300, 300};
    Arena arena(sim::stage(tables(), {.player = {.x = 800}, .enemies = {{{}, body.x, body.y, true, 100, true}}}));
    arena.play(30);
    std::vector<Image> looks{arena.frame()};
    for (const sim::AffixRow& row : tables().affixes) {
        arena.world.enemies[0].affixes[0].row = tables().ref_to(row);
        const Image look = arena.frame();
        for (const Image& other : looks) {
            int changed = 0;
            // Below its name.
            for (int down = -45; down < 45; ++down) {
                for (int across = -50; across < 50; ++across) {
                    const Vec2 at = body + Vec2{1.0 * across, 1.0 * down};
                    changed += differs(colour_at(look, at), colour_at(other, at)) ? 1 : 0;
                }
            }
            INFO(row.id);
            CHECK(changed > 200);
        }
        looks.push_back(look);
    }
}
