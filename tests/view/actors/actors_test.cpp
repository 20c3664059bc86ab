#include "meatslicer/view/actors/actors.hpp"

#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

using namespace meatslicer;
using core::Vec2;

namespace {

constexpr Vec2 player_spot{480, 320};
constexpr Vec2 enemy_spot{680, 320};
constexpr int view_reach = 100;
/// No sprite holds this colour, so any other is something drawn.
constexpr platform::Color backdrop = platform::rgb(0x0000ff);

/// The drawn pixels near a point.
struct Shape {
    struct Pixel {
        Vec2 offset;
        platform::Color colour;
        friend bool operator==(const Pixel&, const Pixel&) = default;
    };
    std::vector<Pixel> pixels;

    friend bool operator==(const Shape&, const Shape&) = default;

    template <class Measure>
    double sum(Measure measure) const {
        double total = 0;
        for (const Pixel& pixel : pixels) {
            total += measure(pixel);
        }
        return total;
    }
    double area() const { return static_cast<double>(pixels.size()); }
    double area_within(double radius) const {
        return sum([&](const Pixel& pixel) { return core::length(pixel.offset) <= radius ? 1 : 0; });
    }
    double brightness_within(double radius) const {
        const double light = sum([&](const Pixel& pixel) {
            const double luma = 0.3 * pixel.colour.red + 0.59 * pixel.colour.green + 0.11 * pixel.colour.blue;
            return core::length(pixel.offset) <= radius ? luma : 0;
        });
        return light / area_within(radius);
    }
    /// The area that both cover, as a share of the area that either does.
    double overlap(const Shape& other) const {
        std::vector<Pixel> shared;
        std::set_intersection(pixels.begin(), pixels.end(), other.pixels.begin(), other.pixels.end(),
                              std::back_inserter(shared), [](const Pixel& a, const Pixel& b) {
                                  return std::pair(a.offset.y, a.offset.x) < std::pair(b.offset.y, b.offset.x);
                              });
        const auto both = static_cast<double>(shared.size());
        return both / (area() + other.area() - both);
    }
    Vec2 centre() const {
        return Vec2{sum([](const Pixel& pixel) { return pixel.offset.x; }),
                    sum([](const Pixel& pixel) { return pixel.offset.y; })} /
               area();
    }
    Vec2 tip() const {
        return std::max_element(pixels.begin(), pixels.end(),
                                [](const Pixel& a, const Pixel& b) { return a.offset.x < b.offset.x; })
            ->offset;
    }
};

/// A staged fight, stepped by the real rules and drawn by `Actors` alone.
struct Studio {
    sim::Content content = storage::load_content(test::source_dir() / "data");
    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites};
    view::Actors actors{sprites};
    sim::World world;

    Studio() {
        canvas.finish_loading();
        clear();
    }
    ~Studio() { CHECK(sprites.missing().empty()); }

    void clear() {
        world = sim::stage(content, {});
        actors.reset();
    }

    sim::Enemy& add(std::string_view id, bool elite = false, Vec2 at = enemy_spot) {
        sim::Enemy* enemy = sim::add_enemy(world, content, content.find<sim::EnemyRow>(id), at, elite);
        REQUIRE(enemy != nullptr);
        enemy->sigil = 0;
        return *enemy;
    }

    void step(int ticks, const sim::Input& input = {}) {
        sim::Events events;
        for (int tick = 0; tick < ticks; ++tick) {
            sim::step(world, content, {input}, events);
            actors.update(world, content, events);
        }
    }

    template <class Draw>
    Shape photograph(Vec2 centre, Draw draw) {
        platform::Painter& painter = canvas.begin_frame();
        painter.clear(backdrop);
        draw(painter);
        const platform::Image image = canvas.capture();
        Shape shape;
        for (int y = -view_reach; y < view_reach; ++y) {
            for (int x = -view_reach; x < view_reach; ++x) {
                const platform::Color colour = image.at(static_cast<int>(centre.x) + x, static_cast<int>(centre.y) + y);
                if (colour != backdrop) {
                    shape.pixels.push_back({{x + 0.5, y + 0.5}, colour});
                }
            }
        }
        return shape;
    }
    Shape figures(view::Standing::Kind kind, Vec2 centre, double fraction) {
        std::vector<view::Standing> things;
        actors.list_standing(world, content, fraction, things);
        std::erase_if(things, [&](const view::Standing& thing) { return thing.kind != kind; });
        return photograph(centre, [&](platform::Painter& painter) {
            for (const view::Standing& thing : things) {
                actors.draw(painter, world, content, fraction, thing);
            }
        });
    }
    Shape player() { return figures(view::Standing::Kind::butcher, player_spot, 1); }
    Shape enemy(double fraction = 1) { return figures(view::Standing::Kind::enemy, enemy_spot, fraction); }
    Shape health() {
        return photograph(enemy_spot,
                          [&](platform::Painter& painter) { actors.draw_health(painter, world, content, 1); });
    }
};

template <class Value>
bool all_differ(const std::vector<Value>& values) {
    return std::all_of(values.begin(), values.end(),
                       [&](const Value& value) { return std::count(values.begin(), values.end(), value) == 1; });
}

} // namespace

TEST_CASE_METHOD(Studio, "every enemy's body fills its hit circle, and an elite's too", "[actors]") {
    for (const sim::EnemyRow& row : content.enemies) {
        for (const bool elite : {false, true}) {
            CAPTURE(row.id, elite);
            clear();
            const double radius = add(row.id, elite).radius;
            CHECK(enemy().area_within(radius) > 0.8 * core::pi * radius * radius);
        }
    }
}

TEST_CASE_METHOD(Studio, "every enemy has a silhouette of its own, even at the same size", "[actors]") {
    std::vector<Shape> shapes;
    for (const sim::EnemyRow& row : content.enemies) {
        CAPTURE(row.id);
        clear();
        add(row.id).radius = 30;
        const Shape shape = enemy();
        for (const Shape& other : shapes) {
            CHECK(shape.overlap(other) < 0.8);
        }
        shapes.push_back(shape);
    }
}

TEST_CASE_METHOD(Studio, "every butcher is brighter than every enemy", "[actors]") {
    double brightest_enemy = 0;
    for (const sim::EnemyRow& row : content.enemies) {
        clear();
        const double radius = add(row.id).radius;
        brightest_enemy = std::max(brightest_enemy, enemy().brightness_within(radius));
    }
    for (const sim::ButcherRow& row : content.butchers) {
        CAPTURE(row.id);
        world.setup.butcher = content.ref_to(row);
        CHECK(player().brightness_within(content.rules.player.radius) > brightest_enemy);
    }
}

TEST_CASE_METHOD(Studio, "a gun's muzzle is where its shots start", "[actors]") {
    for (const sim::WeaponRow& row : content.weapons) {
        if (row.delivery == sim::Delivery::shot || row.delivery == sim::Delivery::beam) {
            CAPTURE(row.id);
            clear();
            if (row.magazine > 0) {
                sim::give_weapon(world.players[0], content, content.ref_to(row));
            }
            const Vec2 tip = player().tip();
            CHECK(tip.x == Approx(64).margin(5));
            CHECK(tip.y == Approx(row.id == "the_cauterizer" ? 26 : 0).margin(7));
        }
    }
}

TEST_CASE_METHOD(Studio, "every special looks different, and moves when it is used", "[actors]") {
    std::vector<Shape> looks;
    for (const sim::WeaponRow& row : content.weapons) {
        if (row.magazine > 0) {
            CAPTURE(row.id);
            clear();
            sim::give_weapon(world.players[0], content, content.ref_to(row));
            const sim::World before = world;
            step(3);
            looks.push_back(player());
            world = before;
            step(3, {.fire = true});
            CHECK_FALSE(player() == looks.back());
        }
    }
    CHECK(all_differ(looks));
}

TEST_CASE_METHOD(Studio, "each status has a look of its own", "[actors]") {
    const sim::Enemy plain = add("shambler");
    std::vector<sim::Enemy> states(7, plain);
    states[1].burn.time = 1;
    states[2].bleed.time = 1;
    states[3].slowed = 1;
    states[4].stunned = 1;
    states[5].rooted = 1;
    states[6].hasted = true;
    std::vector<Shape> looks;
    for (const sim::Enemy& state : states) {
        world.enemies = {state};
        looks.push_back(enemy());
    }
    CHECK(all_differ(looks));
}

TEST_CASE_METHOD(Studio, "an enemy is drawn between its last two places", "[actors]") {
    add("mini").previous = enemy_spot - Vec2{20, 0};
    CHECK(enemy(1).centre().x - enemy(0.5).centre().x == Approx(10).margin(0.5));
}

TEST_CASE_METHOD(Studio, "a hit flashes its victim and shows pips for two and a half seconds", "[actors]") {
    world.players[0].position = world.players[0].previous = enemy_spot - Vec2{130, 0};
    add("shambler").pinned = true;
    step(1);
    const double plain = enemy().brightness_within(18);
    CHECK(health().area() == 0);

    step(1, {.fire = true});
    for (int tick = 0; tick < 30 && world.enemies[0].hp == world.enemies[0].max_hp; ++tick) {
        step(1);
    }
    CHECK(enemy().brightness_within(18) > plain + 60);
    step(144);
    CHECK(enemy().brightness_within(18) == Approx(plain).margin(20));
    CHECK(health().area() > 0);
    step(12);
    CHECK(health().area() == 0);
}

TEST_CASE_METHOD(Studio, "an unhurt elite has a bar", "[actors]") {
    add("runner", true);
    CHECK(health().area() > 0);
}

TEST_CASE_METHOD(Studio, "an immune butcher shimmers and never blinks out", "[actors]") {
    const Shape plain = player();
    world.players[0].timers[sim::Timer::immunity] = 1;
    for (int tick = 0; tick < 24; ++tick) {
        step(1);
        CHECK(player().brightness_within(20) > plain.brightness_within(20));
    }
}

TEST_CASE_METHOD(Studio, "a killed butcher comes apart and then lies still", "[actors]") {
    const double whole = player().area();
    world.players[0].hp = 1;
    add("shambler", false, player_spot + Vec2{20, 0});
    step(120);
    REQUIRE(world.phase == sim::Phase::dead);
    const Shape remains = player();
    CHECK(remains.area() > 1.5 * whole);
    step(30);
    CHECK(player() == remains);
}

TEST_CASE_METHOD(Studio, "a mod's rows borrow stock art, sized to their hit circle", "[actors]") {
    content.enemies[0].id = "modded_enemy";
    content.enemies[0].radius = 40;
    content.butchers[0].id = "modded_butcher";
    content.weapons[content.rules.player.sidearm.index].id = "modded_sidearm";
    clear();
    add("modded_enemy");
    CHECK(enemy().area_within(40) > 0.8 * core::pi * 40 * 40);
    CHECK(player().tip().x > 55);
}
