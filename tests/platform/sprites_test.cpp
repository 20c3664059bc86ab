#include "meatslicer/platform/canvas.hpp"
#include "platform/test_art.hpp"
#include "support/catch.hpp"

using namespace meatslicer;
using namespace meatslicer::platform;
using namespace meatslicer::test;

namespace {

/// The colour of a sprite's left half, drawn in the middle of the canvas.
Color left_half(Canvas& canvas, Sprite sprite) {
    Painter& painter = canvas.begin_frame();
    painter.sprite(sprite, {100, 100});
    return canvas.capture().at(static_cast<int>(95 * painter.resolution()),
                               static_cast<int>(100 * painter.resolution()));
}

} // namespace

TEST_CASE("sprites are found by name, and a missing one is reported") {
    const TestArt art;
    const Sprites sprites(art.path());
    CHECK(sprites.bounds(sprites.get("flag")) == core::Rect{-10, -5, 10, 5});

    CHECK(sprites.exists_in(sprites.get("flag"), Tier::hd));
    CHECK_FALSE(sprites.exists_in(sprites.get("plain"), Tier::hd));
    CHECK_FALSE(sprites.find("optional"));
    CHECK(sprites.missing().empty());

    CHECK_FALSE(sprites.get("flga"));
    CHECK(sprites.frames("walk_").size() == 1);
    CHECK(sprites.missing() == std::set<std::string>{"flga", "walk_0"});
}

TEST_CASE("a bad atlas row is named by file and line, and the rest still load") {
    const TestArt art;
    std::ofstream(art.path() / "sd" / "worn.atlas")
        << "good page.png 0 0 1 1 0 0 1\r\nshort page.png 0 0\nflat page.png 0 0 1 1 0 0 0\n";
    const Sprites sprites(art.path());
    CHECK(sprites.find("good"));
    REQUIRE(sprites.problems().size() == 2);
    CHECK(sprites.problems()[0].find("worn.atlas:2:") != std::string::npos);
}

TEST_CASE("a page on demand is read when it is first used, and let go only once others are used in its place") {
    const TestArt art;
    const std::filesystem::path folder = art.path() / "sd";
    const auto paint = [&](const std::string& set, Color colour) {
        save_png({20, 10, std::vector(200, colour)}, folder / (set + ".png"));
        std::ofstream(folder / (set + ".atlas")) << set << ' ' << set << ".png 0 0 20 10 10 5 1\n";
    };
    paint("zone_a", red);
    paint("zone_b", red);
    std::ofstream(art.path() / "on_demand.txt") << "# a comment\r\n\r\nzone_\r\n";
    const Sprites sprites(art.path());
    Canvas canvas(sprites);
    canvas.finish_loading();
    const auto pass_ten_seconds = [&](Sprite used) {
        for (int frame = 0; frame < 600; ++frame) {
            canvas.begin_frame().preload(used);
        }
        canvas.finish_loading();
    };

    // The colour shows when the file was read.
    paint("zone_a", green);
    CHECK(left_half(canvas, sprites.get("zone_a")) == green);
    paint("zone_a", blue);
    pass_ten_seconds(sprites.get("flag"));
    CHECK(left_half(canvas, sprites.get("zone_a")) == green);
    pass_ten_seconds(sprites.get("zone_b"));
    paint("zone_b", yellow);
    CHECK(left_half(canvas, sprites.get("zone_b")) == red);
    CHECK(left_half(canvas, sprites.get("zone_a")) == blue);

    canvas.begin_frame().let_go_unused();
    paint("zone_a", yellow);
    CHECK(left_half(canvas, sprites.get("zone_b")) == red);
    CHECK(left_half(canvas, sprites.get("zone_b")) == red);
    CHECK(left_half(canvas, sprites.get("zone_a")) == yellow);
}

TEST_CASE("one handle draws either tier, and layers are repainted at a switch") {
    const TestArt art;
    const Sprites sprites(art.path());
    const Sprite flag = sprites.get("flag");
    Canvas canvas(sprites);
    Layer layer;
    CHECK(left_half(canvas, flag) == red);
    CHECK(canvas.begin_frame().prepare(layer));
    CHECK_FALSE(canvas.begin_frame().prepare(layer));

    const double resolution = GENERATE(1.0, 2.0);
    canvas.set_quality(Tier::hd, resolution);
    canvas.finish_loading();
    CHECK(left_half(canvas, flag) == blue);
    CHECK(canvas.capture().width == 960 * resolution);
    CHECK(canvas.begin_frame().prepare(layer));

    canvas.set_quality(Tier::sd, 1);
    CHECK(left_half(canvas, flag) == red);
}

TEST_CASE("HD falls back to SD sprite by sprite") {
    const TestArt art;
    const std::filesystem::path page = art.path() / "hd" / "page.png";
    SECTION("for a sprite that HD lacks") {
        const Sprites sprites(art.path());
        Canvas canvas(sprites, Tier::hd, 2);
        CHECK(left_half(canvas, sprites.get("flag")) == blue);
        CHECK(left_half(canvas, sprites.get("plain")) == red);
    }
    SECTION("for a page that is missing, cut short or not a picture") {
        const int damage = GENERATE(0, 1, 2);
        if (damage == 0) {
            std::filesystem::remove(page);
        } else if (damage == 1) {
            std::filesystem::resize_file(page, 60);
        } else {
            std::ofstream(page) << "mince";
        }
        const Sprites sprites(art.path());
        Canvas canvas(sprites, Tier::hd, 2);
        CHECK(left_half(canvas, sprites.get("flag")) == red);
        const std::vector<std::string> problems = canvas.take_problems();
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].find("page.png") != std::string::npos);
    }
    SECTION("for a page too small for its atlas") {
        save_png({1, 1, {white}}, page);
        const Sprites sprites(art.path());
        Canvas canvas(sprites, Tier::hd, 2);
        CHECK(left_half(canvas, sprites.get("flag")) == red);
    }
}

TEST_CASE("a mod's picture replaces a sprite in both tiers, fitted to its size") {
    const TestArt art;
    save_png({64, 32, std::vector<Color>(64 * 32, yellow)}, art.path() / "icon.png");
    Sprites sprites(art.path());
    sprites.add_picture("flag", art.path() / "icon.png", 32);
    sprites.add_picture("plain", art.path() / "absent.png", 32);
    CHECK(sprites.bounds(sprites.get("flag")) == core::Rect{-16, -8, 16, 8});
    CHECK(sprites.problems().size() == 1);

    Canvas canvas(sprites, GENERATE(Tier::sd, Tier::hd));
    CHECK(left_half(canvas, sprites.get("flag")) == yellow);
    CHECK(left_half(canvas, sprites.get("plain")) == red);
}

TEST_CASE("HD holds a standard page only once it has had to fall back on it") {
    constexpr std::size_t standard_page = std::size_t{20} * 10 * 4;
    constexpr std::size_t hd_page = 16 * standard_page;
    const TestArt art;
    const Sprites sprites(art.path());
    Canvas canvas(sprites, Tier::hd, 2);
    canvas.finish_loading();
    CHECK(canvas.page_counts().bytes == hd_page);
    CHECK(left_half(canvas, sprites.get("plain")) == red);
    CHECK(canvas.page_counts().bytes == hd_page + standard_page);

    canvas.set_quality(Tier::sd, 1);
    CHECK(canvas.page_counts().bytes == standard_page);
    const int waits = canvas.page_counts().waits;
    canvas.set_quality(Tier::hd, 2);
    left_half(canvas, sprites.get("flag"));
    CHECK(canvas.page_counts().waits == waits);
}
