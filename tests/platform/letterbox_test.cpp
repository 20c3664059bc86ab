#include "meatslicer/core/random.hpp"
#include "meatslicer/platform/letterbox.hpp"
#include "support/catch.hpp"

using namespace meatslicer;
using core::Rect;
using core::Vec2;
using platform::Letterbox;

TEST_CASE("the canvas is centred in windows of other shapes") {
    CHECK(Letterbox::fit({960, 640}, 1, false).viewport == Rect{0, 0, 960, 640});
    CHECK(Letterbox::fit({1000, 1000}, 1, false).viewport == Rect::sized(0, 167, 999, 666));
    CHECK(Letterbox::fit({2560, 720}, 1, false).viewport == Rect::sized(740, 0, 1080, 720));
    CHECK(Letterbox::fit({640, 480}, 1, false).viewport == Rect::sized(0, 27, 639, 426));
}

TEST_CASE("whole-number scaling rounds down, but never crops a small window") {
    CHECK(Letterbox::fit({2560, 1440}, 1, true).viewport == Rect::sized(320, 80, 1920, 1280));
    CHECK(Letterbox::fit({1920, 1080}, 1, true).scale() == 1);
    CHECK(Letterbox::fit({640, 480}, 1, true).viewport.width() == 639);
}

TEST_CASE("on a dense display the pointer lands where it points") {
    const double density = GENERATE(1.25, 2.0);
    const Letterbox box = Letterbox::fit(Vec2{1200, 640} * density, density, false);
    CHECK(core::distance(box.to_canvas({120, 0}), {0, 0}) < 1e-9);
    CHECK(core::distance(box.to_canvas({600, 320}), {480, 320}) < 1e-9);
    CHECK(core::distance(box.to_canvas({1080, 640}), {960, 640}) < 1e-9);
}

TEST_CASE("any window holds the whole canvas, undistorted") {
    core::Random random{1};
    for (int trial = 0; trial < 300; ++trial) {
        const Vec2 size{1.0 * random.whole(320, 8000), 1.0 * random.whole(240, 5000)};
        const Letterbox box = Letterbox::fit(size, random.between(1, 3), trial % 2 == 0);
        const Rect& view = box.viewport;
        REQUIRE((view.left >= 0 && view.top >= 0 && view.right <= size.x && view.bottom <= size.y));
        REQUIRE(view.width() * 2 == view.height() * 3);
        REQUIRE(core::distance(box.to_canvas(box.to_window({123, 456})), {123, 456}) < 1e-6);
    }
}
