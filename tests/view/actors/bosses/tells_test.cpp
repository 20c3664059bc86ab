#include "boss_stage.hpp"
#include "support/catch.hpp"

using namespace meatslicer;
using namespace meatslicer::boss_test;

TEST_CASE_METHOD(BossStage, "A charge's lane covers the ground that the charge then takes", "[bosses]") {
    begin(0);
    do {
        step(1);
        step_until_told(0.5);
    } while (world.boss->tell.value().move != sim::BossMove::charge);
    const Image lane = picture(true);
    const Vec2 across = core::right_of(body().facing) * body().radius;
    while (world.boss->tell || world.boss->dash_left > 0) {
        step(1);
        CHECK(colours_near(lane, body().position + across * 0.9, 0)[0] != backdrop);
        CHECK(colours_near(lane, body().position - across * 0.9, 0)[0] != backdrop);
    }
    CHECK(colours_near(lane, body().position + across * 1.15, 0)[0] == backdrop);
    CHECK(colours_near(lane, body().position + body().facing * (body().radius + 8), 0)[0] == backdrop);
}
