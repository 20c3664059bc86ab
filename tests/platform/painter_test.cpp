#include "meatslicer/core/random.hpp"
#include "meatslicer/platform/canvas.hpp"
#include "platform/drawing/spans.hpp"
#include "platform/test_art.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <limits>

using namespace meatslicer;
using namespace meatslicer::platform;
using namespace meatslicer::test;

namespace {

struct Easel {
    TestArt art;
    Sprites sprites{art.path()};
    Sprite flag = sprites.get("flag");
    Canvas canvas{sprites};
    Painter& painter = canvas.begin_frame();

    long count(Color color) { return std::ranges::count(canvas.capture().pixels, color); }
};

constexpr Color grey = rgb(0x808080);

} // namespace

TEST_CASE_METHOD(Easel, "a sprite covers exactly its box about its origin") {
    painter.sprite(flag, {100, 50});
    const Image picture = canvas.capture();
    CHECK(picture.at(90, 45) == red);
    CHECK(picture.at(109, 54) == green);
    CHECK(count(red) == 100);
    CHECK(count(green) == 100);
}

TEST_CASE_METHOD(Easel, "sprites turn clockwise, scale and mirror") {
    painter.sprite(flag, {100, 100}, {.angle = core::pi / 2});
    painter.sprite(flag, {200, 100}, {.scale = {-3, 2}});
    const Image picture = canvas.capture();
    CHECK(picture.at(100, 92) == red);
    CHECK(picture.at(100, 108) == green);
    CHECK(picture.at(108, 100) == black);
    CHECK(picture.at(171, 91) == green);
    CHECK(picture.at(229, 109) == red);
    CHECK(count(red) == 100 + 600);
}

TEST_CASE_METHOD(Easel, "tint, flash and the three blends") {
    painter.fill({0, 0, 960, 640}, grey);
    painter.sprite(flag, {20, 20}, {.tint = rgb(0xffffff, 0.5)});
    painter.sprite(flag, {50, 20}, {.blend = Blend::add});
    painter.sprite(flag, {80, 20}, {.blend = Blend::multiply});
    painter.sprite(flag, {110, 20}, {.flash = 1});
    painter.sprite(flag, {140, 20}, {.flash = 0.5});
    painter.sprite(flag, {170, 20}, {.tint = rgb(0x40ffff)});
    const Image picture = canvas.capture();
    CHECK(difference(picture.at(15, 20), rgb(0xc04040)) <= 1);
    CHECK(picture.at(45, 20) == rgb(0xff8080));
    CHECK(picture.at(75, 20) == rgb(0x800000));
    CHECK(picture.at(105, 20) == white);
    CHECK(difference(picture.at(135, 20), rgb(0xff8080)) <= 1);
    CHECK(picture.at(165, 20) == rgb(0x400000));
}

TEST_CASE_METHOD(Easel, "a part of a sprite is stretched, and what trimming cut away stays empty") {
    painter.part(flag, {0, -5, 20, 5}, {100, 100, 300, 110});
    CHECK(count(green) == 1000);
    CHECK(count(red) == 0);
    CHECK(canvas.capture().at(199, 100) == green);
}

TEST_CASE_METHOD(Easel, "scopes nest and are undone") {
    {
        const auto shifted = painter.shift({100, 0});
        const auto clipped = painter.clip({0, 0, 10, 10});
        const auto zoomed = painter.zoom({0, 0}, 2);
        painter.fill({1, 1, 50, 50}, red);
        const auto nowhere = painter.clip({400, 400, 500, 500});
        painter.fill({0, 0, 960, 640}, blue);
    }
    {
        const auto faded = painter.fade(0.5);
        painter.fill({20, 0, 21, 1}, white);
    }
    painter.fill({0, 0, 3, 1}, green);
    CHECK(count(red) == 64);
    CHECK(count(blue) == 0);
    CHECK(count(green) == 3);
    CHECK(canvas.capture().at(102, 2) == red);
    CHECK(difference(canvas.capture().at(20, 0), grey) <= 1);
}

TEST_CASE_METHOD(Easel, "a disc's triangles leave no gap and no overlap") {
    painter.ring({480.3, 320.7}, 0, 200, rgb(0x404040), rgb(0x404040), Blend::add);
    const long covered = count(rgb(0x404040));
    CHECK(covered + count(black) == 960 * 640);
    CHECK(static_cast<double>(covered) == Approx(core::pi * 200 * 200).epsilon(0.004));
}

TEST_CASE_METHOD(Easel, "vertex colours run evenly across a quad") {
    painter.quad({{0, 0}, black}, {{256, 0}, white}, {{256, 50}, white}, {{0, 50}, black});
    const Image picture = canvas.capture();
    for (const int x : {0, 64, 128, 192, 255}) {
        CHECK(difference(picture.at(x, 25), rgb(0x010101 * x)) <= 3);
    }
}

TEST_CASE_METHOD(Easel, "a see-through layer gives what drawing directly would, and lasts until it is lost") {
    Layer stains(Layer::Kind::see_through);
    REQUIRE(painter.prepare(stains));
    {
        const auto shaken = painter.shift({7, 7});
        const auto inside = painter.draw_into(stains);
        painter.fill({0, 0, 10, 10}, red.faded(0.5));
    }
    canvas.begin_frame().fill({0, 0, 960, 640}, blue);
    CHECK_FALSE(painter.prepare(stains));
    painter.layer(stains);
    painter.fill({20, 0, 30, 10}, red.faded(0.5));
    const Image picture = canvas.capture();
    CHECK(picture.at(0, 0) == picture.at(20, 0));
    CHECK(picture.at(15, 0) == blue);

    canvas.recover(true);
    CHECK(canvas.begin_frame().prepare(stains));
}

TEST_CASE_METHOD(Easel, "sprites of one page are one draw call") {
    for (int index = 0; index < 50; ++index) {
        painter.sprite(flag, {10.0 * index, 20}, {.blend = index % 2 == 0 ? Blend::add : Blend::alpha});
    }
    CHECK(canvas.draw_calls() == 1);
}

TEST_CASE_METHOD(Easel, "wild coordinates never draw outside the clip") {
    canvas.set_quality(GENERATE(Tier::sd, Tier::hd), 1);
    canvas.finish_loading();
    canvas.begin_frame();
    core::Random random{7};
    const auto number = [&] {
        constexpr std::array oddities{
            0.0, 1e-9, 1e12, -1e300, std::numeric_limits<double>::infinity(), std::numeric_limits<double>::quiet_NaN()};
        return random.chance(0.1) ? oddities[random.below(oddities.size())] : random.between(-20, 120);
    };
    const auto point = [&] { return core::Vec2{number(), number()}; };
    {
        const auto clipped = painter.clip({20, 20, 80, 80});
        for (int shape = 0; shape < 2000; ++shape) {
            painter.sprite(flag, point(), {.angle = random.spread(4), .scale = point() / 20});
            painter.part(flag, {-number(), -number(), number(), number()}, {number(), number(), number(), number()});
            painter.triangle({point(), red}, {point(), green}, {point(), blue});
            painter.fill({number(), number(), number(), number()}, red.faded(number()));
        }
        painter.fill({0, 0, 960, 640}, white);
    }
    CHECK(count(white) == 60 * 60);
    CHECK(count(black) == 960 * 640 - 60 * 60);
}

TEST_CASE("the vector spans give the plain ones' pixels, and touch no others") {
    core::Random random{11};
    const auto any_pixel = [&] {
        const auto half = [&] { return static_cast<Pixel>(random.below(0x10000)); };
        const Pixel upper = half() << 16;
        return random.chance(0.2) ? 0 : upper | half();
    };
    Bitmap source(40, 9);
    Bitmap before(37, 2);
    std::ranges::generate(source.pixels, any_pixel);
    std::ranges::generate(before.pixels, any_pixel);
    for (int trial = 0; trial < 3000; ++trial) {
        const Ink ink{random.chance(0.5) ? Mixing::over : Mixing::multiply,
                      random.chance(0.5) ? opaque_white : any_pixel(), random.chance(0.2)};
        const Walk u{random.between(-2, 42), random.spread(2), 3, 40, source.width};
        const Walk v{random.between(-2, 11), random.spread(1), 0, 9, source.height};
        const Ramp ramp{any_pixel(), any_pixel(), 1000, static_cast<std::uint32_t>(random.between(0, 6.9) * fixed_one)};
        const int count = random.below(before.width + 1);
        const int row = random.below(2);
        const auto drawn_by = [&](const Spans& spans) {
            Bitmap target = before;
            const Span span{target.row(row) + target.width - count, count};
            switch (trial % 5) {
            case 0: spans.copy(source.row(source.height) - count, ink, span); break;
            case 1: spans.sample_nearest(source, u, v, ink, span); break;
            case 2: spans.sample_smooth(source, u, v, ink, span); break;
            case 3: spans.fill(ramp.from, ink.mixing, span); break;
            default: spans.shade(ramp, ink.mixing, span); break;
            }
            return target.pixels;
        };
        REQUIRE(drawn_by(narrow_spans()) == drawn_by(plain_spans()));
        REQUIRE(drawn_by(fastest_spans()) == drawn_by(plain_spans()));
    }
}
