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
    /// The pixels above a height, or below it.
    Shape part(double top, double bottom) const {
        Shape band = *this;
        std::erase_if(band.pixels, [&](const Pixel& pixel) { return pixel.offset.y < top || pixel.offset.y > bottom; });
        return band;
    }
    Shape mirrored() const {
        Shape other = *this;
        for (Pixel& pixel : other.pixels) {
            pixel.offset.x = -pixel.offset.x;
        }
        std::ranges::sort(other.pixels, {},
                          [](const Pixel& pixel) { return std::pair(pixel.offset.y, pixel.offset.x); });
        return other;
    }
    /// The middle of its last few columns.
    Vec2 tip() const {
        const double end = std::ranges::max(pixels, {}, [](const Pixel& pixel) { return pixel.offset.x; }).offset.x;
        Shape last = *this;
        std::erase_if(last.pixels, [&](const Pixel& pixel) { return pixel.offset.x < end - 4; });
        return {end, last.centre().y};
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

sim::Input aiming(Vec2 direction) {
    sim::Input input;
    input.set_aim(player_spot + direction * 300);
    return input;
}

/// The body fills the circle, the circle is the body's middle, and little but a hat or a weapon lies far outside it.
void check_agrees_with_circle(const Shape& shape, double radius) {
    CHECK(shape.area_within(radius) > 0.8 * core::pi * radius * radius);
    CHECK(core::length(shape.centre()) < 0.75 * radius);
    CHECK(shape.area_within(2 * radius) > 0.8 * shape.area());
}

template <class Value>
bool all_differ(const std::vector<Value>& values) {
    return std::all_of(values.begin(), values.end(),
                       [&](const Value& value) { return std::count(values.begin(), values.end(), value) == 1; });
}

} // namespace

TEST_CASE_METHOD(Studio, "every enemy's picture agrees with its hit circle, all through its walk", "[actors]") {
    for (const sim::EnemyRow& row : content.enemies) {
        for (const bool elite : {false, true}) {
            clear();
            sim::Enemy& added = add(row.id, elite);
            added.pinned = true;
            const double radius = added.radius;
            for (int frame = 0; frame < 8; ++frame) {
                CAPTURE(row.id, elite, frame);
                world.enemies[0].move_cooldown = 10;
                step(11);
                check_agrees_with_circle(enemy(), radius);
            }
        }
    }
}

TEST_CASE_METHOD(Studio, "every butcher's picture agrees with the hit circle, wherever he aims", "[actors]") {
    for (const sim::ButcherRow& row : content.butchers) {
        world.setup.butcher = content.ref_to(row);
        for (int turn = 0; turn < 8; ++turn) {
            CAPTURE(row.id, turn);
            step(2, aiming(core::heading(turn * core::tau / 8)));
            check_agrees_with_circle(player(), content.rules.player.radius);
        }
    }
}

TEST_CASE_METHOD(Studio, "a figure faces left or right, and never turns over", "[actors]") {
    step(2, aiming({1, 0}));
    const Shape right = player();
    step(2, aiming({-1, 0}));
    CHECK(player().mirrored().overlap(right) > 0.9);
    CHECK(player().overlap(right) < 0.75);

    const auto facing = [&](Vec2 direction) {
        clear();
        add("runner").facing = direction;
        return enemy();
    };
    CHECK(facing({0.6, 0.8}) == facing({1, 0}));
    CHECK(facing({-1, 0}).mirrored().overlap(facing({1, 0})) > 0.9);
    CHECK(facing({-1, 0}).overlap(facing({1, 0})) < 0.8);
}

TEST_CASE_METHOD(Studio, "a butcher who aims up shows his back", "[actors]") {
    const auto whites_of_eyes = [&](Vec2 aim) {
        step(2, aiming(aim));
        return player().part(-22, -16).sum(
            [](const Shape::Pixel& pixel) { return std::abs(pixel.offset.x) < 12 && pixel.colour.blue > 200 ? 1 : 0; });
    };
    CHECK(whites_of_eyes({0, 1}) > 10);
    CHECK(whites_of_eyes({0, -1}) == 0);
}

TEST_CASE_METHOD(Studio, "a Bulwark's shield is on the side that it guards", "[actors]") {
    for (int turn = 0; turn < 8; ++turn) {
        CAPTURE(turn);
        const Vec2 facing = core::heading(turn * core::tau / 8);
        clear();
        add("bulwark").facing = facing;
        Shape stripes = enemy();
        std::erase_if(stripes.pixels, [](const Shape::Pixel& pixel) {
            return pixel.colour.red < 200 || pixel.colour.green < 150 || pixel.colour.blue > 70;
        });
        REQUIRE(stripes.area() > 4);
        CHECK(core::dot(core::normalized(stripes.centre()), facing) > 0.7);
    }
}

TEST_CASE_METHOD(Studio, "every rare and legendary item shows on the body in its own way, and no other does",
                 "[actors]") {
    const auto wearing = [&](sim::ItemRef item) {
        clear();
        if (item) {
            world.players[0].items.push_back({item, 1});
        }
        step(1);
        return player();
    };
    std::vector<Shape> looks{wearing({})};
    for (const sim::ItemRow& row : content.items) {
        CAPTURE(row.id);
        if (row.band < sim::Band::rare) {
            CHECK(wearing(content.ref_to(row)) == looks.front());
        } else {
            looks.push_back(wearing(content.ref_to(row)));
        }
    }
    CHECK(all_differ(looks));
}

TEST_CASE_METHOD(Studio, "a prize is held aloft, and then put away", "[actors]") {
    const auto above_the_hat = [&] { return player().part(-view_reach, -46).area(); };
    REQUIRE(above_the_hat() == 0);
    const auto common = std::ranges::find(content.items, sim::Band::common, &sim::ItemRow::band);
    sim::Pickup prize{.kind = sim::PickupKind::item};
    prize.position = prize.previous = prize.origin = player_spot;
    prize.item = content.ref_to(*common);
    sim::add_pickup(world, prize);
    for (int tick = 0; tick < 120 && world.players[0].items.empty(); ++tick) {
        step(1);
    }
    step(20);
    CHECK(above_the_hat() > 100);
    step(60);
    CHECK(above_the_hat() == 0);
}

TEST_CASE_METHOD(Studio, "a killed enemy topples away from the blow", "[actors]") {
    const double side = GENERATE(-1, 1);
    world.players[0].position = world.players[0].previous = enemy_spot - Vec2{130 * side, 0};
    sim::Enemy& victim = add("shambler");
    victim.pinned = true;
    victim.hp = 1;
    sim::Input firing{.fire = true};
    firing.set_aim(enemy_spot);
    for (int tick = 0; tick < 60 && !world.enemies.empty(); ++tick) {
        step(1, firing);
    }
    const auto dying = [&] {
        return photograph(enemy_spot,
                          [&](platform::Painter& painter) { actors.draw_dying(painter, world, content, 1); });
    };
    const Shape struck = dying();
    step(15);
    CHECK((dying().centre().x - struck.centre().x) * side > 2);
    CHECK(dying().centre().y > struck.centre().y + 5);
    step(15);
    CHECK(dying().area() == 0);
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
            sim::give_weapon(world.players[0], content, content.ref_to(row));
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

TEST_CASE_METHOD(Studio, "a killed butcher falls and then lies still", "[actors]") {
    const Vec2 upright = player().centre();
    world.players[0].hp = 1;
    add("shambler", false, player_spot + Vec2{20, 0});
    step(120);
    REQUIRE(world.phase == sim::Phase::dead);
    const Shape remains = player();
    CHECK(remains.centre().y > upright.y + 10);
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
