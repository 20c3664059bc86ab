#include "meatslicer/core/random.hpp"
#include "meatslicer/core/text.hpp"
#include "meatslicer/view/ui/fonts.hpp"
#include "meatslicer/view/ui/layout_log.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <limits>

using namespace meatslicer;
using view::Face;

TEST_CASE("UTF-8 is read a letter at a time, and a broken byte costs one letter", "[text]") {
    std::string_view text = "aé→\xff\xe2\x86z";
    for (const char32_t expected : std::u32string(U"aé→\ufffd\ufffd\ufffdz")) {
        CHECK(static_cast<unsigned>(core::take_letter(text)) == static_cast<unsigned>(expected));
    }
    CHECK(text.empty());
}

TEST_CASE("the faces have their letters, and wrapping or shortening any bytes keeps within the width", "[text]") {
    const platform::Sprites sprites(test::source_dir() / "assets");
    const view::Fonts fonts(sprites);
    // The Unicode blocks of the three scripts, less the places in them that hold no letter.
    std::string letters = "×½°→←…−∞\u00a0";
    for (const auto& [first, last] : std::to_array<std::pair<char32_t, char32_t>>({{0x20, 0x7e},
                                                                                   {0xa1, 0xac},
                                                                                   {0xae, 0x2af},
                                                                                   {0x388, 0x38a},
                                                                                   {0x38e, 0x3a1},
                                                                                   {0x3a3, 0x3e1},
                                                                                   {0x400, 0x52f},
                                                                                   {0x1e00, 0x1f15}})) {
        for (char32_t letter = first; letter <= last; ++letter) {
            letters += core::to_utf8(letter);
        }
    }
    for (const Face face : core::all_of<Face>()) {
        CHECK(static_cast<unsigned>(fonts.first_missing(letters, face).value_or(0)) == 0);
        CHECK(fonts.first_missing("a肉", face) == U'肉');
    }
    CHECK(fonts.width("бête", Face::banner) == fonts.width("БÊTE", Face::banner));
    CHECK(fonts.width("iiii", Face::receipt) == fonts.width("WWWW", Face::receipt));
    CHECK(fonts.wrap("one two\nthree", Face::receipt, 40) == std::vector<std::string_view>{"one", "two", "three"});
    CHECK(fonts.wrap("within 105 px", Face::receipt, 88) == std::vector<std::string_view>{"within", "105 px"});
    CHECK(fonts.wrap("a, +8% range", Face::receipt, 80) == std::vector<std::string_view>{"a,", "+8% range"});

    core::Random random{7};
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int length = random.below(80); length > 0; --length) {
            text += random.chance(0.2) ? ' ' : static_cast<char>(random.whole(33, 255));
        }
        const double width = random.between(20, 200);
        std::string kept;
        for (const std::string_view line : fonts.wrap(text, Face::body, width)) {
            REQUIRE(fonts.width(line, Face::body) <= width);
            kept += line;
        }
        REQUIRE(fonts.width(fonts.shortened(text, Face::body, width), Face::body) <= width);
        std::erase(kept, ' ');
        std::erase(text, ' ');
        REQUIRE(kept == text);
    }
}

TEST_CASE("the layout log finds each kind of fault", "[text]") {
    const core::Rect box{10, 10, 60, 30};
    const auto faults = [](const view::LayoutLog& log) { return log.faults().size(); };
    CHECK(faults({.texts = {{"fits", box, box}}}) == 0);
    CHECK(faults({.texts = {{"too wide", {10, 10, 62, 30}, box}}}) == 1);
    CHECK(faults({.texts = {{"off the canvas", {950, 10, 970, 30}, {900, 0, 990, 40}}}}) == 1);
    CHECK(faults({.texts = {{"no glyph", box, box, false}}}) == 1);
    CHECK(faults({.texts = {{"one", box, box}, {"two", box.inset(5), box}}}) == 1);
    CHECK(faults({.widgets = {{"one", box}, {"two", box.inset(5)}}}) == 1);
}

TEST_CASE("figures are written for people", "[text]") {
    CHECK(view::grouped(-1234567) == "-1,234,567");
    CHECK(view::grouped(999) == "999");
    CHECK(view::compact(999'999.0) == "999,999");
    CHECK(view::compact(999'999.7) == "1M");
    CHECK(view::compact(1'234'567'890.0) == "1.23B");
    CHECK(view::compact(std::numeric_limits<double>::max()) == "1.8e308");
    CHECK(view::clock_time(3847) == "1:04:07");
    CHECK(view::race_time(247 * 60 + 30) == "4:07.50");
    CHECK(view::numeral(9) == "IX");
    CHECK(view::with_sign(-5) == "−5");

    CHECK(view::listed(std::vector<std::string>{"heals 2", "Every 3 s", "HP is 2"}) == "Heals 2, every 3 s, HP is 2");
}
