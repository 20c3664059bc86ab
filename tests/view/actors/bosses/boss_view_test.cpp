#include "boss_stage.hpp"
#include "support/catch.hpp"

#include <cstdlib>
#include <functional>
#include <numeric>
#include <set>

using namespace meatslicer;
using namespace meatslicer::boss_test;

namespace {

struct FigureStage : BossStage {
    const int boss_count = static_cast<int>(content.bosses.size());

    /// Standing still, with its entrance behind it.
    void begin_awake(int boss) {
        begin(boss);
        body().age = 2;
        view.enter(world);
    }

    void kill() {
        body().hp = 0.01;
        body().burn = {2, 100, {sim::DamageKind::burn, {}}};
        for (int tick = 0; tick < 600 && sim::boss_body(world) != nullptr; ++tick) {
            step(1);
        }
    }

    Image ground() { return picture(true); }

    /// As it would stand if it were doing nothing.
    Image picture_at_rest() {
        view::BossView fresh{sprites};
        fresh.enter(world);
        platform::Painter& painter = canvas.begin_frame();
        painter.clear(backdrop);
        fresh.draw(painter, 1);
        return canvas.capture();
    }
};

double drawn_share(const std::vector<Color>& colours) {
    return 1 - static_cast<double>(std::ranges::count(colours, backdrop)) / static_cast<double>(colours.size());
}

/// The share of what either shape covers that both do.
double overlap(const std::vector<Color>& a, const std::vector<Color>& b) {
    double either = 0;
    double both = 0;
    for (std::size_t pixel = 0; pixel < a.size(); ++pixel) {
        either += a[pixel] != backdrop || b[pixel] != backdrop ? 1 : 0;
        both += a[pixel] != backdrop && b[pixel] != backdrop ? 1 : 0;
    }
    return both / either;
}

double contrast(const std::vector<Color>& colours) {
    double steps = 0;
    for (std::size_t pixel = 1; pixel < colours.size(); ++pixel) {
        steps += std::abs(colours[pixel].red - colours[pixel - 1].red);
    }
    return steps;
}

int pixels_changed(const Image& a, const Image& b) {
    return std::transform_reduce(a.pixels.begin(), a.pixels.end(), b.pixels.begin(), 0, std::plus{},
                                 std::not_equal_to{});
}

} // namespace

TEST_CASE_METHOD(FigureStage, "Every boss has a silhouette of its own", "[bosses]") {
    std::vector<std::vector<Color>> shapes;
    for (int boss = 0; boss < boss_count; ++boss) {
        CAPTURE(content.bosses[boss].id);
        begin_awake(boss);
        const std::vector<Color> shape = colours_near(picture(), body().position, 110);
        for (const std::vector<Color>& other : shapes) {
            CHECK(overlap(shape, other) < 0.8);
        }
        shapes.push_back(shape);
    }
}

TEST_CASE_METHOD(FigureStage, "A boss fills its hit circle from its first tick, through every stage", "[bosses]") {
    for (int boss = 0; boss < boss_count; ++boss) {
        begin(boss);
        for (const double health : {1.0, 0.6, 0.1}) {
            body().hp = body().max_hp * health;
            for (int look = 0; look < 14; ++look) {
                CAPTURE(content.bosses[boss].id, world.tick);
                // A phantom cannot be hit.
                if (body().stance != sim::Stance::gone) {
                    CHECK(drawn_share(colours_near(picture(), body().position, static_cast<int>(body().radius))) > 0.8);
                }
                step(37);
            }
        }
    }
    CHECK(sprites.missing().empty());
}

TEST_CASE_METHOD(FigureStage, "A boss's box holds its picture, and its shadow lies at its feet", "[bosses]") {
    for (int boss = 0; boss < boss_count; ++boss) {
        CAPTURE(content.bosses[boss].id);
        begin_awake(boss);
        const view::Standing standing = view.standing(1).value();
        const Image image = picture();
        core::Rect solid = core::Rect::around(body().position, {});
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                // Smoke lets the backdrop's blue through.
                if (const Color pixel = image.at(x, y); pixel.blue < 100) {
                    solid = {std::min<double>(solid.left, x), std::min<double>(solid.top, y),
                             std::max<double>(solid.right, x), std::max<double>(solid.bottom, y)};
                }
            }
        }
        CHECK(standing.picture.inset(-2).encloses(solid));
        CHECK(solid.inset(-20).encloses(standing.picture));
        CHECK(std::max(solid.width(), solid.height()) == Approx(185).margin(35));
        CHECK(standing.feet == Approx(solid.bottom).margin(12));
        const Image shadow = ground();
        CHECK(colours_near(shadow, {body().position.x, standing.feet}, 0)[0] != backdrop);
        CHECK(colours_near(shadow, body().position, 0)[0] == backdrop);
    }
}

TEST_CASE_METHOD(FigureStage, "Each tell changes a boss's outline", "[bosses]") {
    for (int boss = 0; boss < boss_count; ++boss) {
        begin(boss);
        std::set<sim::BossMove> told;
        for (const double health : {1.0, 0.45}) {
            body().hp = body().max_hp * health;
            for (int tick = 0; tick < 12 * 60; ++tick) {
                step(1);
                const auto& tell = world.boss->tell;
                if (tell && tell->progress() > 0.8 && body().stance != sim::Stance::gone &&
                    told.insert(tell->move).second) {
                    CAPTURE(content.bosses[boss].id, core::name_of(tell->move));
                    CHECK(overlap(colours_near(picture(), body().position, 110),
                                  colours_near(picture_at_rest(), body().position, 110)) < 0.87);
                }
            }
        }
        CHECK_FALSE(told.empty());
    }
}

TEST_CASE_METHOD(FigureStage, "A boss shows wounds at two thirds of its health, and more once enraged", "[bosses]") {
    for (int boss = 0; boss < boss_count; ++boss) {
        CAPTURE(content.bosses[boss].id);
        begin_awake(boss);
        const Image whole = picture();
        body().hp = body().max_hp * 2 / 3;
        const Image wounded = picture_at_rest();
        world.boss->enraged = true;
        CHECK(pixels_changed(whole, wounded) > 300);
        CHECK(pixels_changed(wounded, picture_at_rest()) > 30);
    }
}

TEST_CASE_METHOD(FigureStage, "A hit shows on a boss without washing it out", "[bosses]") {
    for (int boss = 0; boss < boss_count; ++boss) {
        CAPTURE(content.bosses[boss].id);
        begin_awake(boss);
        const Image calm = picture();
        sim::Events events;
        events.add({.kind = sim::EventKind::hit, .subject = body().id});
        view.update(world, events);
        const Image struck = picture();
        CHECK(pixels_changed(calm, struck) > 5000);
        CHECK(contrast(colours_near(struck, body().position, 36)) >
              0.8 * contrast(colours_near(calm, body().position, 36)));
    }
}

TEST_CASE_METHOD(FigureStage, "A boss enters unlit, and is lit within a second", "[bosses]") {
    begin(3);
    const double unlit = contrast(colours_near(picture(), body().position, 50));
    step(60);
    CHECK(contrast(colours_near(picture(), body().position, 50)) > 1.4 * unlit);
}

TEST_CASE_METHOD(FigureStage, "A dead boss stands through its throes, then comes apart", "[bosses]") {
    for (int boss = 0; boss < boss_count; ++boss) {
        CAPTURE(content.bosses[boss].id);
        begin(boss);
        kill();
        step(30);
        CHECK(view.standing(1).has_value());
        CHECK(drawn_share(picture().pixels) > 0.01);
        step(20);
        CHECK_FALSE(view.standing(1).has_value());
        CHECK(drawn_share(picture().pixels) > 0.003);
        step(90);
        CHECK(drawn_share(picture().pixels) == 0);
    }
    CHECK(sprites.missing().empty());
}

TEST_CASE_METHOD(FigureStage, "The Veal Mother can be seen through her caul", "[bosses]") {
    begin_awake(3);
    const Image bare = picture();
    body().exposure = 0.35;
    const Image sheltered = picture_at_rest();
    CHECK(drawn_share(colours_near(sheltered, body().position, 64)) > 0.99);
    CHECK(contrast(colours_near(sheltered, body().position, 30)) >
          0.8 * contrast(colours_near(bare, body().position, 30)));
}

TEST_CASE_METHOD(FigureStage, "A broken plate falls off and stays on the floor until the view is reset", "[bosses]") {
    begin(6);
    step(2);
    const auto drawn_on_ground = [&] { return drawn_share(ground().pixels) * 960 * 640; };
    const double shadow = drawn_on_ground();
    body().hp = body().max_hp * 0.93;
    step(80);
    body().position = {150, 450};
    step(1);
    CHECK(drawn_on_ground() - shadow == Approx(1600).margin(700));
    view.enter(world);
    CHECK(drawn_on_ground() == Approx(shadow).epsilon(0.02));
}

TEST_CASE_METHOD(FigureStage, "The south wall hides a boss's feet, shadow and rage", "[bosses]") {
    for (int boss = 0; boss < boss_count; ++boss) {
        CAPTURE(content.bosses[boss].id);
        begin_awake(boss);
        const double wall = world.room().bounds.bottom;
        body().position = body().previous = {480, wall - body().radius};
        world.boss->enraged = true;
        view.enter(world);
        for (const Image& image : {picture(), ground()}) {
            const auto first = image.pixels.begin() + static_cast<int>(wall) * image.width;
            CHECK(drawn_share({first, image.pixels.end()}) == 0);
        }
        CHECK(drawn_share(colours_near(picture(), body().position, static_cast<int>(body().radius))) > 0.8);
    }
}

TEST_CASE_METHOD(FigureStage, "The Flenser's phantom hangs in plain sight over the ground that it marks", "[bosses]") {
    begin(content.find<sim::BossRow>("the_flenser").index);
    while (body().stance != sim::Stance::gone && world.tick < 3600) {
        step(1);
    }
    step(6);
    const Image phantom = picture();
    CHECK(drawn_share(colours_near(phantom, body().position + Vec2{0, 10}, 20)) < 0.1);
    const std::vector<Color> face = colours_near(phantom, body().position - Vec2{0, 100}, 14);
    CHECK(std::ranges::count_if(face, [](Color colour) { return colour.green > 110; }) > std::ssize(face) / 3);
}
