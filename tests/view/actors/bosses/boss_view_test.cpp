#include "meatslicer/view/actors/bosses/boss_view.hpp"

#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/storage/content.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

using namespace meatslicer;
using core::Vec2;
using platform::Color;
using platform::Image;

namespace {

constexpr Color backdrop = platform::rgb(0x0000ff);
constexpr Color warning = platform::rgb(0x00ff00);
constexpr int boss_count = 10;

/// A boss fight, stepped by the real rules and drawn by `BossView` alone.
struct BossStage {
    sim::Content content = storage::load_content(test::source_dir() / "data");
    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites};
    view::BossView view{sprites};
    sim::World world;

    BossStage() { canvas.finish_loading(); }

    void begin(int boss) {
        sim::Scenario scenario;
        scenario.floor = 13;
        scenario.player.x = 880;
        scenario.player.y = 220;
        scenario.player.god = true;
        scenario.boss = {1, {boss}};
        world = sim::stage(content, scenario);
        view.enter(world);
    }

    sim::Enemy& body() { return world.enemies.front(); }

    void step(int ticks) {
        sim::Events events;
        for (int tick = 0; tick < ticks; ++tick) {
            sim::step(world, content, {}, events);
            view.update(world, events);
        }
    }

    void step_until_told(double progress) {
        while (!(world.boss->tell && world.boss->tell->progress() > progress) && world.tick < 3600) {
            step(1);
        }
    }

    Image picture(bool ground = false) {
        platform::Painter& painter = canvas.begin_frame();
        painter.clear(backdrop);
        ground ? view.draw_ground(painter, world, content, 1, warning) : view.draw(painter, 1);
        return canvas.capture();
    }
};

/// One value for each pixel within `reach` of a point.
std::vector<Color> colours_near(const Image& image, Vec2 centre, int reach) {
    std::vector<Color> colours;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (x * x + y * y <= reach * reach) {
                colours.push_back(image.at(std::clamp(static_cast<int>(centre.x) + x, 0, image.width - 1),
                                           std::clamp(static_cast<int>(centre.y) + y, 0, image.height - 1)));
            }
        }
    }
    return colours;
}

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
