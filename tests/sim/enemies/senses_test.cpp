#include "support/great_hall.hpp"

namespace meatslicer::test {
namespace {

using core::Vec2;

constexpr Vec2 post{1000, 600};
constexpr Vec2 far_corner{100, 100};

/// Shamblers see for 200 pixels and hear for 400.
const sim::Content& with_senses() {
    static const sim::Content content = [] {
        sim::Content changed = stock();
        sim::EnemyRow& row = changed.enemies[ref<sim::EnemyRow>("shambler").index];
        row.sight = 200;
        row.hearing = 400;
        return changed;
    }();
    return content;
}

/// The second player stands this far west of a Shambler, and aims away from it.
Fight approach(double gap, bool behind_cover = false) {
    sim::World world = pair_in_great_hall(far_corner, post - Vec2{gap, 0}, with_senses());
    if (behind_cover) {
        world.room().props = {{sim::PropKind::block, core::Rect::around(post - Vec2{70, 0}, {20, 100})}};
    }
    add_shambler(world, post, with_senses());
    Fight fight(world, with_senses());
    fight.partner_input.set_aim({0, post.y});
    return fight;
}

} // namespace

TEST_CASE("An enemy with senses waits until it sees a player", "[senses]") {
    const auto [gap, hidden, seen] =
        GENERATE(table<double, bool, bool>({{190, false, true}, {210, false, false}, {190, true, false}}));
    Fight fight = approach(gap, hidden);
    fight.run(1);
    CHECK(fight.enemy().target == (seen ? 1 : sim::nobody));
    CHECK((fight.enemy().position != post) == seen);
}

TEST_CASE("It hears a shot through cover, within its hearing", "[senses]") {
    const double gap = GENERATE(390, 410);
    Fight fight = approach(gap, true);
    fight.partner_input.fire = true;
    fight.run(1);
    CHECK(fight.enemy().target == (gap < 400 ? 1 : sim::nobody));
}

TEST_CASE("It turns on whoever hurts it from out of earshot", "[senses]") {
    Fight fight = approach(600);
    fight.enemy().bleed = {1, 1, fight.world.players[1].source(sim::DamageKind::bleed)};
    fight.step();
    CHECK(fight.enemy().target == 1);
}

} // namespace meatslicer::test
