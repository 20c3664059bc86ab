#include "view/world/arena.hpp"

#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <vector>

namespace meatslicer::arena_test {
namespace {

using sim::Quirk;

constexpr Vec2 spot{300, 250};
constexpr Vec2 butcher{480, 320};

sim::World hall() {
    return sim::stage(tables(), {.mode = tables().find<sim::ModeRow>("contract")});
}

int changed_near(const Image& first, const Image& second, Vec2 middle, int reach) {
    int changed = 0;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Vec2 at = middle + Vec2{1.0 * x, 1.0 * y};
            changed += differs(colour_at(first, at), colour_at(second, at)) ? 1 : 0;
        }
    }
    return changed;
}

} // namespace

TEST_CASE("every quirk is seen as it acts, and every familiar and dart where it is", "[quirks]") {
    Arena arena(hall());
    const Image bare = arena.frame();
    for (const Quirk quirk : core::all_of<Quirk>()) {
        INFO(core::name_of(quirk));
        sim::Event event{.kind = sim::EventKind::quirk, .position = spot, .target = spot + Vec2{40, 0}, .radius = 40};
        event.quirk = quirk;
        arena.enter(hall());
        arena.show(event, 4);
        CHECK(changed_near(bare, arena.frame(), spot, 90) > 10);
    }
    for (const Quirk familiar : sim::familiars) {
        INFO(core::name_of(familiar));
        arena.enter(hall());
        arena.world.gadgets = {{.quirk = familiar, .position = spot, .previous = spot}};
        CHECK(changed_near(bare, arena.frame(), spot, 50) > 100);
    }
    arena.enter(hall());
    arena.world.shards = {
        {.source = {sim::DamageKind::shard, {}, 0, Quirk::skillet}, .position = spot, .previous = spot}};
    CHECK(changed_near(bare, arena.frame(), spot, 20) > 100);
    CHECK(arena.sprites.missing().empty());
}

TEST_CASE("each set gives the butcher a body unlike his own and the others'", "[quirks]") {
    Arena arena(hall());
    std::vector<Image> looks{arena.frame()};
    for (const sim::RecipeRow& row : tables().recipes) {
        if (row.kind() == sim::RecipeKind::set) {
            INFO(row.id);
            arena.world.players[0].recipes = {tables().ref_to(row)};
            const Image look = arena.frame();
            CHECK(std::ranges::all_of(
                looks, [&](const Image& other) { return changed_near(look, other, butcher, 45) > 900; }));
            looks.push_back(look);
        }
    }
    CHECK(arena.sprites.missing().empty());
}

} // namespace meatslicer::arena_test
