#include "meatslicer/core/geometry.hpp"
#include "meatslicer/core/random.hpp"
#include "support/catch.hpp"

#include <array>
#include <numeric>

namespace meatslicer::core {

MEATSLICER_ENUM(Cut, rib, loin, shank)

TEST_CASE("trigonometry stays within 1e-9 of the C library") {
    Random random{1};
    double worst = 0;
    for (int trial = 0; trial < 20000; ++trial) {
        const double angle = random.spread(1000);
        const double x = random.spread(500);
        worst = std::max({worst, std::abs(sin(angle) - std::sin(angle)), std::abs(cos(angle) - std::cos(angle)),
                          std::abs(atan2(angle, x) - std::atan2(angle, x)),
                          std::abs(wrap_angle(angle) - std::remainder(angle, tau))});
    }
    CHECK(worst < 1e-9);
    CHECK(power(1.5, 5) == 7.59375);
}

TEST_CASE("the generator gives SplitMix64's published sequence") {
    Random random{0};
    CHECK(to_hex(random.bits()) == "e220a8397b1dcdaf");
    CHECK(to_hex(random.bits()) == "6e789e6aa1b965f4");
}

TEST_CASE("streams differ by purpose and by place") {
    const auto first = [](std::string_view purpose, int room) { return Random::derive(7, purpose, {room}).bits(); };
    CHECK(first("loot", 1) == first("loot", 1));
    CHECK(first("loot", 1) != first("loot", 2));
    CHECK(first("loot", 1) != first("layout", 1));
}

TEST_CASE("weighted draws follow their weights and skip the weightless") {
    Random random{3};
    std::array<int, 3> counts{};
    for (int draw = 0; draw < 40000; ++draw) {
        ++counts.at(random.weighted(std::array{1.0, 0.0, 3.0}));
    }
    CHECK(counts[0] == Approx(10000).margin(350));
    CHECK(counts[1] == 0);
    CHECK(random.weighted(std::array{0.0}) == -1);
}

TEST_CASE("fields and enum values know their names") {
    Rect rect{1, 2, 3, 4};
    std::string seen;
    for_each_field(rect, [&](std::string_view name, double value) {
        seen += std::string(name) + std::to_string(static_cast<int>(value));
    });
    CHECK(seen == "left1top2right3bottom4");
    CHECK(enum_count<Cut>() == 3);
    CHECK(name_of(Cut::shank) == "shank");
    CHECK(enum_named<Cut>("loin") == Cut::loin);
    CHECK_FALSE(enum_named<Cut>("wing"));
}

} // namespace meatslicer::core
