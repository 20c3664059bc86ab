#include "boss_stage.hpp"
#include "support/catch.hpp"

#include <cstdlib>

using namespace meatslicer;
using namespace meatslicer::boss_test;

namespace {

constexpr int boss_count = 10;

double drawn_share(const std::vector<Color>& colours) {
    return 1 - static_cast<double>(std::ranges::count(colours, backdrop)) / static_cast<double>(colours.size());
}

} // namespace

TEST_CASE_METHOD(BossStage, "Every boss fills its hit circle with a silhouette of its own", "[bosses]") {
    std::vector<std::vector<Color>> shapes;
    for (int boss = 0; boss < boss_count; ++boss) {
        CAPTURE(content.bosses[boss].id);
        begin(boss);
        const Image image = picture();
        CHECK(drawn_share(colours_near(image, body().position, static_cast<int>(body().radius))) > 0.8);
        const std::vector<Color> shape = colours_near(image, body().position, 100);
        for (const std::vector<Color>& other : shapes) {
            double either = 0;
            double both = 0;
            for (std::size_t pixel = 0; pixel < shape.size(); ++pixel) {
                either += shape[pixel] != backdrop || other[pixel] != backdrop ? 1 : 0;
                both += shape[pixel] != backdrop && other[pixel] != backdrop ? 1 : 0;
            }
            CHECK(both / either < 0.8);
        }
        shapes.push_back(shape);
    }
}

TEST_CASE_METHOD(BossStage, "Every boss has art for a whole fight and an enraged look, and comes apart", "[bosses]") {
    for (int boss = 0; boss < boss_count; ++boss) {
        CAPTURE(content.bosses[boss].id);
        begin(boss);
        const Image calm = picture();
        world.boss->enraged = true;
        view.enter(world);
        CHECK_FALSE(picture() == calm);

        begin(boss);
        for (const double health : {1.0, 0.45, 0.1}) {
            body().hp = body().max_hp * health;
            step(9 * 60);
        }
        body().hp = 0.01;
        body().burn = {2, 100, {sim::DamageKind::burn, {}}};
        while (sim::boss_body(world) != nullptr && world.tick < 3600) {
            step(1);
        }
        const Image wreck = picture();
        step(90);
        CHECK(drawn_share(wreck.pixels) > 0.003);
        CHECK(drawn_share(picture().pixels) == 0);
    }
    CHECK(sprites.missing().empty());
}

TEST_CASE_METHOD(BossStage, "The Veal Mother can be seen through her caul", "[bosses]") {
    const auto contrast = [&] {
        const std::vector<Color> colours = colours_near(picture(), body().position, 30);
        double steps = 0;
        for (std::size_t pixel = 1; pixel < colours.size(); ++pixel) {
            steps += std::abs(colours[pixel].green - colours[pixel - 1].green);
        }
        return steps;
    };
    begin(3);
    const double bare = contrast();
    const Image unsheltered = picture();
    body().exposure = 0.35;
    view.enter(world);
    CHECK_FALSE(picture() == unsheltered);
    CHECK(contrast() > bare / 2);
}

TEST_CASE_METHOD(BossStage, "A broken plate falls off and stays on the floor until the view is reset", "[bosses]") {
    begin(6);
    step(2);
    const auto drawn_on_ground = [&] { return drawn_share(picture(true).pixels) * 960 * 640; };
    const double shadow = drawn_on_ground();
    body().hp = body().max_hp * 0.93;
    step(80);
    body().position = {150, 500};
    step(1);
    CHECK(drawn_on_ground() - shadow == Approx(2000).margin(700));
    view.enter(world);
    CHECK(drawn_on_ground() == Approx(shadow).epsilon(0.02));
}
