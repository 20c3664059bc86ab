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

TEST_CASE_METHOD(BossStage, "A chain marks the true reach of the hooks' swing", "[bosses]") {
    begin(content.find<sim::BossRow>("hook_choir").index);
    do {
        step(1);
        step_until_told(0.2);
    } while (world.boss->tell.value().circle == 0);
    body().position = body().previous = world.room().bounds.centre();
    const double reach = world.boss->tell.value().circle;
    const Image ground = picture(true);
    const auto is_bright = [](Color colour) { return colour.green > 200; };
    for (int spoke = 0; spoke < 24; ++spoke) {
        const Vec2 out = core::heading(core::tau * spoke / 24);
        CHECK(std::ranges::any_of(colours_near(ground, body().position + out * reach, 4), is_bright));
        CHECK(colours_near(ground, body().position + out * (reach + 9), 0)[0] == backdrop);
    }
    CHECK(sprites.missing().empty());
}

TEST_CASE_METHOD(BossStage, "A volley's warning is thin lines on the floor, with no shot's core or ink", "[bosses]") {
    begin(content.find<sim::BossRow>("gore_crown").index);
    do {
        step(1);
        step_until_told(0.8);
    } while (sim::told_volleys(world, content).empty());
    body().position = body().previous = world.room().bounds.centre();
    const Image ground = picture(true);
    int lines = 0;
    int lit = 0;
    constexpr int samples = 720;
    const auto at = [&](int sample) {
        return colours_near(ground, body().position + core::heading(core::tau * sample / samples) * 125, 0)[0];
    };
    for (int sample = 0; sample < samples; ++sample) {
        const Color colour = at(sample);
        CHECK(colour.red < 100);
        CHECK(colour.green + colour.blue > 200);
        lit += colour.green > 110 ? 1 : 0;
        lines += colour.green > 40 && at(sample + 1).green <= 40 ? 1 : 0;
    }
    CHECK(lines == sim::told_volleys(world, content).front().count);
    CHECK(lit < samples / 10);
}
