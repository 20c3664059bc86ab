#include "meatslicer/sim/bosses/forecasts.hpp"
#include "meatslicer/sim/queries.hpp"
#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;

TEST_CASE("a volley's tell shows as many shots as then fly", "[bosses]") {
    const int floor = GENERATE(1, 13, 31);
    const double health = GENERATE(1.0, 0.5, 0.1);
    for (const sim::BossRow& row : stock().bosses) {
        INFO(row.id << " on floor " << floor << " at " << health);
        Fight fight({.boss = {{health, stock().ref_to(row)}}, .god = true, .floor = floor});
        for (int tick = 0; tick < 1200; ++tick) {
            std::erase_if(fight.world.enemies, [](const sim::Enemy& enemy) { return !enemy.boss; });
            const std::optional<sim::Tell> tell = fight.world.boss->tell;
            int told = 0;
            for (const sim::Spread& volley : sim::told_volleys(fight.world, stock())) {
                told += volley.count;
            }
            const bool is_formation =
                sim::told_noose(fight.world, stock()).has_value() || sim::told_line(fight.world, stock()).has_value();
            const auto made_before = fight.world.log.hostile_shots;
            fight.step();
            const auto flown = fight.world.log.hostile_shots - made_before;
            // A wall or a noose has a warning of its own, and one tell may be drawn over another.
            if (tell && tell->left < 1.5 * sim::dt && flown > 0 && !is_formation &&
                tell->move != sim::BossMove::hooks && (tell->move != sim::BossMove::summon || told > 0)) {
                REQUIRE(flown == told);
            }
        }
    }
}
